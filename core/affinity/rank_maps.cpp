#include "affinity/rank_maps.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

InputError notOnNode(std::string_view item, Message what) {
    return InputError(
        msg("\"{value}\" is not {expected}.").with("value", excerpt(item)).with("expected", std::move(what)));
}

/// A colon would end the entry.
std::string portEntry(const Node& node, PortId port) {
    return replacedAll(node.portLabel(port), ":", "/");
}

void applyCpus(const Node& node, Placement& placement, std::string_view entry) {
    const auto cpus = CpuSet::fromList(entry);
    if (!cpus || !node.cpus().includes(*cpus))
        throw notOnNode(entry, msg("a list of this node's CPUs, which are {list}").with("list", node.cpus().list()));
    placement.cpus = *cpus;
    placement.cores = coresOf(node, *cpus);
}

void applyMemory(const Node& node, Placement& placement, std::string_view entry) {
    const auto numbers = CpuSet::fromList(entry);
    placement.memory = filtered(node.numaNodes.indices(), [&](NumaIndex index) {
        const NumaNode& numa = node.numaNodes[index];
        return numbers && numa.osIndex && numbers->has(*numa.osIndex) && numa.memory != 0;
    });
    if (!numbers || std::ssize(placement.memory) < numbers->count())
        throw notOnNode(entry, msg("a list of this node's NUMA nodes that have memory"));
}

void applyGpus(const Node& node, Placement& placement, std::string_view entry) {
    const std::vector<GpuIndex> all = node.jobGpus();
    const auto items = split(entry, ',');
    for (const std::string_view item : items) {
        const auto parts = split(item, '.');
        const auto numbers = CpuSet::fromList(parts.front());
        const auto gpus = filtered(all, [&](GpuIndex gpu) { return numbers && numbers->has(node.gpus[gpu].number); });
        if (gpus.empty() || std::ssize(gpus) < numbers->count() || parts.size() > 2)
            throw notOnNode(item, msg("a GPU of this node, or a tile such as 0.1"));
        if (parts.size() == 2) {
            const auto unit = parseInteger(parts.back()).value_or(-1);
            if (unit < 0 || unit >= node.gpus[gpus.front()].units || node.gpus[gpus.front()].units == 1)
                throw notOnNode(item, msg("a GPU of this node, or a tile such as 0.1"));
            placement.units.push_back(static_cast<int>(unit));
        }
        for (const GpuIndex gpu : gpus)
            appendIfNew(placement.gpus, gpu);
    }
    if (!placement.units.empty() && (placement.gpus.size() > 1 || placement.units.size() < items.size()))
        throw notOnNode(entry, msg("either whole GPUs or tiles of one GPU"));
}

void applyNics(const Node& node, Placement& placement, std::string_view entry) {
    const std::vector<PortId> ports = node.ports();
    for (const std::string_view item : split(entry, ',')) {
        const std::string name = replacedAll(trimmed(item), ":", "/");
        const PortId* port =
            findFirst(ports, [&](PortId one) { return equalIgnoringCase(portEntry(node, one), name); });
        if (!port)
            throw notOnNode(item, msg("a port of this node"));
        if (node.port(*port).state == PortState::Down)
            throw InputError(
                msg("The port {port} is down; --assume-up overrides that.").with("port", node.portLabel(*port)));
        appendIfNew(placement.ports, *port);
    }
}

/// Writes down the ranks' cores and GPUs, and the parts in `edited`.
LayoutOptions pinned(LayoutOptions options, const Node& node, const Layout& layout, std::vector<RankPart> edited) {
    append(edited, std::array{RankPart::Cpus, RankPart::Gpus});
    for (const RankPart part : edited)
        if (part != RankPart::Gpus || !layout.offeredGpus.empty())
            options.maps[part] = mapped(layout.ranks, [&](const Placement& rank) { return entryOf(node, rank, part); });
    options.commCpus = CpuSet(layout.commCpus);
    return options;
}

CpuSet cpusOf(const Node& node, ObjectId object) {
    switch (object.kind) {
    case ObjectKind::Core: return node.cores[CoreIndex(object.position)].threads;
    case ObjectKind::Cache: return node.caches[CacheIndex(object.position)].cpus;
    case ObjectKind::Numa: return node.numaNodes[NumaIndex(object.position)].cpus;
    case ObjectKind::Package: return node.packages[PackageIndex(object.position)].cpus;
    default: return {};
    }
}

