#include "picture/model_plots.h"

#include "collectives/tuning_table.h"

namespace clustertune {
namespace {

/// Sizes at which the library works out no time are left out.
void addPoint(Plot::Curve& curve, const CollectivePlan& plan, Collective collective, Measure measure, Bytes bytes,
              double timeUs) {
    if (std::isfinite(timeUs))
        curve.points.push_back(
            {static_cast<double>(bytes),
             measure == Measure::Time ? timeUs : busGbs(collective, bytes, timeUs, plan.ranks).value_or(0)});
}

/// It follows the curve of the entry that is chosen, which under RCCL need not be the fastest.
Plot::Curve chosenCurve(Plot::Curve curve, const CollectivePlan& plan, Collective collective, Measure measure) {
    for (const Choice& choice : choicesFor(plan, collective)) {
        const auto isChosen = [&](const CostEntry& entry) {
            return entry.collective == collective && entry.method() == choice.method();
        };
        if (const CostEntry* entry = findFirst(plan.costs, isChosen))
            addPoint(curve, plan, collective, measure, choice.bytes, plan.model->timeUs(*entry, choice.bytes));
    }
    return curve;
}

Message axisTitle(const CollectivePlan& plan, Measure measure) {
    if (plan.tuning)
        return measure == Measure::Time ? msg("RCCL's ranking, as time (µs)") : msg("RCCL's ranking, as bus GB/s");
    return measure == Measure::Time ? msg("Predicted time (µs)") : msg("Predicted bus bandwidth (GB/s)");
}

} // namespace

Paint paintOf(Algorithm algorithm) {
    constexpr std::array seriesByAlgorithm{0, 1, 4, 7, 3, 2, 6, 5};
    return {Role::Grid, seriesByAlgorithm[static_cast<size_t>(algorithm)]};
}

Plot modelPlot(const CollectivePlan& plan, Collective collective, Measure measure) {
    Plot plot{msg("{collective} on {ranks} ranks, by the cost model of {library}")
                  .with("collective", collectiveNames.of(collective))
                  .with("ranks", plan.ranks)
                  .with("library", plan.libraryTitle()),
              {msg("Message size"), Plot::Scale::MessageSize},
              {axisTitle(plan, measure), measure == Measure::Time ? Plot::Scale::Logarithmic : Plot::Scale::FromZero}};
    plot.curves.push_back(chosenCurve({msg("Chosen"), {Role::Highlight}, 8}, plan, collective, measure));

    // The colour tells the algorithm and the dashes tell the protocol.
    constexpr std::array dashes{Dash::Dotted, Dash::Dashed, Dash::Solid};
    const std::vector<Bytes> sizes = tuningSizes();
    for (const CostEntry& entry : plan.costs) {
        if (entry.collective != collective)
            continue;
        Plot::Curve& curve = plot.curves.emplace_back(Plot::Curve{.name = Message::verbatim(entry.method().name()),
                                                                  .paint = paintOf(entry.algorithm),
                                                                  .dash = dashes[static_cast<size_t>(entry.protocol)]});
        for (size_t position = 0; position < sizes.size(); ++position)
            addPoint(curve, plan, collective, measure, sizes[position], entry.timesUs[position]);
    }
    std::erase_if(plot.curves, [](const Plot::Curve& curve) { return curve.points.empty(); });
    return plot;
}

Plot::Curve comparisonCurve(const CollectivePlan& plan, const std::string& nodeName, Collective collective,
                            Measure measure) {
    const Message name = msg("Kept: {count} x {node}").with("count", plan.hosts).with("node", excerpt(nodeName));
    const std::string settings =
        join(mapped(plan.settings, [](const auto& entry) { return entry.first + "=" + entry.second; }), " ");
    return chosenCurve(
        {Message::joined({name, Message::verbatim(excerpt(settings))}, ", "), {Role::PciLink}, 3, Dash::Dashed}, plan,
        collective, measure);
}

} // namespace clustertune
