#pragma once

#include "hpl/plan.h"
#include "hpl/results.h"

namespace clustertune {

struct HplCandidate {
    HplPlan plan;
    std::optional<HplEstimate> estimate;
};

/// HPL as a job of its own, with the ranks that its build wants.
struct HplStudy {
    Layout layout;
    std::optional<HplModel> model;
    std::optional<double> peakGflops; ///< Of one node.
    std::vector<HplCandidate>
        candidates;           ///< The chosen one, then others by their estimate. If empty, a finding says why.
    std::vector<HplRun> runs; ///< From the user's logs.
    Findings findings;

    const HplPlan* plan() const { return candidates.empty() ? nullptr : &candidates.front().plan; }
};

/// Unless `layout` says otherwise, a GPU build gets a rank for each GPU, Intel's for each NUMA node, and netlib's for
/// each core. Throws InputError.
HplStudy studyHpl(const Node& node, const LayoutOptions& layout, int nodes, const HplOptions& options,
                  const std::vector<std::string>& calibrations, const HplTable& table);

/// The same choices for another node count.
std::optional<HplPlan> replanned(const Node& node, const HplStudy& study, int nodes, const HplTable& table);

/// What the fullest node or GPU holds, as a share of its memory and in words.
std::pair<double, Message> memoryUseOf(const HplPlan& plan);

TextTable candidatesTable(const HplStudy& study);
/// The plan's summary and its estimate.
std::vector<Property> summaryOf(const HplStudy& study);

} // namespace clustertune
