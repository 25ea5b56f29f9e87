#include "picture/hpl_pictures.h"

#include "base/limits.h"
#include "picture/canvas.h"

namespace clustertune {
namespace {

constexpr double gflopsInTflops = 1000;

/// `shapes` gives the run for each place on the horizontal axis.
void addForecast(Plot& plot, const HplModel& model, const std::map<double, HplShape>& shapes, double planned) {
    const Paint paint{Role::Grid, 0};
    Plot::Curve expected{msg("Predicted"), paint, 2};
    Plot::Curve low{msg("Its range"), paint, 1, Dash::Dashed};
    Plot::Curve high{{}, paint, 1, Dash::Dashed};
    Plot::Curve chosen{.name = msg("This plan"), .paint = paint, .style = Plot::Style::Dots};
    for (const auto& [x, shape] : shapes) {
        const HplEstimate estimate = model.estimate(shape);
        expected.points.push_back({x, estimate.gflops / gflopsInTflops});
        low.points.push_back({x, estimate.lowGflops / gflopsInTflops});
        high.points.push_back({x, estimate.highGflops / gflopsInTflops});
        if (x == planned)
            chosen.points.push_back(expected.points.back());
    }
    append(plot.curves, std::array{expected, low, high, chosen});
}

void addMeasured(Plot& plot, std::vector<Point> points) {
    if (!points.empty())
        plot.curves.push_back({.name = msg("Measured"),
                               .paint = {Role::Grid, 1},
                               .points = std::move(points),
                               .style = Plot::Style::Crosses});
}

} // namespace

Picture drawProcessGrid(const HplPlan& plan, const TextTools& tools) {
    constexpr Grid mostShown{16, 24};
    constexpr Rect first{50, 70, 40, 24};
    Canvas canvas(tools);
    const Grid shown{std::min(plan.grid.p, mostShown.p), std::min(plan.grid.q, mostShown.q)};
    const double width = std::max(520.0, first.x + shown.q * first.width + 16);
    const Message title =
        msg("{grid} ranks, {count} on each node").with("grid", plan.grid.text()).with("count", plan.ranksPerNode());
    canvas.write(title, {16, 18}, Align::Left, {13, true}, width - 32);
    canvas.writeFitted(shown == plan.grid
                           ? msg("Each cell is a rank, with the number of its node.")
                           : msg("The first rows and columns. Each cell is a rank, with the number of its node."),
                       {16, 38}, Align::Left, {10, false, true}, width - 32);
    for (int column = 0; column < shown.q; ++column)
        canvas.write(Message::verbatim("Q" + std::to_string(column)),
                     {first.centreX() + column * first.width, first.y - 9}, Align::Centre, mutedFont, first.width);
    for (int row = 0; row < shown.p; ++row) {
        const double y = first.y + row * first.height;
        canvas.write(Message::verbatim("P" + std::to_string(row)), {first.x - 6, y + first.height / 2}, Align::Right,
                     mutedFont, first.x);
        for (int column = 0; column < shown.q; ++column) {
            const int node = plan.nodeAt(row, column);
            const Rect cell{first.x + column * first.width, y, first.width - 2, first.height - 2};
            canvas.add(Box{cell, {Role::Grid, node}});
            canvas.writeFitted(Message::verbatim(std::to_string(node)), {cell.centreX(), y + cell.height / 2},
                               Align::Centre, {10}, cell.width - 2);
        }
    }
    return std::move(canvas).finish(title, width, first.y + shown.p * first.height + 14);
}

Plot rateBySizePlot(const HplStudy& study) {
    constexpr int steps = 40;
    constexpr double thousand = 1000;
    const HplPlan& plan = *study.plan();
    Plot plot{msg("Rate against N"), {msg("N (thousands)")}, {Message::verbatim("Tflop/s")}};
    std::map<double, HplShape> shapes;
    for (int step = 1; step <= steps; ++step) {
        HplShape shape = plan.shape();
        shape.n = std::max<std::int64_t>(1, plan.n * step / steps);
        shapes[static_cast<double>(shape.n) / thousand] = shape;
    }
    if (study.model)
        addForecast(plot, *study.model, shapes, static_cast<double>(plan.n) / thousand);
    addMeasured(plot,
                mapped(filtered(study.runs, [&](const HplRun& run) { return run.counts() && run.nodes == plan.nodes; }),
                       [](const HplRun& run) {
                           return Point{static_cast<double>(run.n) / thousand, run.gflops / gflopsInTflops};
                       }));
    return plot;
}

Plot rateByNodesPlot(const Node& node, const HplStudy& study, const HplTable& table) {
    const int planned = study.plan()->nodes;
    Plot plot{msg("Rate against node count"), {msg("Nodes")}, {Message::verbatim("Tflop/s")}};
    const auto runs = filtered(study.runs, [](const HplRun& run) { return run.counts() && run.nodes; });
    int most = std::max(8, 2 * planned);
    for (const HplRun& run : runs)
        most = std::max(most, std::min(*run.nodes, limits::nodes));
    std::vector counts{planned, most};
    for (int nodes = 1; nodes < most; nodes *= 2)
        counts.push_back(nodes);
    std::map<double, HplShape> shapes;
    for (const int nodes : counts)
        if (const auto plan = replanned(node, study, nodes, table))
            shapes[nodes] = plan->shape();
    if (study.model)
        addForecast(plot, *study.model, shapes, planned);
    addMeasured(plot, mapped(runs, [](const HplRun& run) {
                    return Point{static_cast<double>(*run.nodes), run.gflops / gflopsInTflops};
                }));
    return plot;
}

} // namespace clustertune
