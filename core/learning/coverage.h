#pragma once

#include "catalogue/kernel_table.h"
#include "learning/study.h"

namespace clustertune {

/// What each node should have run, as far as the options and the runs tell.
struct Coverage {
    struct Gap {
        std::string node;
        int kernel = 0;
        Khz khz = 0;
        int runs = 0;
    };

    std::vector<Khz> frequencies; ///< Highest first, with the steps between them that were never run.
    std::vector<int> kernels;
    int repeats = 1;
    std::vector<Gap> gaps; ///< On the nodes that have runs.
    std::vector<std::string> silentHosts;
    Findings findings;
};

Coverage coverageOf(const LearningStudy& study, const LearningOptions& options, const std::vector<std::string>& hosts,
                    const KernelTable& table);

} // namespace clustertune
