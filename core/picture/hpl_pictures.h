#pragma once

#include "hpl/study.h"
#include "picture/plot.h"

namespace clustertune {

/// Each rank in its row and column, in the colour of its node. Of a large grid it shows the first corner.
Picture drawProcessGrid(const HplPlan& plan, const TextTools& tools);

/// The expected rate with its range, under the runs that were loaded. The study must have a plan.
Plot rateBySizePlot(const HplStudy& study);
Plot rateByNodesPlot(const Node& node, const HplStudy& study, const HplTable& table);

} // namespace clustertune
