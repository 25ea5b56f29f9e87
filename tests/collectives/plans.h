#pragma once

#include "collectives/predict.h"
#include "support/samples.h"

#include <fmt/format.h>

namespace clustertune::tests {

inline CollectivesResult predict(const Node& node, int hosts, const LibrarySettings& settings = {}) {
    return predictCollectives(node, hosts, {{}, settings}, catalogue());
}

inline CollectivePlan planOf(const std::string& name, int hosts, const LibrarySettings& settings = {}) {
    return predict(nodeNamed(name), hosts, settings).plan.value();
}

inline std::string graphsOf(const CollectivePlan& plan) {
    std::string text;
    for (const auto& [kind, graph] : plan.graphs)
        text += fmt::format("{} {}x{}/{} {}/{}; ", graphKindNames.of(kind), graph.count(), toGbs(graph.shape.intra),
                            toGbs(graph.shape.inter), routeTypeNames.of(graph.shape.typeIntra),
                            routeTypeNames.of(graph.shape.typeInter));
    return text + std::to_string(plan.commChannels);
}

} // namespace clustertune::tests
