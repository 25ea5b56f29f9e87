#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

namespace clustertune {

/// The bytes of a file or a pipe. Throws InputError if it is missing, unreadable or longer than `limit`.
std::string readFile(const std::filesystem::path& path, std::size_t limit);

struct OutputFile {
    std::string name;
    std::string content;
    bool executable = false;

    bool operator==(const OutputFile&) const = default;
};

/// Writes all of the files or none: each goes to a temporary name first, and they take their own names only once all
/// are on the disk. Makes the folder if it is missing. Throws InputError with the system's reason.
void writeFiles(const std::filesystem::path& folder, const std::vector<OutputFile>& files);

/// The file that a link leads to. Throws InputError for a device or a pipe, which renaming would replace.
std::filesystem::path plainTarget(const std::filesystem::path& path);

/// One file, whole or not at all.
void writeFile(const std::filesystem::path& path, std::string content);

} // namespace clustertune
