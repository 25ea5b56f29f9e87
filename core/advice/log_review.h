#pragma once

#include "advice/debug_comparison.h"
#include "advice/suspects.h"
#include "forecast/calibration.h"
#include "forecast/forecast.h"

namespace clustertune {

/// One measured table, laid over the forecast for its job.
struct ReviewedRun {
    struct Row {
        Bytes bytes = 0;
        double measuredUs = 0;
        ForecastTime forecast;
        double calibratedUs = 0;
    };

    Place place;
    CollectivePlan plan;
    MeasuredRun measured;
    bool forced = false; ///< By NCCL_ALGO or NCCL_PROTO.
    std::vector<Row> rows;
    bool slow = false;
    Message verdict;
    std::vector<Suspect> suspects;

    Message title() const;
    TextTable table() const;
};

struct LogReview {
    std::vector<BenchmarkTable> tables; ///< All that were read, with their test filled in.
    std::vector<ReviewedRun> runs;      ///< Of those that have a forecast.
    std::vector<DebugComparison> comparisons;
    std::optional<CollectivesCalibration> calibration;
    Findings findings;

    /// Throws InputError if no run had results.
    void saveCalibration(const std::filesystem::path& file) const;
    /// Throws InputError unless algorithms were forced.
    std::string tunerFile(const CollectivePlan& plan) const;
};

struct LogReviewInput {
    std::vector<std::string> logs; ///< Files or folders.
    int hosts = 1;                 ///< For logs that list no devices.
    CollectiveOptions options;
    std::optional<Collective> collective; ///< For logs that do not name theirs; of those that do, only this one counts.
    std::vector<std::string> calibrations;
};

/// Throws InputError.
LogReview reviewLogs(const Node& node, const LogReviewInput& input, const Catalogue& catalogue,
                     const std::stop_token& stop = {});

} // namespace clustertune
