#include "project/node_export.h"

#include "picture/node/node_picture.h"
#include "picture/svg.h"
#include "project/project_file.h"
#include "topology/writers/write_node.h"

namespace clustertune {
namespace {

NodeFileFormat formatOf(const NodeExport& wanted) {
    if (wanted.format)
        return *wanted.format;
    const std::string ending = lowerCase(wanted.path.extension().string());
    if (ending == ".svg")
        return NodeFileFormat::Svg;
    if (ending == ".toml")
        return NodeFileFormat::Description;
    if (ending == ".xml")
        return wanted.guest.empty() ? NodeFileFormat::Hwloc : NodeFileFormat::NcclTree;
    throw InputError(msg("The name does not end in .svg, .toml or .xml, so give one of these with --format: {known}.")
                         .with("known", nodeFileFormatNames.all()),
                     {wanted.path.string()});
}

WrittenNode contentOf(const Node& node, const NodeExport& wanted, const DeviceTable& devices) {
    const NodeFileFormat format = formatOf(wanted);
    if (format == NodeFileFormat::Nccl || format == NodeFileFormat::NcclTree)
        return writeNode(node, format == NodeFileFormat::Nccl ? TopologyFormat::Nccl : TopologyFormat::NcclTree,
                         devices, wanted.guest);
    if (!wanted.guest.empty())
        throw InputError(msg("A virtual machine's addresses go only into the formats nccl and nccl-tree."));
    if (format == NodeFileFormat::Svg)
        return {toSvg(drawNode(node, {}, plainTextTools()))};
    return writeNode(node, format == NodeFileFormat::Hwloc ? TopologyFormat::Hwloc : TopologyFormat::Description,
                     devices);
}

} // namespace

Findings exportNode(const Evaluation& evaluation, const NodeExport& wanted, const Catalogue& catalogue) {
    refuseToReplaceSources(evaluation.project, wanted.path);
    WrittenNode written = contentOf(*evaluation.node, wanted, catalogue.devices());
    exportFile(wanted.path, std::move(written.text), wanted.replacing);
    return written.findings;
}

} // namespace clustertune
