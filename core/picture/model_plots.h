#pragma once

#include "collectives/plan.h"
#include "picture/plot.h"

namespace clustertune {

enum class Measure : std::uint8_t { Bandwidth, Time };

/// Each algorithm and protocol in the library's model, over a wide band that follows its choice.
/// It has no curves if the collective has no entry or there is a single rank.
Plot modelPlot(const CollectivePlan& plan, Collective collective, Measure measure = Measure::Bandwidth);

/// The choices of another plan, to lay over a plot.
Plot::Curve comparisonCurve(const CollectivePlan& plan, const std::string& nodeName, Collective collective,
                            Measure measure);

/// The colour of an algorithm, the same in every picture.
Paint paintOf(Algorithm algorithm);

} // namespace clustertune
