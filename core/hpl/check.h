#pragma once

#include "hpl/dat_reader.h"
#include "hpl/plan.h"

namespace clustertune {

/// How the file is to be run. What is not given is assumed, and a finding says so.
struct HplLaunch {
    std::optional<int> nodes;
    std::optional<int> ranks; ///< Of the whole job.
    std::optional<HplBuildKind> build;
    bool oldNvidia = false;
};

/// The reader's findings, and what else is wrong with the file for such nodes.
Findings checkHplInput(const HplInput& input, const std::string& file, const Node& node, const HplLaunch& launch,
                       const HplTable& table);

} // namespace clustertune
