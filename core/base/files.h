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

/// The same for a folder that the user named. An empty name is refused, not taken for the current folder.
void writeFolder(const std::filesystem::path& folder, const std::vector<OutputFile>& files);

/// The names of those that writeFiles() would replace.
std::vector<std::string> filesAlreadyIn(const std::filesystem::path& folder, const std::vector<OutputFile>& files);

/// One file, whole or not at all.
void writeFile(const std::filesystem::path& path, std::string content);

} // namespace clustertune
