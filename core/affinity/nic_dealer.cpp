#include "affinity/nic_dealer.h"

#include <map>

namespace clustertune {

std::vector<PortId> dealPorts(const Node& node, const std::vector<Location>& locations) {
    const std::vector<PortId> ports = usablePorts(node);
    if (ports.empty())
        return {};
    const auto exactly = [&](size_t rank, PortId port) {
        return nearness(node, locations[rank], locationOf(node, port.nic));
    };
    // One switch more on the way costs less than sharing a port.
    const auto roughly = [&](size_t rank, PortId port) {
        return std::max(exactly(rank, port), Nearness::SeveralSwitches);
    };

    // Ranks with a near port choose first, so that the others even out what is left.
    std::vector<std::pair<Nearness, size_t>> turns;
    turns.reserve(locations.size());
    for (size_t rank = 0; rank < locations.size(); ++rank)
        turns.emplace_back(std::ranges::min(mapped(ports, [&](PortId port) { return exactly(rank, port); })), rank);
    std::ranges::sort(turns);

    std::vector<PortId> dealt(locations.size());
    std::map<PortId, int> users;
    for (const size_t rank : turns | std::views::values) {
        dealt[rank] = std::ranges::min(ports, {}, [&](PortId port) {
            return std::tuple(roughly(rank, port), users[port], exactly(rank, port),
                              -node.port(port).megabits.value_or(0));
        });
        ++users[dealt[rank]];
    }
    // Where ports are shared anyway, two ranks may each hold the one that is nearer to the other.
    for (size_t a = 0; a < dealt.size(); ++a)
        for (size_t b = 0; b < a; ++b)
            if (dealt[a] != dealt[b] && exactly(a, dealt[b]) < exactly(a, dealt[a]) &&
                exactly(b, dealt[a]) <= exactly(b, dealt[b]))
                std::swap(dealt[a], dealt[b]);
    return dealt;
}

} // namespace clustertune
