#pragma once

#include "catalogue/hpl_table.h"
#include "hpl/grid.h"
#include "topology/node.h"

namespace clustertune {

struct HplShape {
    std::int64_t n = 0;
    int nb = 1;
    Grid grid;
    int nodes = 1;
    int pmap = 0;
    HplBuildKind build = HplBuildKind::Netlib;
};

/// The three terms of HPL's own model of its run time, for a node that multiplies at 1 Gflop/s and a network of 1 GB/s.
struct HplCosts {
    double compute = 0;
    double network = 0;
    double rest = 0; ///< Latency, and traffic within a node.

    static HplCosts of(const HplShape& shape);
    double seconds(double nodeGflops, double networkGbs) const {
        return compute / nodeGflops + network / networkGbs + rest;
    }
};

double hplGflops(std::int64_t n, double seconds);

/// What was fitted to a user's runs.
struct HplCalibration {
    HplBuildKind build = HplBuildKind::Netlib;
    double nodeGflops = 0;
    std::optional<double> networkGbs; ///< Only from runs on two node counts or more.
};

void saveHplCalibration(const HplCalibration& calibration, const std::string& file);
/// Nothing if the file calibrates something else. Throws InputError.
std::optional<HplCalibration> readHplCalibration(const std::string& file);

struct HplEstimate {
    double gflops = 0;
    double lowGflops = 0;
    double highGflops = 0;
    double seconds = 0;
    double longestSeconds = 0;
    double efficiency = 0; ///< The share of the time that is spent computing.
};

struct HplModel {
    double lowGflops = 0; ///< Of one node, while it computes.
    double highGflops = 0;
    double networkGbs = 0;
    bool calibrated = false;

    HplEstimate estimate(const HplShape& shape) const;
};

/// Rpeak of one node, if the table knows its processors. What it assumes goes into `findings`.
std::optional<double> peakGflopsOf(const Node& node, HplBuildKind build, const HplTable& table, Findings& findings);
/// Of all ports that a job may use, each way.
std::optional<double> networkGbsOf(const Node& node);
inline constexpr double usualNetworkGbs = 12.5;

/// From the calibration or else from the peak; nothing without either.
std::optional<HplModel> modelFor(const Node& node, HplBuildKind build, int nodes, std::optional<double> peakGflops,
                                 const std::optional<HplCalibration>& calibration, const HplTable& table,
                                 Findings& findings);

} // namespace clustertune
