#pragma once

#include "base/text_table.h"
#include "hpl/log_reader.h"

namespace clustertune {

struct HplResultOptions {
    const Node* node = nullptr;
    std::optional<int> nodes;         ///< Of the runs whose logs do not say.
    std::optional<double> peakGflops; ///< Of one node.
    double slowPercent = 5;
    std::vector<std::string> hosts; ///< Those that should have a result.
};

struct HplResults {
    struct Host {
        std::string name;
        double gflops = 0; ///< The median of its runs.
        double belowPercent = 0;
    };

    std::vector<HplRun> runs;
    std::optional<size_t> best;
    std::optional<double> shareOfPeak;
    std::vector<Host> hosts; ///< Of single-node runs that can be compared, the slowest first.
    std::string exclude;     ///< Slow, failed and missing hosts, for Slurm's --exclude.
    std::optional<HplCalibration> calibration;
    Findings findings;
};

/// Files, or folders of them. Throws InputError if none is a log of HPL.
HplResults readHplResults(const std::vector<std::string>& arguments, const HplResultOptions& options,
                          const HplTable& table);

/// The speed of a node and, from several node counts, of the network. Nothing without a run of known size.
std::optional<HplCalibration> fitHplModel(const std::vector<HplRun>& runs, double networkGbs);

/// The fastest first, and no more than `most`.
TextTable hplRunsTable(std::vector<HplRun> runs, size_t most, const Translator& translate = {});
/// "22.6 Tflop/s"
std::string formatGflops(double gflops);

} // namespace clustertune
