#include "topology/checks/checks.h"
#include "topology/details.h"
#include "topology/locality.h"

namespace clustertune::checks {
namespace {

/// Whether there are any.
bool checkOneSidedLinks(const Node& node, Findings& findings) {
    const auto oneSided = filtered(node.gpuLinks, [&](const GpuLink& link) {
        return link.target == LinkTarget::Gpu && !node.findLink(link.to, LinkTarget::Gpu, link.from);
    });
    for (const GpuLink& link : oneSided)
        findings.push_back(
            {"one-sided-link",
             Severity::Error,
             msg("{from} lists a link to {to}, which lists none back. NCCL and RCCL do not start on such a node.")
                 .with("from", titleWithAddress(node, idOf(link.from)))
                 .with("to", titleWithAddress(node, idOf(link.to))),
             msg("Have the link checked, or correct the topology file."),
             {idOf(link.from), idOf(link.to)}});
    return !oneSided.empty();
}

/// On some boards the GPUs differ by design: those of an MI250X node have six or seven links.
bool isAsDesigned(const Node& node, const GpuModel* model, const DeviceTable& devices, std::vector<int> totals) {
    const auto fits = [&](const GpuModel& one) {
        const Wiring* wiring = devices.wiring(one, static_cast<int>(totals.size()), node.processor.maker);
        std::vector<int> designed(totals.size());
        for (const Wiring::Pair& pair : wiring ? wiring->pairs : std::vector<Wiring::Pair>()) {
            designed[pair.a] += pair.links;
            designed[pair.b] += pair.links;
        }
        return std::ranges::is_permutation(designed, totals);
    };
    return model ? fits(*model) : std::ranges::any_of(devices.gpus(), fits);
}

void checkLinkCounts(const Node& node, const DeviceTable& devices, Findings& findings) {
    IndexedList<GpuIndex, int> totals(node.gpus.size());
    for (const GpuLink& link : node.gpuLinks)
        totals[link.from] += link.count;
    std::map<std::pair<std::string, std::string>, std::vector<GpuIndex>> kinds;
    for (const GpuIndex gpu : node.jobGpus()) {
        totals[gpu] += node.gpus[gpu].linksElsewhere;
        kinds[{node.gpus[gpu].modelKey, node.gpus[gpu].architecture}].push_back(gpu);
    }
    for (const auto& [kind, peers] : kinds) {
        const auto counts = mapped(peers, [&](GpuIndex gpu) { return totals[gpu]; });
        const int most = std::ranges::max(counts);
        const auto poorer = filtered(peers, [&](GpuIndex gpu) { return totals[gpu] < most; });
        if (poorer.empty() || isAsDesigned(node, devices.gpu(kind.first), devices, counts))
            continue;
        const auto entry = [&](GpuIndex gpu) {
            return msg("{device} has {count}")
                .with("device", titleWithAddress(node, idOf(gpu)))
                .with("count", totals[gpu]);
        };
        findings.push_back(
            {"gpu-links-missing", Severity::Warning,
             msg("Some GPUs have fewer {link} links than the {most} of their peers: {list}.")
                 .with("link", gpuLinkName(node.gpus[peers.front()].maker))
                 .with("most", most)
                 .with("list", shortList(mapped(poorer, entry))),
             node.gpus[peers.front()].maker == GpuMaker::Nvidia
                 ? msg("Look for inactive links with nvidia-smi nvlink --status, and reset or reseat the GPU.")
                 : msg("Have the links or the bridges of these GPUs checked."),
             idsOf(poorer)});
    }
}

void checkPeerTraffic(const Node& node, Findings& findings) {
    const std::vector<GpuIndex> gpus = node.jobGpus();
    const auto islands = linkIslands(node);
    const auto affected = filtered(gpus, [&](GpuIndex gpu) {
        return std::ranges::any_of(gpus, [&](GpuIndex other) {
            return islands[gpu] != islands[other] &&
                   nearness(node, locationOf(node, gpu), locationOf(node, other)) >= Nearness::SameNuma;
        });
    });
    if (affected.empty() || !node.gpuLinksKnown)
        return;
    // With two GPUs on an AMD CPU, and on AMD GPUs, the libraries use peer-to-peer through the CPU.
    const bool peerToPeer =
        node.gpus[gpus.front()].maker == GpuMaker::Amd || (gpus.size() == 2 && node.processor.maker == CpuMaker::Amd);
    findings.push_back(
        {"gpus-meet-at-cpu", Severity::Note,
         msg("Some pairs of GPUs have neither a GPU link nor a PCI switch between them, so their traffic goes through the CPU."),
         peerToPeer
             ? msg("If every collective has a large fixed cost, try NCCL_P2P_DISABLE=1.")
             : msg("NCCL then copies through shared memory. NCCL_P2P_LEVEL=PHB is faster on some hosts and slower on others, so measure it."),
         idsOf(affected)});
}

} // namespace

IndexedList<GpuIndex, int> linkIslands(const Node& node) {
    IndexedList<GpuIndex, int> islands;
    for (const GpuIndex gpu : node.gpus.indices())
        islands.add(node.findLink(gpu, LinkTarget::Switch) ? -1 : gpu.value());
    for (const GpuLink& link : node.gpuLinks)
        if (link.target == LinkTarget::Gpu)
            std::ranges::replace(islands, int{islands[link.to]}, int{islands[link.from]});
    return islands;
}

void checkGpuLinks(const Node& node, const DeviceTable& devices, Findings& findings) {
    if (!checkOneSidedLinks(node, findings))
        checkLinkCounts(node, devices, findings);
    checkPeerTraffic(node, findings);
}

} // namespace clustertune::checks
