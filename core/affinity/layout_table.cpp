#include "affinity/layout_table.h"

#include "topology/details.h"

#include <set>

namespace clustertune {

TextTable layoutTable(const Node& node, const Layout& layout) {
    const auto orDash = [](const std::string& text) { return text.empty() ? "-" : text; };
    TextTable table{
        {{msg("Rank"), true}, {msg("CPUs")}, {msg("Threads"), true}, {msg("NUMA")}, {msg("GPU")}, {msg("NIC")}}};
    for (const LocalRank rank : layout.ranks.indices()) {
        const Placement& placement = layout.ranks[rank];
        table.rows.push_back(
            {std::to_string(rank.value()), orDash(placement.cpus.list()),
             placement.cpus.empty() ? "-" : std::to_string(placement.cpus.count()),
             orDash(memoryNumbers(node, placement).list()), orDash(gpuNumbers(node, placement.gpus)),
             orDash(join(mapped(placement.ports, [&](PortId port) { return node.portLabel(port); }), ", "))});
    }
    return table;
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
