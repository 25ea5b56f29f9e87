#include "topology/node_source.h"

#include "base/files.h"
#include "base/limits.h"
#include "topology/checks/node_checks.h"
#include "topology/hwloc/library.h"
#include "topology/merge.h"
#include "topology/readers/host_report.h"
#include "topology/readers/read_node.h"
#include "topology/readers/xml_file.h"
#include "topology/what_if/edit.h"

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

NodeSource pastedNode(std::string text) {
    if (text.size() > limits::topologyBytes)
        throw InputError(
            msg("The file is larger than the limit of {limit}.").with("limit", formatBytes(limits::topologyBytes)));
    NodeSource source{.name = "pasted", .text = std::make_shared<const std::string>(std::move(text)), .pasted = true};
    source.argument = source.file = source.name + endingFor(source);
    return source;
}

Node loadNode(const NodeSource& source, const Supplements& supplements, const Catalogue& catalogue,
              const std::optional<NodeSource>& secondView, const std::vector<std::string>& edits) {
    const DeviceTable& devices = catalogue.devices();
    const auto viewOf = [&](const NodeSource& one) { return View{readNode(*one.text, one.file, devices), one.name}; };
    Node node = secondView ? mergeViews(viewOf(source), viewOf(*secondView), devices) : viewOf(source).node;
    if (node.name.empty())
        node.name = source.name;
    node = completeNode(std::move(node), supplements, devices);
    for (const std::string& edit : edits)
        applyEdit(node, edit, devices);
    if (!edits.empty()) {
        node.summary.clear();
        node.findings.push_back({"assumed-what-if", Severity::Note,
                                 msg("This is not the node as it is, but a what-if: {edits}.")
                                     .with("edits", printable(join(edits, "; ")))});
    }
    append(node.findings, checkNode(node, devices));
    return node;
}

std::string endingFor(const NodeSource& source) {
    if (looksLikeToml(*source.text))
        return ".toml";
    return !looksLikeHostReport(*source.text) && XmlFile::mentionsElement(*source.text, {"topology", "system"})
               ? ".xml"
               : ".txt";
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
