#pragma once

#include "learning/coverage.h"
#include "picture/cell_grid.h"
#include "picture/plot.h"

namespace clustertune {

enum class Quantity : std::uint8_t { Time, Power, Energy };

/// A plot whose points stand for runs. The items of its curves are places in `picks`.
struct LearningPlot {
    struct Pick {
        Message name;
        std::string leaveOut;
    };

    Plot plot;
    std::vector<Pick> picks;
};

/// Which predictions of a node to show.
struct PairChoice {
    std::optional<Khz> from;
    std::optional<Khz> to;
    bool training = false; ///< Otherwise each kernel is predicted by a fit without it.
};

/// Predicted against measured, with the diagonal; or the error against the measured value.
LearningPlot predictionPlot(const LearningStudy& study, size_t node, Quantity quantity, const PairChoice& choice,
                            bool residuals);

/// Each run as a point, and for each kernel the curve that the fit projects from the frequency `from`.
LearningPlot frequencyPlot(const LearningStudy& study, size_t node, Quantity quantity, std::optional<Khz> from);

/// One coefficient against the frequency projected to: this node, some of its peers, and coeffs.default.
Plot coefficientPlot(const LearningStudy& study, size_t node, size_t letter, std::optional<Khz> from);

/// Rows are the frequencies projected from, and columns those projected to, as NodeFit::frequencies() lists them.
CellGrid errorGrid(const NodeFit& node, Quantity quantity, bool training);

/// The runs of each kernel at each frequency on this node; and for each node, how many kernels have all their runs.
CellGrid kernelCoverageGrid(const LearningStudy& study, const Coverage& coverage, size_t node);
CellGrid nodeCoverageGrid(const LearningStudy& study, const Coverage& coverage);

} // namespace clustertune
