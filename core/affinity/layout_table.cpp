#include "affinity/layout_table.h"

#include "affinity/rank_maps.h"

#include <set>

namespace clustertune {

TextTable layoutTable(const Node& node, const Layout& layout) {
    TextTable table{
        {{msg("Rank"), true}, {msg("CPUs")}, {msg("Threads"), true}, {msg("NUMA")}, {msg("GPU")}, {msg("NIC")}}};
    for (const LocalRank rank : layout.ranks.indices()) {
        const Placement& placement = layout.ranks[rank];
        const auto entry = [&](RankPart part) { return entryOf(node, placement, part); };
        table.rows.push_back({std::to_string(rank.value()), entry(RankPart::Cpus),
                              placement.cpus.empty() ? "-" : std::to_string(placement.cpus.count()),
                              entry(RankPart::Memory), entry(RankPart::Gpus), entry(RankPart::Nics)});
    }
    return table;
}

std::optional<RankPart> partInColumn(int column) {
    static const std::map<int, RankPart> parts{
        {1, RankPart::Cpus}, {3, RankPart::Memory}, {4, RankPart::Gpus}, {5, RankPart::Nics}};
    return parts.contains(column) ? std::optional(parts.at(column)) : std::nullopt;
}

std::vector<Message> layoutRemarks(const Layout& layout) {
    std::vector<Message> remarks;
    if (!layout.commCpus.empty())
        remarks.push_back(msg("CPUs {list} serve the communication library.").with("list", layout.commList()));
    if (!layout.reservedCpus.empty())
        remarks.push_back(msg("The cores of CPUs {list} are reserved.").with("list", layout.reservedCpus.list()));
    if (layout.memoryPolicy != MemoryPolicy::Bind)
        remarks.push_back(layout.memoryPolicy == MemoryPolicy::Hbm ? msg("These NUMA nodes are preferred, not binding.")
                                                                   : msg("Memory is not bound."));
    return remarks;
}

std::vector<ObjectId> objectsOf(const Placement& placement) {
    auto objects = mapped(placement.gpus, [](GpuIndex gpu) { return idOf(gpu); });
    append(objects, mapped(placement.memory, [](NumaIndex numa) { return idOf(numa); }));
    append(objects, mapped(placement.ports, [](PortId port) { return idOf(port.nic); }));
    append(objects, mapped(placement.cores, [](CoreIndex core) { return idOf(core); }));
    return objects;
}

std::vector<LocalRank> ranksUsing(const Layout& layout, const std::vector<ObjectId>& objects) {
    const std::set wanted(objects.begin(), objects.end());
    return filtered(layout.ranks.indices(), [&](LocalRank rank) {
        return std::ranges::any_of(objectsOf(layout.ranks[rank]),
                                   [&](ObjectId object) { return wanted.contains(object); });
    });
}

} // namespace clustertune
