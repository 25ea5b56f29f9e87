#pragma once

#include "project/project.h"

namespace clustertune {

/// What a file that the user hands over is for, told by its content.
enum class FileKind : std::uint8_t { Node, Project, Script, BenchmarkLog, HplLog, Runs };

/// Whatever is none of the others is taken for a node, whose reader then says what is wrong with it.
FileKind kindOfFile(const std::filesystem::path& path);
/// It does not tell a project from a node.
FileKind kindOfText(std::string_view text);

/// Not for nodes and projects. A script replaces one of the same name.
void addFile(Project& project, const std::string& path, FileKind kind);

} // namespace clustertune
