#include "picture/forecast_plots.h"

#include "base/containers.h"
#include "collectives/tuning_table.h"

namespace clustertune {
namespace {

Point pointAt(Collective collective, int ranks, Bytes bytes, double us) {
    return {static_cast<double>(bytes), busGbs(collective, bytes, us, ranks).value_or(0)};
}

Plot plotOf(Collective collective, int ranks, const std::vector<ReviewedRun::Row>& rows) {
    const Paint paint{Role::Grid, 0};
    Plot plot{
        msg("{collective} on {ranks} ranks").with("collective", collectiveNames.of(collective)).with("ranks", ranks),
        {msg("Message size"), Plot::Scale::MessageSize},
        {msg("Bus bandwidth (GB/s)")},
        {{msg("Forecast"), paint, 2}, {msg("Its range"), paint, 1, Dash::Dashed}, {{}, paint, 1, Dash::Dashed}}};
    for (const ReviewedRun::Row& row : rows)
        for (size_t curve = 0; const double us : {row.forecast.us, row.forecast.lowUs, row.forecast.highUs})
            plot.curves[curve++].points.push_back(pointAt(collective, ranks, row.bytes, us));
    return plot;
}

} // namespace

Plot forecastPlot(const Forecast& forecast, Collective collective) {
    return plotOf(collective, forecast.ranks,
                  mapped(forecast.covers(collective) ? tuningSizes() : std::vector<Bytes>(),
                         [&](Bytes bytes) { return ReviewedRun::Row{bytes, 0, forecast.at(collective, bytes)}; }));
}

Plot reviewPlot(const ReviewedRun& run) {
    const auto pointsOf = [&](double ReviewedRun::Row::* us) {
        return mapped(run.rows, [&](const ReviewedRun::Row& row) {
            return pointAt(run.measured.collective, run.plan.ranks, row.bytes, row.*us);
        });
    };
    Plot plot = plotOf(run.measured.collective, run.plan.ranks, run.rows);
    plot.curves.push_back(
        {msg("Calibrated"), {Role::Grid, 2}, 2, Dash::Dotted, pointsOf(&ReviewedRun::Row::calibratedUs)});
    plot.curves.push_back({.name = msg("Measured"),
                           .paint = {Role::Grid, 1},
                           .points = pointsOf(&ReviewedRun::Row::measuredUs),
                           .style = Plot::Style::Crosses});
    return plot;
}

} // namespace clustertune
