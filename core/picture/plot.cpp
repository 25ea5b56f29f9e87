#include "picture/plot.h"

#include "collectives/tuning_table.h"

namespace clustertune {

double Plot::peak() const {
    double highest = 0;
    for (const Curve& curve : curves)
        for (const Point point : curve.points)
            highest = std::max(highest, point.y);
    return highest;
}

Plot bandwidthPlot(const CollectivePlan& plan, Collective collective) {
    Plot plot{msg("{collective} on {ranks} ranks, by the cost model of {library}")
                  .with("collective", collectiveNames.of(collective))
                  .with("ranks", plan.ranks)
                  .with("library", plan.libraryTitle()),
              msg("Message size"), msg("Predicted bus bandwidth (GB/s)")};
    const auto pointAt = [&](Bytes bytes, double timeUs) {
        return Point{static_cast<double>(bytes), busGbs(collective, bytes, timeUs, plan.ranks).value_or(0)};
    };
    const std::vector<Choice> choices = choicesFor(plan, collective);
    if (plan.costs.empty() || choices.empty())
        return plot;
    plot.curves.push_back({msg("Chosen"), {Role::Highlight}, 8, Dash::Solid, mapped(choices, [&](const Choice& choice) {
                               return pointAt(choice.bytes, choice.timeUs);
                           })});

    // The colour tells the algorithm and the dashes tell the protocol.
    constexpr std::array seriesByAlgorithm{0, 1, 4, 7, 3, 2, 6};
    constexpr std::array dashes{Dash::Dotted, Dash::Dashed, Dash::Solid};
    const std::vector<Bytes> sizes = tuningSizes();
    for (const CostEntry& entry : plan.costs) {
        if (entry.collective != collective)
            continue;
        Plot::Curve& curve = plot.curves.emplace_back(
            Plot::Curve{.name = Message::verbatim(entry.method().name()),
                        .paint = {Role::Grid, seriesByAlgorithm[static_cast<size_t>(entry.algorithm)]},
                        .dash = dashes[static_cast<size_t>(entry.protocol)]});
        for (size_t position = 0; position < sizes.size(); ++position)
            curve.points.push_back(pointAt(sizes[position], entry.timesUs[position]));
    }
    return plot;
}

} // namespace clustertune
