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

/// project.toml and a copy of each topology file that it names. Together they open anywhere.
std::vector<OutputFile> projectFiles(const Project& project, const std::filesystem::path& folder = {});

} // namespace clustertune
