#include "topology/counts.h"

#include <set>

namespace clustertune {

std::string cardAddress(const PciDevice& device) {
    return device.busId.substr(0, device.busId.rfind('.'));
}

bool isSameCard(const PciDevice& a, const PciDevice& b) {
    return !a.busId.empty() && cardAddress(a) == cardAddress(b) && a.role == b.role && a.parent == b.parent;
}

Counts countParts(const Node& node) {
    const auto ifAny = [](int count) { return count > 0 ? std::optional(count) : std::nullopt; };
    Counts counts{.packages = ifAny(node.packages.count()),
                  .numaNodes = node.numaNodes.count(),
                  .cores = ifAny(node.coresAssumed ? 0 : node.cores.count()),
                  .hardwareThreads = ifAny(node.cpus().count()),
                  .gpus = node.gpus.count()};
    // One with neither a number nor CPUs only stands for "somewhere else".
    if (const auto real = std::ranges::count_if(
            node.numaNodes, [](const NumaNode& numa) { return numa.osIndex || !numa.cpus.empty(); });
        real > 0)
        counts.numaNodes = static_cast<int>(real);
    for (const Gpu& gpu : node.gpus)
        counts.gpuUnits += gpu.units;

    std::set<std::string> cards;
    for (const Nic& nic : node.nics) {
        if (isFabricAdapter(nic.fabric)) {
            const std::string card = nic.pci ? cardAddress(node.pci[*nic.pci]) : "";
            ++counts.nics;
            counts.nicCards += card.empty() || cards.insert(card).second ? 1 : 0;
        } else {
            ++counts.ethernet;
            counts.ethernetRdma += nic.fabric == Fabric::Roce ? 1 : 0;
        }
    }
    return counts;
}

} // namespace clustertune
