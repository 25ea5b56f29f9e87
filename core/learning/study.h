#pragma once

#include "learning/fit.h"
#include "learning/options.h"

#include <stop_token>

namespace clustertune {

/// The runs so far, and all that could be fitted from them.
struct LearningStudy {
    LearningRuns runs;
    std::vector<NodeFit> nodes; ///< In the order of runs.nodes.
    CoefficientTable mean;      ///< Over the fitted nodes.
    Accuracy accuracy;
    Findings findings; ///< With those of the runs.
};

LearningStudy studyLearning(LearningRuns runs, const LearningOptions& options, const std::stop_token& stop = {});

/// Throws InputError for the first node that could not be fitted, unless the options skip such nodes and others remain.
void requireFitted(const LearningStudy& study, const LearningOptions& options);

/// islandN/coeffs.NODE, islandN/coeffs.default and coefficients.csv. Throws as requireFitted() does.
std::vector<OutputFile> coefficientFiles(const LearningStudy& study, const LearningOptions& options);

} // namespace clustertune
