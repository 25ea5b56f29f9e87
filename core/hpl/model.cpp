#include "hpl/model.h"

#include "base/calibration_file.h"
#include "base/files.h"
#include "base/limits.h"
#include "topology/locality.h"

#include <cmath>
#include <fmt/format.h>

namespace clustertune {
namespace {

constexpr double latencySeconds = 2e-6;
/// Between two ranks of one node, in GB/s.
constexpr double sharedMemoryGbs = 5;
constexpr double betweenGpusGbs = 50;
constexpr double usualGigahertz = 2.4;
constexpr double calibratedSpread = 0.05;

/// The rows and columns of the grid that one node holds.
std::pair<double, double> blockOf(const HplShape& shape) {
    const double ranks = std::max(1.0, static_cast<double>(shape.grid.ranks()) / shape.nodes);
    if (shape.build == HplBuildKind::RocHpl) {
        const Grid block = nodeBlock(shape.grid, static_cast<int>(std::min<double>(ranks, limits::hardwareThreads)));
        return {block.p, block.q};
    }
    const double along = std::min<double>(ranks, shape.pmap == 1 ? shape.grid.p : shape.grid.q);
    return shape.pmap == 1 ? std::pair(along, ranks / along) : std::pair(ranks / along, along);
}

/// "... @ 2.10GHz"
std::optional<double> gigahertzOf(const Processor& processor) {
    const std::string name = lowerCase(processor.name);
    const std::string_view clock = textAfter(name, "@");
    const auto gigahertz = parseReal(clock.substr(0, clock.find("ghz")));
    return gigahertz > 0 ? gigahertz : std::nullopt;
}

std::optional<double> cpuPeak(const Node& node, const HplTable& table, Findings& findings) {
    const Processor& cpu = node.processor;
    const auto known = table.forCpu(cpu.maker, cpu.cpuidFamily().value_or(0), cpu.model.value_or(0));
    if (node.cores.empty())
        return std::nullopt;
    const int flops = known && known->flopsPerCycle ? *known->flopsPerCycle : 16;
    const double gigahertz = gigahertzOf(cpu).value_or(usualGigahertz);
    findings.push_back({"assumed-hpl-peak", Severity::Note,
                        msg("The peak rate is taken as {cores} cores at {clock} GHz with {flops} operations a cycle.")
                            .with("cores", node.cores.size())
                            .with("clock", formatNumber(gigahertz, 2))
                            .with("flops", flops),
                        msg("Give a node's own with --peak.")});
    return node.cores.count() * gigahertz * flops;
}

} // namespace

HplCosts HplCosts::of(const HplShape& shape) {
    const auto n = static_cast<double>(shape.n);
    const double p = shape.grid.p;
    const double q = shape.grid.q;
    const auto [rows, columns] = blockOf(shape);
    // Rows are swapped along a column of the grid and panels are sent along a row. HPL's formula counts both for
    // every rank; here each counts at the level, node or rank, whose border it crosses.
    const auto gigabytes = [&](bool swaps, double qParts, bool sends, double pParts) {
        return sizeof(double) * 1e-9 * n * n / 2 * ((swaps ? 3 / qParts : 0) + (sends ? 1 / pParts : 0));
    };
    const double inner =
        gigabytes(rows > 1, q, columns > 1, p) / (runsOnGpus(shape.build) ? betweenGpusGbs : sharedMemoryGbs);
    const double messages = p * q > 1 ? n * ((shape.nb + 1.0) * std::log2(p) + p) / shape.nb : 0;
    return {2e-9 * n * n * n / 3 / shape.nodes,
            shape.nodes > 1 ? gigabytes(p > rows, q / columns, q > columns, p / rows) : 0,
            inner + latencySeconds * messages};
}

double hplGflops(std::int64_t n, double seconds) {
    const auto order = static_cast<double>(n);
    return (2 * order / 3 + 1.5) * order * order * 1e-9 / seconds;
}

void saveHplCalibration(const HplCalibration& calibration, const std::string& file) {
    saveCalibrationPart(
        file, "hpl",
        fmt::format("[hpl]\nbuild = \"{}\"\nnode_gflops = {:.6g}\n{}", hplBuildNames.of(calibration.build),
                    calibration.nodeGflops,
                    calibration.networkGbs ? fmt::format("network_gbs = {:.6g}\n", *calibration.networkGbs) : ""));
}

std::optional<HplCalibration> readHplCalibration(const std::string& file) {
    const auto part = readCalibrationPart(file, "hpl");
    if (!part)
        return std::nullopt;
    const TomlTable& table = *part;
    table.allowOnly({"build", "node_gflops", "network_gbs"});
    return HplCalibration{hplBuildNames.read(table, "build"), table.positiveReal("node_gflops"),
                          table.has("network_gbs") ? std::optional(table.positiveReal("network_gbs")) : std::nullopt};
}

HplEstimate HplModel::estimate(const HplShape& shape) const {
    const HplCosts costs = HplCosts::of(shape);
    const double middle = (lowGflops + highGflops) / 2;
    const double seconds = costs.seconds(middle, networkGbs);
    const double longest = costs.seconds(lowGflops, networkGbs);
    return {hplGflops(shape.n, seconds),
            hplGflops(shape.n, longest),
            hplGflops(shape.n, costs.seconds(highGflops, networkGbs)),
            seconds,
            longest,
            costs.compute / middle / seconds};
}

std::optional<double> peakGflopsOf(const Node& node, HplBuildKind build, const HplTable& table, Findings& findings) {
    if (!runsOnGpus(build))
        return cpuPeak(node, table, findings);
    const auto peaks = mapped(node.jobGpus(), [&](GpuIndex gpu) {
        return table.peakOf(node.gpus[gpu].modelKey).value_or(HplTable::GpuPeak()).gflops;
    });
    // All wait for the slowest.
    const double peak = peaks.empty() ? 0 : std::ranges::min(peaks) * static_cast<double>(peaks.size());
    return peak > 0 ? std::optional(peak) : std::nullopt;
}

std::optional<double> networkGbsOf(const Node& node) {
    const int megabits = sumOf(usablePorts(node), [&](PortId port) { return node.port(port).megabits.value_or(0); });
    return megabits > 0 ? std::optional(megabits / 8000.0) : std::nullopt;
}

std::optional<HplModel> modelFor(const Node& node, HplBuildKind build, int nodes, std::optional<double> peakGflops,
                                 const std::optional<HplCalibration>& calibration, const HplTable& table,
                                 Findings& findings) {
    if (!calibration && !peakGflops) {
        findings.push_back({"hpl-rate-unknown", Severity::Note,
                            msg("We do not know this node's peak rate in double precision, so there is no estimate."),
                            msg("Give it with --peak, or give the log of a run with --results.")});
        return std::nullopt;
    }
    const auto network = calibration && calibration->networkGbs ? calibration->networkGbs : networkGbsOf(node);
    if (!network && nodes > 1)
        findings.push_back({"assumed-hpl-network", Severity::Note,
                            msg("HPL's estimate takes each node to have 100 Gbit/s."),
                            msg("Give the speed of its ports with --nic-speed.")});
    if (calibration) {
        if (calibration->build != build)
            findings.push_back(
                {"hpl-other-build", Severity::Note,
                 msg("The estimate comes from runs of {measured}, which may be faster or slower than {planned}.")
                     .with("measured", table.build(calibration->build).name)
                     .with("planned", table.build(build).name)});
        return HplModel{calibration->nodeGflops * (1 - calibratedSpread),
                        calibration->nodeGflops * (1 + calibratedSpread), network.value_or(usualNetworkGbs), true};
    }
    const auto ofGpu = runsOnGpus(build) ? table.peakOf(node.gpus[node.jobGpus().front()].modelKey) : std::nullopt;
    const ShareOfPeak share = ofGpu && ofGpu->share ? *ofGpu->share : table.build(build).share;
    findings.push_back({"assumed-hpl-rate", Severity::Note,
                        msg("HPL's estimate takes a node to reach {low}% to {high}% of its peak of {peak} Gflop/s.")
                            .with("low", 100 * share.low)
                            .with("high", 100 * share.high)
                            .with("peak", formatNumber(*peakGflops, 0)),
                        msg("The log of one run, given with --results, replaces that guess.")});
    return HplModel{*peakGflops * share.low, *peakGflops * share.high, network.value_or(usualNetworkGbs)};
}

} // namespace clustertune
