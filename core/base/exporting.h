#pragma once

#include "base/files.h"

#include <cstdint>

namespace clustertune {

/// Writing that spares a user's own work. A hidden file in the folder records a checksum of each file that we wrote.
inline constexpr const char* exportRecord = ".clustertune-written";

enum class Replacing : std::uint8_t { OnlyOurs, Anything };

/// The names of those whose place is taken by something that the user wrote or changed.
std::vector<std::string> editedFiles(const std::filesystem::path& folder, const std::vector<OutputFile>& files);

/// All files or none. Throws InputError. An empty name is refused, not taken for the current folder.
void exportFolder(const std::filesystem::path& folder, const std::vector<OutputFile>& files, Replacing replacing);
void exportFile(const std::filesystem::path& path, std::string content, Replacing replacing);

} // namespace clustertune