void moveCores(const Node& node, Layout& layout, LocalRank rank, const CpuSet& cpus, bool smt) {
    const auto cores = filtered(coresOf(node, cpus), [&](CoreIndex core) {
        return !node.cores[core].threads.intersects(layout.reservedCpus | CpuSet(layout.commCpus));
    });
    for (const CoreIndex core : cores) {
        const CpuSet& threads = node.cores[core].threads;
        for (Placement& other : layout.ranks)
            other.cpus = other.cpus - threads;
        layout.ranks[rank].cpus |= smt ? threads : CpuSet{threads.first()};
    }
}

void swapGpu(Layout& layout, LocalRank rank, GpuIndex gpu) {
    Placement& taker = layout.ranks[rank];
    if (contains(taker.gpus, gpu))
        return;
    Placement nobody{.gpus = {gpu}};
    Placement* owner = findFirst(layout.ranks, [&](const Placement& other) { return contains(other.gpus, gpu); });
    std::swap(taker.gpus, (owner ? *owner : nobody).gpus);
    std::swap(taker.units, (owner ? *owner : nobody).units);
}

} // namespace

std::string entryOf(const Node& node, const Placement& placement, RankPart part) {
    std::vector<std::string> items;
    if (part == RankPart::Cpus || part == RankPart::Memory)
        items = {(part == RankPart::Cpus ? placement.cpus : memoryNumbers(node, placement)).list()};
    else if (part == RankPart::Nics)
        items = mapped(placement.ports, [&](PortId port) { return portEntry(node, port); });
    else if (placement.units.empty())
        items = mapped(placement.gpus, [&](GpuIndex gpu) { return std::to_string(node.gpus[gpu].number); });
    else
        items = mapped(placement.units,
                       [&](int unit) { return fmt::format("{}.{}", node.gpus[placement.gpus.front()].number, unit); });
    const std::string entry = join(items, ",");
    return entry.empty() ? "-" : entry;
}

std::string mapOf(const Node& node, const Layout& layout, RankPart part) {
    return join(mapped(layout.ranks, [&](const Placement& rank) { return entryOf(node, rank, part); }), ":");
}

void applyEntry(const Node& node, Placement& placement, RankPart part, std::string_view entry) {
    entry = trimmed(entry) == "-" ? "" : trimmed(entry);
    switch (part) {
    case RankPart::Cpus: applyCpus(node, placement, entry); break;
    case RankPart::Memory: applyMemory(node, placement, entry); break;
    case RankPart::Gpus:
        placement.gpus.clear();
        placement.units.clear();
        if (!entry.empty())
            applyGpus(node, placement, entry);
        break;
    case RankPart::Nics:
        placement.ports.clear();
        if (!entry.empty())
            applyNics(node, placement, entry);
    }
}

LayoutOptions withEntry(LayoutOptions options, const Node& node, const Layout& layout, LocalRank rank, RankPart part,
                        std::string_view entry) {
    Layout edited = layout;
    applyEntry(node, edited.ranks[rank], part, entry);
    return pinned(std::move(options), node, edited, {part});
}

LayoutOptions withObjects(LayoutOptions options, const Node& node, const Layout& layout, LocalRank rank,
                          const std::vector<ObjectId>& objects) {
    Layout edited = layout;
    // A rank's own row selects its NUMA nodes along with its cores, and then only the cores are meant.
    const bool coresNamed = std::ranges::count(objects, ObjectKind::Core, &ObjectId::kind) > 0;
    for (const ObjectId object : objects) {
        if (object.kind == ObjectKind::Gpu)
            swapGpu(edited, rank, GpuIndex(object.position));
        else if (object.kind == ObjectKind::Core || !coresNamed)
            moveCores(node, edited, rank, cpusOf(node, object), options.smt);
    }
    const auto ports = filtered(node.ports(), [&](PortId port) {
        return contains(objects, idOf(port.nic)) && node.port(port).state != PortState::Down;
    });
    if (ports.empty())
        return pinned(std::move(options), node, edited, {});
    edited.ranks[rank].ports = ports;
    return pinned(std::move(options), node, edited, {RankPart::Nics});
}

} // namespace clustertune
