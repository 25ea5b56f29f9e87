#pragma once

#include "project/project.h"

namespace clustertune {

/// A NODE or PROJECT argument. For a node it gives a project with every setting at its default. Throws InputError.
Project openProject(const std::string& argument, const Catalogue& catalogue);

/// The project that `source` holds or, if it holds a node, `current` with that node. The settings that describe the
/// old node go back to their defaults.
Project openInto(Project current, NodeSource source, const Catalogue& catalogue);

/// Throws InputError if the node is read from this file.
void refuseToReplaceSources(const Project& project, const std::filesystem::path& path);

/// Likewise if it is a project that does not open here, since its topology is missing or its format is newer.
void refuseToReplaceUnopenable(const std::filesystem::path& path, const Catalogue& catalogue);
/// Only for the format.
void refuseToReplaceNewer(const std::filesystem::path& path);

/// Throws InputError for broken TOML.
bool holdsProject(const NodeSource& source);

inline constexpr const char* bundledProject = "project.toml";

/// That file first, and a copy of each topology file that it names. Together they open anywhere.
std::vector<OutputFile> projectFiles(Project project, const std::filesystem::path& folder = {});

/// Writes one file, whole or not at all, and gives its text. It names other files by relative paths, and holds the
/// text of a node that is in no file, or whose file has changed since it was read. Throws InputError.
std::string saveProject(const Project& project, const std::filesystem::path& path);

} // namespace clustertune
