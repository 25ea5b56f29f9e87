#pragma once

#include "affinity/layout.h"
#include "collectives/predict.h"
#include "hpl/options.h"
#include "launch/job.h"
#include "learning/options.h"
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
    bool forecast = false;
    std::vector<std::string> logs; ///< Of nccl-tests.
    LayoutOptions layout;
    JobOptions job;
    std::vector<std::string> auditedScripts;
    std::string slurmVersion;
    std::string preset;
    std::optional<SiteProfile> site; ///< Without one, the user's default applies.
    HplOptions hpl;
    LearningOptions learning;
    std::vector<std::string> calibrations; ///< Files.
    std::vector<std::string> fleet;        ///< Files, folders or built-in names to compare.
    std::string fleetHosts;                ///< Those whose files are yet to be gathered.

    bool operator==(const Project&) const = default;
};

} // namespace clustertune
