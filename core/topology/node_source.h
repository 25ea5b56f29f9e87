#pragma once

#include "catalogue/catalogue.h"
#include "topology/completion/complete.h"
#include "topology/node.h"

#include <filesystem>
#include <memory>

namespace clustertune {

/// The text that a node is read from, taken once. Holding it makes every later step a function of values alone, and
/// lets a bundle carry the node that it was made for.
struct NodeSource {
    enum class Kind : std::uint8_t { BuiltIn, File, Live };

    Kind kind = Kind::File;
    std::string argument; ///< How the user named it: a path, a built-in name or "live".
    std::string file;     ///< For error messages.
    std::string name;     ///< For titles, unless the text names the node itself.
    std::shared_ptr<const std::string> text;
    bool pasted = false; ///< Then `argument` is a name under which the user could save it.

    bool operator==(const NodeSource&) const = default;
};

/// A NODE argument: "live", a built-in name, or else a file. "./live" names a file.
NodeSource openNodeSource(const std::string& argument, const Catalogue& catalogue);
NodeSource openNodeFile(const std::filesystem::path& path);
/// Text that the user pasted.
NodeSource pastedNode(std::string text);

/// Reads the node, merges a second view into it, fills in what it lacks, makes the what-if edits and checks it.
/// Throws InputError.
Node loadNode(const NodeSource& source, const Supplements& supplements, const Catalogue& catalogue,
              const std::optional<NodeSource>& secondView = {}, const std::vector<std::string>& edits = {});

/// ".xml", ".toml" or ".txt", for a copy of the text.
std::string endingFor(const NodeSource& source);

/// The built-in nodes and the user's own, by name. One that cannot be read is a finding instead.
struct KnownNodes {
    std::map<std::string, Node> nodes;
    Findings findings;
};
KnownNodes listKnownNodes(const Catalogue& catalogue);

/// Keeps the user's HWLOC_* variables and hwloc's plugins from changing what is read. Call it first in main().
void prepareTopologyLibrary();

} // namespace clustertune
