#pragma once

#include "hpl/model.h"

#include <filesystem>

namespace clustertune {

struct HplRun {
    enum class Residual : std::uint8_t { Unchecked, Passed, Failed };

    Place place;
    std::string variant; ///< "WR11C2R4"
    std::int64_t n = 0;
    int nb = 0;
    Grid grid;
    double seconds = 0;
    double gflops = 0;
    Residual residual = Residual::Unchecked;
    HplBuildKind build = HplBuildKind::Netlib;
    std::optional<int> nodes; ///< Our jobs print it; HPL does not.
    std::string host;         ///< Empty unless the log names exactly one.
    bool severalHosts = false;
    bool fellBack = false; ///< hpcc ran its own defaults.

    bool counts() const { return residual != Residual::Failed && !fellBack; }
    HplShape shape() const { return {n, nb, grid, nodes.value_or(1), variant[1] == 'C' ? 1 : 0, build}; }
};

struct HplLog {
    std::string file;
    bool recognised = false; ///< It has a line of HPL's or of our job's.
    std::string host;
    std::vector<HplRun> runs;
    Findings findings;
};

/// Of any build, with or without rank labels. It may hold several runs, or none.
HplLog readHplLog(const std::filesystem::path& path);

} // namespace clustertune
