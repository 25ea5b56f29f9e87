#include "topology/readers/read_node.h"

#include "base/limits.h"
#include "topology/description/reader.h"
#include "topology/hwloc/reader.h"
#include "topology/readers/host_report.h"
#include "topology/readers/nccl_xml.h"
#include "topology/readers/xml_file.h"
#include "topology/smi/reader.h"

#include <utility>

namespace clustertune {
namespace {

Node readAnyFormat(std::string_view text, const std::string& file, const DeviceTable& devices) {
    if (trimmed(text).empty())
        throw InputError(msg("The file is empty."), {file});
    if (looksLikeHostReport(text))
        return readHostReport(text, file, devices);
    const bool mentionsXml = XmlFile::mentionsElement(text, {"topology", "system", "graphs", "?xml"});
    if (!mentionsXml && smi::looksLikeTable(text))
        return smi::nodeOf(smi::parseTable(text, file));
    if (looksLikeToml(text))
        return readDescription(TomlTable::parse(text, file), devices);
    if (!mentionsXml)
        throw InputError(
            msg("This is not a node topology: it is not hwloc XML, NCCL's topology XML, the output of \"nvidia-smi topo -m\" or a node description."),
            {file});

    const XmlFile xml(text, file);
    const std::string_view root = xml.root().name();
    if (root == "topology")
        return hwloc::readXml(xml);
    if (root == "system")
        return readNcclXml(xml, devices);
    if (root == "graphs")
        throw xml.error(
            xml.root(),
            msg("This is NCCL's graph dump, not a topology; the topology is the file that NCCL_TOPO_DUMP_FILE names."));
    throw xml.error(
        xml.root(),
        msg("This XML is not a node topology: its root is <{root}>, where hwloc has <topology> and NCCL <system>.")
            .with("root", excerpt(root)));
}

} // namespace

Node readNode(std::string_view text, const std::string& file, const DeviceTable& devices) {
    Node node = readAnyFormat(text, file, devices);
    const auto refuseAbove = [&](size_t count, int limit, Message what) {
        if (std::cmp_greater(count, limit))
            throw InputError(msg("The node has {count} {parts}, which is over the limit of {limit}.")
                                 .with("count", count)
                                 .with("parts", std::move(what))
                                 .with("limit", limit),
                             {file});
    };
    CpuSet cpus;
    for (const NumaNode& numa : node.numaNodes)
        cpus |= numa.cpus;
    refuseAbove(cpus.count(), limits::hardwareThreads, msg("hardware threads"));
    refuseAbove(node.gpus.size(), limits::gpus, msg("GPUs"));
    refuseAbove(node.nics.size(), limits::nics, msg("NICs"));
    refuseAbove(node.ports().size(), limits::ports, msg("network ports"));
    return node;
}

} // namespace clustertune
