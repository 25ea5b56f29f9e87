#include "topology/route.h"

#include "topology/object_names.h"

#include <limits>

namespace clustertune {
namespace {

std::optional<NumaIndex> numaOf(const Node& node, ObjectId object) {
    if (object.kind == ObjectKind::Numa)
        return NumaIndex(object.position);
    if (object.kind == ObjectKind::Nic)
        return node.nics[NicIndex(object.position)].numa;
    const auto pci = node.pciOf(object);
    return pci ? std::optional(node.pci[*pci].numa) : std::nullopt;
}

Hop hopOver(const GpuLink& link, ObjectId to) {
    return {idOf(link.from), to, Hop::Kind::GpuLink, link.gbs, link.assumed};
}

Hop reversed(Hop hop) {
    std::swap(hop.from, hop.to);
    return hop;
}

PhysicalRoute climbPci(const Node& node, ObjectId object, NumaIndex numa) {
    PhysicalRoute hops;
    for (auto device = node.pciOf(object); device; device = node.pci[*device].parent) {
        const PciDevice& lower = node.pci[*device];
        hops.push_back({hops.empty() ? object : hops.back().to, lower.parent ? idOf(*lower.parent) : idOf(numa),
                        Hop::Kind::Pci, lower.link.gbs, lower.link.assumed, device});
    }
    if (hops.empty() && object.kind == ObjectKind::Nic)
        hops.push_back({object, idOf(numa)});
    return hops;
}

/// A GPU on Grace or POWER has a faster way to its CPU than PCI.
void takeShortCut(const Node& node, PhysicalRoute& climb) {
    if (climb.empty() || climb.front().from.kind != ObjectKind::Gpu)
        return;
    const GpuIndex gpu(climb.front().from.position);
    if (const GpuLink* link = node.findLink(gpu, LinkTarget::Cpu))
        climb = {hopOver(*link, climb.back().to)};
    else if (const auto c2c = node.gpus[gpu].c2cGbs)
        climb = {{idOf(gpu), climb.back().to, Hop::Kind::C2c, c2c}};
}

PhysicalRoute overGpuLinks(const Node& node, GpuIndex from, GpuIndex to) {
    if (const GpuLink* direct = node.findLink(from, LinkTarget::Gpu, to))
        return {hopOver(*direct, idOf(to))};
    const GpuLink* up = node.findLink(from, LinkTarget::Switch);
    if (const GpuLink* down = node.findLink(to, LinkTarget::Switch); up && down)
        return {hopOver(*up, gpuSwitchId), reversed(hopOver(*down, gpuSwitchId))};
    PhysicalRoute widest;
    int mostLinks = 0;
    for (const GpuLink& first : node.gpuLinks) {
        const bool leaves = first.from == from && first.target == LinkTarget::Gpu;
        const GpuLink* second = leaves ? node.findLink(first.to, LinkTarget::Gpu, to) : nullptr;
        if (second && std::min(first.count, second->count) > mostLinks) {
            mostLinks = std::min(first.count, second->count);
            widest = {hopOver(first, idOf(first.to)), hopOver(*second, idOf(to))};
        }
    }
    return widest;
}

Message kindOf(const Node& node, const Hop& hop) {
    switch (hop.kind) {
    case Hop::Kind::Pci: return hop.pciLinkOf ? slotLabel(node.pci[*hop.pciLinkOf].link) : msg("no PCI device");
    case Hop::Kind::C2c: return msg("C2C");
    case Hop::Kind::BetweenNumaNodes: return msg("between NUMA nodes");
    case Hop::Kind::GpuLink: break;
    }
    const ObjectId gpu = hop.from.kind == ObjectKind::Gpu ? hop.from : hop.to;
    return Message::verbatim(gpuLinkName(node.gpus[GpuIndex(gpu.position)].maker));
}

Message endsOf(const Node& node, ObjectId from, ObjectId to) {
    return msg("{from} to {to}").with("from", titleOf(node, from)).with("to", titleOf(node, to));
}

} // namespace

PhysicalRoute pciRouteBetween(const Node& node, ObjectId from, ObjectId to) {
    const auto start = numaOf(node, from);
    const auto end = numaOf(node, to);
    if (!start || !end)
        return {};
    PhysicalRoute up = climbPci(node, from, *start);
    PhysicalRoute down = climbPci(node, to, *end);
    bool throughCpu = true;
    while (!up.empty() && !down.empty() && up.back().from == down.back().from) {
        up.pop_back();
        down.pop_back();
        throughCpu = false;
    }
    if (throughCpu) {
        takeShortCut(node, up);
        takeShortCut(node, down);
    }
    if (start != end)
        up.push_back({idOf(*start), idOf(*end), Hop::Kind::BetweenNumaNodes});
    append(up, mapped(down | std::views::reverse, reversed));
    return up;
}

PhysicalRoute routeBetween(const Node& node, ObjectId from, ObjectId to) {
    const bool twoGpus = from.kind == ObjectKind::Gpu && to.kind == ObjectKind::Gpu && from != to;
    const PhysicalRoute linked =
        twoGpus ? overGpuLinks(node, GpuIndex(from.position), GpuIndex(to.position)) : PhysicalRoute();
    return linked.empty() ? pciRouteBetween(node, from, to) : linked;
}

PhysicalRoute routeOfPair(const Node& node, const std::vector<ObjectId>& objects) {
    return objects.size() == 2 ? routeBetween(node, objects.front(), objects.back()) : PhysicalRoute();
}

PhysicalRoute routeNamed(const Node& node, std::string_view ends) {
    const auto names = contains(ends, ',') ? split(ends, ',') : words(ends);
    PhysicalRoute route;
    if (names.size() == 2)
        route = routeBetween(node, requireObject(node, trimmed(names[0])), requireObject(node, trimmed(names[1])));
    if (route.empty())
        throw InputError(msg("Name two different GPUs, NICs, switches or NUMA nodes, as in gpu0,mlx5_2."));
    return route;
}

const Hop* narrowestHop(const PhysicalRoute& route) {
    const auto found = std::ranges::min_element(
        route, {}, [](const Hop& hop) { return hop.gbs.value_or(std::numeric_limits<double>::infinity()); });
    return found != route.end() && found->gbs ? &*found : nullptr;
}

std::vector<Property> propertiesOf(const Node& node, const PhysicalRoute& route) {
    const auto rateOf = [](const Hop& hop) { return markedIf(hop.assumed, rateText(hop.gbs)); };
    std::vector<Property> lines;
    if (const Hop* narrowest = narrowestHop(route)) {
        const bool allKnown = std::ranges::all_of(route, [](const Hop& hop) { return hop.gbs.has_value(); });
        lines.push_back({allKnown ? msg("Narrowest link") : msg("Narrowest known link"),
                         Message::joined({endsOf(node, narrowest->from, narrowest->to), rateOf(*narrowest)}, "; ")});
    }
    for (const Hop& hop : route)
        lines.push_back({endsOf(node, hop.from, hop.to), Message::joined({kindOf(node, hop), rateOf(hop)}, "; ")});
    return lines;
}

Message titleOf(const Node& node, const PhysicalRoute& route) {
    return endsOf(node, route.front().from, route.back().to);
}

} // namespace clustertune
