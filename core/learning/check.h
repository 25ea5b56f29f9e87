#pragma once

#include "learning/coverage.h"
#include "learning/kernel_size.h"

namespace clustertune {

/// How long a kernel takes at P-state 1: the median over the nodes.
struct KernelTime {
    std::string name;
    double seconds = 0;
    bool tuning = false;
    std::string size;   ///< As for --kernel; empty if unknown.
    std::string better; ///< Empty if the time is good.
};

struct LearningCheck {
    std::vector<KernelTime> times;
    Coverage coverage;
    Findings findings; ///< With those of the study and the coverage.
};

LearningCheck checkLearning(const LearningStudy& study, const LearningOptions& options,
                            const std::vector<std::string>& hosts, const KernelTable& table);

struct FolderCheck {
    std::vector<std::string> hostsWithoutFile;
    Findings findings;
};
/// `folder` is EAR's CoefficientsDir, or one island in it. Without `hosts`, those of the study count. Throws
/// InputError.
FolderCheck checkCoefficientFolder(const std::filesystem::path& folder, std::vector<std::string> hosts,
                                   const LearningStudy& study);

} // namespace clustertune
