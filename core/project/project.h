#pragma once

#include "affinity/layout.h"
#include "collectives/predict.h"
#include "launch/job.h"
#include "topology/node_source.h"

namespace clustertune {

/// Every input. The command line's flags and the window's edits both only make one of these.
struct Project {
    NodeSource source;
    std::optional<NodeSource> secondView;
    Supplements supplements;
    std::vector<std::string> edits; ///< What-ifs, applied in order.
    int nodes = 1;
    CollectiveOptions collectives;
    bool bestRings = false;
    LayoutOptions layout;
    JobOptions job;

    bool operator==(const Project&) const = default;
};

} // namespace clustertune
