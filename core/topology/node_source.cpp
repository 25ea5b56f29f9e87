#include "topology/node_source.h"

#include "base/files.h"
#include "base/limits.h"
#include "topology/hwloc/library.h"
#include "topology/node_checks.h"
#include "topology/readers/read_node.h"

namespace clustertune {

NodeSource openNodeSource(const std::string& argument, const Catalogue& catalogue) {
    const std::string name = lowerCase(argument);
    if (name == "live")
        return {NodeSource::Kind::Live, name, name, name,
                std::make_shared<const std::string>(hwloc::describeThisMachine())};
    if (const auto known = catalogue.nodes().find(name); known != catalogue.nodes().end()) {
        // A node from the user's folder is not on other machines, so it travels as a file.
        const auto kind = known->second.usersOwn ? NodeSource::Kind::File : NodeSource::Kind::BuiltIn;
        return {kind, name, known->second.file, name, std::make_shared<const std::string>(known->second.text)};
    }
    std::error_code error;
    if (argument.find_first_of("/.") == std::string::npos && !std::filesystem::exists(argument, error))
        throw InputError(msg("\"{name}\" is neither a file nor a built-in node; those are live, {known}.")
                             .with("name", excerpt(argument))
                             .with("known", join(toVector(catalogue.nodes() | std::views::keys), ", ")));
    return openNodeFile(argument);
}

NodeSource openNodeFile(const std::filesystem::path& path) {
    return {NodeSource::Kind::File, path.string(), path.string(), printable(path.stem().string()),
            std::make_shared<const std::string>(readFile(path, limits::topologyBytes))};
}

Node loadNode(const NodeSource& source, const Supplements& supplements, const Catalogue& catalogue) {
    Node node = readNode(*source.text, source.file, catalogue.devices());
    if (node.name.empty())
        node.name = source.name;
    node = completeNode(std::move(node), supplements, catalogue.devices());
    append(node.findings, checkNode(node));
    return node;
}

KnownNodes listKnownNodes(const Catalogue& catalogue) {
    KnownNodes known;
    for (const std::string& name : catalogue.nodes() | std::views::keys) {
        try {
            known.nodes.emplace(name, loadNode(openNodeSource(name, catalogue), {}, catalogue));
        } catch (const InputError& error) {
            known.findings.push_back({"node-unreadable", Severity::Error, error.message()});
        }
    }
    return known;
}

void prepareTopologyLibrary() {
    hwloc::cleanEnvironment();
}

} // namespace clustertune
