#include "collectives/entries.h"

#include <limits>

namespace clustertune {

std::vector<CostEntry> everyEntry(int ranks) {
    std::vector<CostEntry> entries;
    for (const Collective collective : collectiveNames.values())
        for (const Algorithm algorithm : algorithmNames.values())
            for (const Protocol protocol : protocolNames.values())
                if (ranks > 1)
                    entries.push_back({collective, algorithm, protocol});
    return entries;
}

Message leftOutBy(std::string_view variable) {
    return msg("{variable} leaves it out.").with("variable", variable);
}

Message whyLl128IsUnsafeOn(const GraphShape& shape, RouteType worstToNetwork) {
    if (shape.typeIntra > RouteType::Nvb)
        return msg("It needs GPU links between the GPUs, and these channels go by {type}.")
            .with("type", routeTypeNames.of(shape.typeIntra));
    if (shape.typeInter > worstToNetwork)
        return msg("It needs {limit} or better to the network, and these channels go by {type}.")
            .with("limit", routeTypeNames.of(worstToNetwork))
            .with("type", routeTypeNames.of(shape.typeInter));
    return {};
}

const CostEntry* cheapestEntry(const CostModel& model, Collective collective, Bytes bytes,
                               const std::vector<CostEntry>& costs) {
    const CostEntry* cheapest = nullptr;
    float lowest = std::numeric_limits<float>::infinity();
    for (const CostEntry& entry : costs) {
        if (entry.collective != collective || !entry.whyNeverChosen.empty())
            continue;
        // The libraries compare single-precision times, so closer ones are a tie.
        if (const auto time = static_cast<float>(model.timeUs(entry, bytes)); time < lowest) {
            lowest = time;
            cheapest = &entry;
        }
    }
    return cheapest;
}

} // namespace clustertune
