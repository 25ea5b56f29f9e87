#pragma once

#include "forecast/basis.h"
#include "forecast/log_reader.h"

namespace clustertune {

/// A measured table, with the job that it came from.
struct MeasuredRun {
    MeasuredRun(ForecastBasis job, Collective test, const BenchmarkTable& table);

    /// The logarithm of measured over forecast time, for each size.
    std::vector<double> residuals(const Constants& constants) const;
    /// Their mean size, with more weight on large messages, which vary least and matter most.
    double misfit(const Constants& constants) const;

    ForecastBasis basis;
    Collective collective;
    int gpusPerProcess;
    std::vector<std::pair<Bytes, double>> timesUs; ///< The median of each size above 0.
};

/// Factors for all runs, for each GPU architecture, and for each fabric and its speeds. A group strays from the one
/// above it only as far as its runs demand. The spreads are left at 1.
ForecastTable fitForecastTable(const std::vector<MeasuredRun>& runs);

/// The constants nearest to `start` that fit these runs of one machine.
Constants refitted(const Constants& start, const std::vector<MeasuredRun>& runs);

} // namespace clustertune
