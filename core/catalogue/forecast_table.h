#pragma once

#include "base/names.h"

namespace clustertune {

/// The constants of our own model of a collective's time, which docs/forecasts.md writes out.
enum class Constant : std::uint8_t {
    LaunchUs,
    StepUs,
    DriverUs,
    InsideRamp,
    LinkShare,
    OffloadShare, ///< Up to here they go by the GPU.
    NetworkUs,
    HopUs,
    NetworkRamp,
    NetworkShare,
    TreeShare, ///< These by the fabric.
    PciShare,
    CpuShare,
    RingPower,
    TreePower,
    Crowding,
};
inline constexpr Names<Constant, 16> constantNames{
    {"launch_us", "step_us", "driver_us", "inside_ramp", "link_share", "offload_share", "network_us", "hop_us",
     "network_ramp", "network_share", "tree_share", "pci_share", "cpu_share", "ring_power", "tree_power", "crowding"}};

struct Constants {
    /// Those that the table lacks are 1.
    static Constants read(const TomlTable& table);
    /// Lines for a TOML table, without those that are 1.
    std::string lines() const;

    double& operator[](Constant name) { return values[static_cast<size_t>(name)]; }
    double operator[](Constant name) const { return values[static_cast<size_t>(name)]; }

    std::array<double, constantNames.words.size()> values{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
};

/// resources/tables/forecast.toml, which tools/fit_forecast writes.
struct ForecastTable {
    static ForecastTable read(const TomlTable& file);

    /// The product of the factors of those groups that are known.
    Constants constantsFor(const std::vector<std::string>& names) const;

    std::map<std::string, Constants> groups;
    /// The range is the forecast divided and multiplied by these: where latency decides, and where bandwidth does.
    double latencySpread = 1;
    double bandwidthSpread = 1;
    int mostHosts = 1;
};

} // namespace clustertune
