#include "picture/winner_map.h"

#include "collectives/tuning_table.h"
#include "picture/canvas.h"
#include "picture/model_plots.h"

#include <set>

namespace clustertune {
namespace {

constexpr double margin = 16;
constexpr double left = 76;
constexpr double top = 58;
constexpr double cellWidth = 28;
constexpr double rowHeight = 24;
constexpr Font tickFont{10, false, true};

double edgeOf(Bytes size) {
    return left + cellWidth * std::log2(static_cast<double>(size) / static_cast<double>(tuningSizes().front()));
}

/// A box for each run of sizes with one winner. Its colour tells the algorithm, so a narrow one names just the
/// protocol.
void drawRow(Canvas& canvas, const std::vector<Choice>& choices, double y) {
    for (auto first = choices.begin(); first != choices.end();) {
        const auto end = std::find_if(first, choices.end(),
                                      [&](const Choice& choice) { return choice.method() != first->method(); });
        const Rect run{edgeOf(first->bytes), y, edgeOf(2 * (end - 1)->bytes) - edgeOf(first->bytes) - 1.5,
                       rowHeight - 1.5};
        const Message whole = Message::verbatim(first->method().name());
        canvas.add(Box{run, paintOf(first->algorithm)});
        canvas.writeFitted(
            canvas.widthOf(whole, {10}) < run.width - 4 ? whole : Message::verbatim(protocolNames.of(first->protocol)),
            {run.centreX(), y + run.height / 2}, Align::Centre, {10}, run.width - 2);
        first = end;
    }
}

} // namespace

Picture drawWinnerMap(const std::vector<CollectivePlan>& plans, Collective collective, int hosts,
                      const TextTools& tools) {
    Canvas canvas(tools);
    const double right = edgeOf(2 * tuningSizes().back());
    const Message title = msg("What {library} chooses for {collective}")
                              .with("library", plans.empty() ? std::string() : plans.front().libraryTitle())
                              .with("collective", collectiveNames.of(collective));
    canvas.write(title, {margin, 20}, Align::Left, {13, true}, right - margin);
    canvas.write(msg("Nodes"), {left - 8, top - 10}, Align::Right, plainFont, left - 10);

    double y = top;
    std::set<Algorithm> algorithms;
    for (const CollectivePlan& plan : plans) {
        const std::vector<Choice> choices = plan.ranks > 1 ? choicesFor(plan, collective) : std::vector<Choice>();
        const bool current = plan.hosts == hosts;
        canvas.writeFitted(Message::verbatim((current ? "\u25b8 " : "") + std::to_string(plan.hosts)),
                           {left - 8, y + rowHeight / 2}, Align::Right, {11, current, !current}, left - 10);
        drawRow(canvas, choices, y);
        for (const Choice& choice : choices)
            algorithms.insert(choice.algorithm);
        y += rowHeight;
    }
    for (Bytes size = 16; size <= tuningSizes().back(); size *= 4)
        canvas.write(Message::verbatim(formatBytes(size)), {edgeOf(size) + cellWidth / 2, y + 10}, Align::Centre,
                     tickFont, 2 * cellWidth);
    canvas.write(msg("Message size"), {(left + right) / 2, y + 28}, Align::Centre, plainFont, right);
    const auto entryOf = [](Algorithm algorithm) {
        return LegendEntry{Message::verbatim(algorithmNames.of(algorithm)), paintOf(algorithm)};
    };
    const double bottom = canvas.legend(mapped(algorithms, entryOf), {left, y + 40, right - left});
    return std::move(canvas).finish(title, right + margin, bottom + margin);
}

} // namespace clustertune
