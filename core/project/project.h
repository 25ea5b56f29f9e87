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
    LayoutOptions layout;
    JobOptions job;
    std::string preset;
    std::optional<SiteProfile> site; ///< Without one, the user's default applies.
    HplOptions hpl;
    LearningOptions learning;
    std::vector<std::string> calibrations; ///< Files.

    bool operator==(const Project&) const = default;
};

/// What was left out of the example does not carry over to the user's own runs.
inline void addRuns(Project& project, const std::vector<std::string>& files) {
    if (project.learning.files.empty())
        project.learning.leftOut.clear();
    for (const std::string& file : files)
        appendIfNew(project.learning.files, file);
}

} // namespace clustertune
