#pragma once

#include "forecast/basis.h"
#include "support/random_node.h"

namespace clustertune::tests {

/// The output of all_reduce_perf with the times that the table's constants give for this job, times `slowness`, with
/// up to 3% of noise.
std::string madeLog(const ForecastBasis& basis, const Constants& constants, int ranks, Dice& dice,
                    const std::function<double(Bytes)>& slowness = {});

} // namespace clustertune::tests
