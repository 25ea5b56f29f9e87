#include "topology/writers/write_node.h"

#include "topology/description/writer.h"
#include "topology/details.h"
#include "topology/hwloc/writer.h"
#include "topology/writers/nccl_xml.h"

namespace clustertune {
namespace {

Finding lossOf(Message lost) {
    return {"format-loses-facts", Severity::Note, std::move(lost), msg("A node description (.toml) keeps everything.")};
}

WrittenNode writeForNccl(Node node, NcclDetail detail, const GuestAddresses& guest) {
    const std::vector<GpuIndex> gpus = node.jobGpus();
    if (gpus.empty() || node.gpus[gpus.front()].maker == GpuMaker::Intel)
        throw InputError(
            msg("The node has no GPU that NCCL or RCCL runs on, so they have no use for a topology file."));
    const bool hasGuesses = std::ranges::any_of(node.findings, &Finding::isAssumption);
    WrittenNode written;
    if (!guest.empty()) {
        node = asSeenByGuest(std::move(node), guest);
        written.findings =
            filtered(node.findings, [](const Finding& finding) { return finding.code == "assumed-guest-order"; });
    }
    if (const auto invented = inventMissingAddresses(node); !invented.empty())
        written.findings.push_back(
            {"invented-addresses", Severity::Warning,
             msg("The PCI addresses of {devices} are not known, so the file has made-up ones. NCCL finds devices by address, and ignores these.")
                 .with("devices", titlesOf(node, invented)),
             msg("Give the real ones with --vm or --bus-id.")});
    if (detail == NcclDetail::Everything && hasGuesses)
        written.findings.push_back(
            {"file-fixes-assumptions", Severity::Note,
             msg("NCCL believes this file rather than the machine, and it holds values that were assumed."),
             msg("With --format nccl-tree, NCCL asks the machine for links, speeds and GPUDirect.")});
    written.findings.push_back(
        lossOf(msg("NCCL's XML has no packages, cores, caches, memory sizes or ports that are down.")));
    written.text = writeNcclXml(node, detail);
    return written;
}

} // namespace

WrittenNode writeNode(const Node& node, TopologyFormat format, const DeviceTable& devices,
                      const GuestAddresses& guest) {
    if (format == TopologyFormat::Nccl || format == TopologyFormat::NcclTree)
        return writeForNccl(node, format == TopologyFormat::Nccl ? NcclDetail::Everything : NcclDetail::PciTree, guest);
    if (format == TopologyFormat::Description)
        return {writeDescription(node, devices)};
    Node addressed = node;
    inventMissingAddresses(addressed);
    return {
        hwloc::writeXml(addressed),
        {lossOf(msg(
            "hwloc XML has no port speeds, GPUDirect or reserved cores, and needs PCI addresses, so any that are not known are made up."))}};
}

} // namespace clustertune
