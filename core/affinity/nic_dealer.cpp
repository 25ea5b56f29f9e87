#include "affinity/nic_dealer.h"

#include "affinity/distance.h"

#include <map>

namespace clustertune {
namespace {

/// A position in `ports` for each location.
std::vector<size_t> nearestEvenly(const Node& node, const std::vector<PortId>& ports,
                                  const std::vector<Location>& locations) {
    std::map<std::pair<NumaIndex, std::optional<PciIndex>>, std::vector<Nearness>> known;
    const auto rows = mapped(locations, [&](const Location& from) {
        std::vector<Nearness>& row = known[{from.numa, from.pci}];
        if (row.empty())
            row = mapped(ports, [&](PortId port) { return nearness(node, from, locationOf(node, port.nic)); });
        return &row;
    });
    const auto exactly = [&](size_t taker, size_t port) { return (*rows[taker])[port]; };

    // Those with a near port choose first, so that the others even out what is left.
    std::vector<size_t> turns = toVector(std::views::iota(size_t{0}, locations.size()));
    std::ranges::stable_sort(turns, {}, [&](size_t taker) { return std::ranges::min(*rows[taker]); });
    std::vector<size_t> dealt(locations.size());
    std::vector<int> users(ports.size());
    for (const size_t taker : turns) {
        dealt[taker] = std::ranges::min(std::views::iota(size_t{0}, ports.size()), {}, [&](size_t port) {
            return std::tuple(roughly(exactly(taker, port)), users[port], exactly(taker, port),
                              -node.port(ports[port]).megabits.value_or(0));
        });
        ++users[dealt[taker]];
    }
    // Where ports are shared anyway, two GPUs may each hold the one that is nearer to the other.
    for (size_t a = 0; a < dealt.size(); ++a)
        for (size_t b = 0; b < a && locations[a].pci; ++b)
            if (exactly(a, dealt[b]) < exactly(a, dealt[a]) && exactly(b, dealt[a]) <= exactly(b, dealt[b]))
                std::swap(dealt[a], dealt[b]);
    return dealt;
}

} // namespace

void dealPorts(const Node& node, std::vector<Placement>& ranks) {
    const std::vector<PortId> ports = usablePorts(node);
    if (ports.empty())
        return;
    std::vector<Location> locations;
    std::map<PciIndex, size_t> ofGpus;
    // In the order of their numbers, so that a GPU has the same port in any order of the ranks.
    for (const GpuIndex gpu : node.jobGpus()) {
        if (std::ranges::any_of(ranks, [&](const Placement& rank) { return contains(rank.gpus, gpu); })) {
            ofGpus[node.gpus[gpu].pci] = locations.size();
            locations.push_back(locationOf(node, gpu));
        }
    }
    std::vector<std::pair<Placement*, size_t>> takers;
    for (Placement& rank : ranks) {
        for (const Location& source : sourcesOf(node, rank)) {
            takers.emplace_back(&rank, source.pci ? ofGpus.at(*source.pci) : locations.size());
            if (!source.pci)
                locations.push_back(source);
        }
    }
    const std::vector<size_t> dealt = nearestEvenly(node, ports, locations);
    for (const auto& [rank, location] : takers)
        appendIfNew(rank->ports, ports[dealt[location]]);
}

} // namespace clustertune
