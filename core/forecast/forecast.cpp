#include "forecast/forecast.h"

#include "base/containers.h"
#include "collectives/tuning_table.h"
#include "forecast/calibration.h"

namespace clustertune {
namespace {

void applyCalibration(Forecast& forecast, const CollectivesCalibration& calibration, const std::string& file) {
    const ForecastBasis& basis = forecast.basis;
    const bool sameNetwork = basis.fabric.empty() || calibration.fabric == basis.fabric;
    const bool sameGpu = calibration.gpu == basis.gpu;
    for (const Constant name : constantNames.values())
        if (sameGpu && (sameNetwork || name <= Constant::OffloadShare))
            forecast.constants[name] = calibration.constants[name];
    forecast.calibrated = sameGpu && sameNetwork;
    if (forecast.calibrated)
        return;
    Finding finding{"calibration-mismatch", Severity::Note,
                    msg("The calibration has no run on this fabric, so only its constants for the GPUs are used."),
                    msg("Calibrate on a log of such a job.")};
    if (!sameGpu) {
        finding.severity = Severity::Warning;
        finding.message = msg("The calibration is for {theirs} GPUs and these are {ours}, so it is not used.")
                              .with("theirs", excerpt(calibration.gpu))
                              .with("ours", basis.gpu);
    }
    forecast.findings.push_back(std::move(finding));
    forecast.findings.back().place = {file};
}

std::vector<Message> whatWasNotFitted(const ForecastBasis& basis, const ForecastTable& table) {
    std::vector<Message> parts;
    if (!table.groups.contains("gpu-" + basis.gpu))
        parts.push_back(msg("{name} GPUs").with("name", basis.gpu));
    if (basis.sockets)
        parts.push_back(msg("sockets in place of RDMA"));
    else if (!basis.fabric.empty() && !table.groups.contains(basis.groups().at(3)))
        parts.push_back(msg("{fabric} at {speed} Gbit/s").with("fabric", basis.fabric).with("speed", basis.portGbits));
    if (!basis.gpuDirect && !basis.sockets)
        parts.push_back(msg("a network without GPUDirect"));
    if (basis.overPci && basis.hosts > 1)
        parts.push_back(msg("several nodes without GPU links"));
    if (basis.hosts > table.mostHosts)
        parts.push_back(msg("more than {count} nodes").with("count", table.mostHosts));
    return parts;
}

} // namespace

ForecastTime Forecast::at(Collective collective, Bytes bytes, int gpusPerProcess) const {
    const ForecastBasis::Time time = basis.time(constants, collective, bytes, gpusPerProcess);
    const double spread = std::lerp(latencySpread, bandwidthSpread, time.transferShare);
    return {time.us, time.us / spread, time.us * spread};
}

Forecast forecastFor(const Node& node, const CollectivePlan& plan, const ForecastTable& table,
                     const std::vector<std::string>& calibrations, const std::stop_token& stop) {
    Forecast forecast{ForecastBasis::of(node, plan, stop), {}, plan.ranks, table.latencySpread, table.bandwidthSpread};
    forecast.constants = table.constantsFor(forecast.basis.groups());
    for (const std::string& file : calibrations | std::views::reverse) {
        if (const auto calibration = CollectivesCalibration::read(file)) {
            applyCalibration(forecast, *calibration, file);
            break;
        }
    }
    if (const auto unfitted = whatWasNotFitted(forecast.basis, table);
        !unfitted.empty() && !forecast.calibrated && !forecast.basis.ways.empty()) {
        forecast.latencySpread = std::pow(forecast.latencySpread, 1.5);
        forecast.bandwidthSpread = std::pow(forecast.bandwidthSpread, 1.5);
        forecast.findings.push_back(
            {"forecast-outside-fit", Severity::Note,
             msg("The forecast was fitted to no run with {what}, so it is an extrapolation and its range is widened.")
                 .with("what", Message::joined(unfitted, ", ")),
             msg("\"calibrate\" fits it to a log of your own.")});
    }
    return forecast;
}

TextTable forecastRows(const Forecast& forecast, Collective collective) {
    TextTable table{{{msg("Size"), true},
                     {msg("Forecast (µs)"), true},
                     {msg("From"), true},
                     {msg("To"), true},
                     {msg("Bus GB/s"), true}}};
    for (const Bytes bytes : forecast.covers(collective) ? tuningSizes() : std::vector<Bytes>()) {
        const ForecastTime time = forecast.at(collective, bytes);
        table.rows.push_back({formatBytes(bytes), formatNumber(time.us), formatNumber(time.lowUs),
                              formatNumber(time.highUs),
                              formatNumber(busGbs(collective, bytes, time.us, forecast.ranks).value_or(0))});
    }
    return table;
}

} // namespace clustertune
