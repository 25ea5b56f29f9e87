#pragma once

#include <filesystem>
#include <functional>
#include <istream>
#include <string_view>
#include <vector>

namespace clustertune {

using LineReader = std::function<void(std::string_view line, int number)>;

/// Each line without its end, which may be LF, CRLF or CR, and without a byte order mark. Holds one line at a time.
/// Throws InputError past the limits for a log and for a line.
void forEachLine(std::istream& input, const std::string& file, const LineReader& read);
/// Also throws if the file cannot be read.
void forEachLine(const std::filesystem::path& path, const LineReader& read);

/// Without what "srun --label", "mpirun --tag-output" and "mpiexec -l" put before each line.
std::string_view withoutRankLabel(std::string_view line);

/// The files that were named, and those in the folders that were, sorted. Hidden ones are left out.
std::vector<std::filesystem::path> filesAmong(const std::vector<std::string>& arguments);

} // namespace clustertune
