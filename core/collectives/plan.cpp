#include "collectives/plan.h"

namespace clustertune {

std::vector<Bytes> tuningSizes() {
    std::vector<Bytes> sizes;
    for (Bytes size = 8; size <= 4 * gibibyte; size *= 2)
        sizes.push_back(size);
    return sizes;
}

void CollectivePlan::fillTuningTable() {
    const std::vector<Bytes> sizes = tuningSizes();
    for (CostEntry& entry : costs)
        entry.timesUs = mapped(sizes, [&](Bytes bytes) { return model->timeUs(entry, bytes); });
    for (const Collective collective : collectiveNames.values())
        for (const Bytes bytes : sizes)
            if (auto choice = choose(collective, bytes))
                choices.push_back(std::move(*choice));
}

std::string CollectivePlan::libraryTitle() const {
    return (library == Library::Nccl ? "NCCL " : "RCCL ") + version +
           (library == Library::TopoExpl ? " as in topo_expl" : "");
}

} // namespace clustertune
