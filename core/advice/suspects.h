#pragma once

#include "collectives/predict.h"
#include "forecast/fitting.h"

namespace clustertune {

/// A fault that would make a job slow, as a what-if or a setting.
struct Suspect {
    std::string key;
    Message name;
    std::vector<std::string> edits;
    LibrarySettings settings;
    double misfit = 0; ///< Of its forecast against the measured run.

    /// The flags that try it out.
    std::string flags() const;
};

/// Those that can befall such a job, the commoner first.
std::vector<Suspect> possibleFaults(const Node& node, const CollectivePlan& plan);

/// Nothing if the job could not run with it.
std::optional<ForecastBasis> basisWith(const Suspect& fault, Node node, const CollectivePlan& plan,
                                       const Catalogue& catalogue, const std::stop_token& stop = {});

/// The faults whose forecast fits the run clearly better than the healthy one, the best first.
std::vector<Suspect> rankSuspects(const MeasuredRun& run, const Constants& constants, const Node& node,
                                  const CollectivePlan& plan, const Catalogue& catalogue,
                                  const std::stop_token& stop = {});

} // namespace clustertune
