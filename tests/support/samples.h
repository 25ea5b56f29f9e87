#pragma once

#include "project/evaluation.h"

#include <QTemporaryDir>

namespace clustertune::tests {

/// Without the user's own files.
const Catalogue& catalogue();

std::string samplePath(const std::string& name);
std::string contentOf(const std::filesystem::path& path);
std::string sampleText(const std::string& name);
/// Throws if `from` does not occur, so that an edit cannot silently miss.
std::string replaced(std::string text, std::string_view from, std::string_view to);
std::string replacedEverywhere(std::string text, std::string_view from, std::string_view to);

/// As if the text were in a file named "sample".
NodeSource sourceOf(const std::string& text);
Node nodeFrom(const std::string& text, const Supplements& supplements = {});
/// A built-in name, or the name of a sample file.
Project projectFor(const std::string& name, int nodes = 1);
/// With flags as on the command line: "--smt --ranks-per-node 4".
Project withFlags(Project project, const std::string& flags);
Node nodeNamed(const std::string& name);
Node edited(const std::string& name, const std::vector<std::string>& edits);

/// Those of errors and warnings.
std::string faultsOf(const Node& node);
/// The codes, with blanks between them.
std::string codesOf(const Findings& findings);

/// A folder that is removed at the end of the test.
class Scratch {
public:
    std::filesystem::path operator/(const std::string& name) const { return path() / name; }
    std::filesystem::path path() const { return m_folder.path().toStdString(); }
    /// Gives the file's path.
    std::string write(const std::string& name, const std::string& content) const;

private:
    QTemporaryDir m_folder;
};

/// Every file of a folder by name, but for the record of exports.
std::map<std::string, std::string> filesIn(const std::filesystem::path& folder);

} // namespace clustertune::tests
