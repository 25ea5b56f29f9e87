#pragma once

#include "catalogue/catalogue.h"
#include "launch/job.h"
#include "learning/kernel_size.h"

namespace clustertune {

struct PlannedKernel {
    const Kernel* kernel = nullptr;
    KernelSize size;
    ProcessShape shape;
};

struct LearningPlan {
    std::vector<PlannedKernel> kernels;
    std::vector<std::string> hosts; ///< Those that learn.
    std::vector<int> pStates;
    int repeats = 0;
    int cores = 0;
    double nodeHours = 0; ///< For all hosts, if each run takes as long as it should at P-state 1.
    std::vector<OutputFile> files;
    Findings findings;

    int runsPerHost() const { return static_cast<int>(kernels.size() * pStates.size()) * repeats; }
    Message summary() const;
};

/// Of `job` it takes the hosts, the time, the account and the partition. Throws InputError.
LearningPlan planLearning(const Node& node, const LearningOptions& options, const JobOptions& job,
                          const SiteProfile& site, const Catalogue& catalogue);

/// `count` of the hosts, evenly spaced so that they come from all over the list.
std::vector<std::string> sampleOf(const std::vector<std::string>& hosts, std::optional<int> count);

} // namespace clustertune
