#pragma once

#include "advice/log_review.h"
#include "picture/plot.h"

namespace clustertune {

/// The forecast and its range as bus bandwidth against size.
Plot forecastPlot(const Forecast& forecast, Collective collective);

/// The same for a measured run, with its points and the calibrated curve.
Plot reviewPlot(const ReviewedRun& run);

} // namespace clustertune
