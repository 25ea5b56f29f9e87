#pragma once

#include "base/finding.h"

namespace clustertune {

using Khz = std::int64_t;

/// "2.4"
std::string formatGhz(Khz khz);

/// What EAR's models know of one run.
struct Signature {
    double seconds = 0;
    double cpi = 0;
    double tpi = 0; ///< Memory traffic per instruction, on a scale that depends on EAR's version.
    double watts = 0;

    double joules() const { return seconds * watts; }
};

/// Why a row stays out of a fit.
enum class Drop : std::uint8_t {
    Kept,
    Tuning,
    NoLibrary,
    OtherPolicy,
    NotLearning,
    ZeroValue,
    NoFlops,
    Turbo,
    Repeated,
    LeftOut
};

struct LearningRun {
    int kernel = 0; ///< Its place in LearningRuns::kernels.
    Khz khz = 0;
    Signature signature;
    int file = 0;
    int line = 0;
    std::size_t step = 0; ///< A hash of its job and step; 0 if the file has neither.
    int repeat = 0;       ///< Counts the usable runs of this node, kernel and frequency from 1.
    bool noFlops = false;
    Drop drop = Drop::Kept;
};

struct NodeRuns {
    std::string name;
    std::vector<LearningRun> runs;
};

struct LearningRuns {
    std::vector<std::string> files;
    std::vector<std::string> kernels; ///< Job names.
    std::vector<NodeRuns> nodes;
    Findings findings;
    bool synthetic = false;

    Place placeOf(const LearningRun& run) const { return {files[run.file], run.line}; }
};

} // namespace clustertune
