#pragma once

#include "base/text_table.h"
#include "forecast/basis.h"

namespace clustertune {

struct ForecastTime {
    double us = 0;
    double lowUs = 0;
    double highUs = 0;
};

/// Our own expected times for a job: a prediction from fitted constants, not a measurement.
struct Forecast {
    bool covers(Collective collective) const { return basis.ways.contains(collective); }
    ForecastTime at(Collective collective, Bytes bytes, int gpusPerProcess = 1) const;

    ForecastBasis basis;
    Constants constants;
    int ranks = 1;
    double latencySpread = 1;
    double bandwidthSpread = 1;
    bool calibrated = false;
    Findings findings;
};

/// Of `calibrations` the last for collectives counts. Throws InputError if one cannot be read.
Forecast forecastFor(const Node& node, const CollectivePlan& plan, const ForecastTable& table,
                     const std::vector<std::string>& calibrations = {}, const std::stop_token& stop = {});

/// A row for each of tuningSizes().
TextTable forecastRows(const Forecast& forecast, Collective collective);

} // namespace clustertune
