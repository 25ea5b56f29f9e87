#include "picture/canvas.h"
#include "picture/plot.h"

#include <cmath>

namespace clustertune {
namespace {

constexpr double width = 860;
constexpr double margin = 16;
constexpr Rect area{58, 56, width - 58 - 30, 270};
constexpr Font tickFont{10, false, true};

/// 1, 2 or 5 times a power of ten, such that about five steps reach the top.
double tickStep(double top) {
    const double power = std::pow(10, std::floor(std::log10(top / 5)));
    for (const double factor : {1, 2, 5})
        if (factor * power * 7 >= top)
            return factor * power;
    return 10 * power;
}

struct Axes {
    double firstOctave = 0;
    double lastOctave = 0;
    double step = 0;
    int steps = 0;

    Point place(Point value) const {
        return {area.x + area.width * (std::log2(value.x) - firstOctave) / (lastOctave - firstOctave),
                area.bottom() - area.height * value.y / (step * steps)};
    }
};

Axes axesFor(const Plot& plot) {
    const double top = std::max(1e-6, plot.range().second);
    const std::vector<Bytes> sizes = tuningSizes();
    const double step = tickStep(top);
    return {std::log2(sizes.front()), std::log2(sizes.back()), step, static_cast<int>(std::ceil(top * 1.02 / step))};
}

void drawGrid(Canvas& canvas, const Axes& axes) {
    const Path gridLine{.paint = {Role::Grid}, .width = 1};
    for (int tick = 0; tick <= axes.steps; ++tick) {
        const double y = axes.place({1, tick * axes.step}).y;
        canvas.line({area.x, y}, {area.right(), y}, gridLine);
        canvas.write(Message::verbatim(formatNumber(tick * axes.step, 6)), {area.x - 6, y}, Align::Right, tickFont,
                     area.x - 8);
    }
    for (Bytes size = 16; std::log2(size) <= axes.lastOctave; size *= 4) {
        const double x = axes.place({static_cast<double>(size), 0}).x;
        canvas.line({x, area.y}, {x, area.bottom()}, gridLine);
        canvas.write(Message::verbatim(formatBytes(size)), {x, area.bottom() + 12}, Align::Centre, tickFont, 50);
    }
}

} // namespace

Picture drawPlot(const Plot& plot, const TextTools& tools) {
    Canvas canvas(tools);
    const Axes axes = axesFor(plot);
    canvas.write(plot.title, {margin, 18}, Align::Left, {12, true}, width - 2 * margin);
    canvas.write(plot.yTitle, {margin, area.y - 15}, Align::Left, plainFont, area.width);
    canvas.write(plot.xTitle, {area.centreX(), area.bottom() + 30}, Align::Centre, plainFont, area.width);
    drawGrid(canvas, axes);

    std::vector<LegendEntry> legend;
    for (const Plot::Curve& curve : plot.curves) {
        Path path{axes.place(curve.points.front()), curve.paint, curve.width, curve.dash};
        for (const Point point : curve.points | std::views::drop(1))
            path.lineTo(axes.place(point));
        canvas.add(std::move(path));
        legend.push_back({curve.name, curve.paint, curve.width, curve.dash});
    }
    const double bottom = canvas.legend(legend, {area.x, area.bottom() + 44, area.width});
    return std::move(canvas).finish(plot.title, width, bottom + margin / 2);
}

} // namespace clustertune
