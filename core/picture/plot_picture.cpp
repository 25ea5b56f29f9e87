#include "base/containers.h"
#include "picture/canvas.h"
#include "picture/plot.h"

#include <cmath>

namespace clustertune {
namespace {

constexpr double width = 860;
constexpr double margin = 16;
constexpr Rect area{66, 56, width - 66 - 30, 270};
constexpr Font tickFont{10, false, true};

struct Ruler {
    Plot::Axis axis;
    Plot::Range range;

    double shareAt(double value) const {
        return axis.logarithmic() ? std::log(value / range.low) / std::log(range.high / range.low)
                                  : (value - range.low) / (range.high - range.low);
    }

    /// About five to ten, at round numbers.
    std::vector<double> ticks() const {
        std::vector<double> values;
        if (axis.logarithmic()) {
            const double forSpan = range.high < 300 * range.low ? 2 : 10;
            const double base = axis.scale == Plot::Scale::MessageSize ? 4 : forSpan;
            for (int power = static_cast<int>(std::ceil(std::log(range.low) / std::log(base)));
                 std::pow(base, power) <= range.high; ++power)
                values.push_back(std::pow(base, power));
            return values;
        }
        const double span = range.high - range.low;
        const double power = std::pow(10, std::floor(std::log10(span / 5)));
        constexpr std::array factors{1, 2, 5, 10};
        const double step =
            power * *std::ranges::find_if(factors, [&](int factor) { return factor * power * 7 >= span; });
        for (auto tick = std::llround(std::ceil(range.low / step)); static_cast<double>(tick) * step <= range.high;
             ++tick)
            values.push_back(static_cast<double>(tick) * step);
        return values;
    }

    Message labelAt(double value) const {
        return Message::verbatim(axis.scale == Plot::Scale::MessageSize ? formatBytes(std::llround(value))
                                                                        : formatNumber(value, 6));
    }
};

void drawGrid(Canvas& canvas, const Ruler& across, const Ruler& up) {
    const Path gridLine{.paint = {Role::Grid}, .width = 1};
    for (const double tick : up.ticks()) {
        const double y = area.bottom() - area.height * up.shareAt(tick);
        canvas.line({area.x, y}, {area.right(), y}, gridLine);
        canvas.writeFitted(up.labelAt(tick), {area.x - 6, y}, Align::Right, tickFont, area.x - 8);
    }
    for (const double tick : across.ticks()) {
        const double x = area.x + area.width * across.shareAt(tick);
        canvas.line({x, area.y}, {x, area.bottom()}, gridLine);
        canvas.writeFitted(across.labelAt(tick), {x, area.bottom() + 12}, Align::Centre, tickFont, 50);
    }
}

void drawCurve(Canvas& canvas, const Plot::Curve& curve, const std::vector<Point>& places) {
    constexpr double radius = 2.5;
    if (curve.style == Plot::Style::Line) {
        Path path{places.front(), curve.paint, curve.width, curve.dash};
        for (const Point place : places | std::views::drop(1))
            path.lineTo(place);
        canvas.add(std::move(path));
        return;
    }
    for (const auto [x, y] : places) {
        if (curve.style == Plot::Style::Dots)
            canvas.add(Box{{x - radius, y - radius, 2 * radius, 2 * radius}, curve.paint});
        else
            for (const double rise : {radius, -radius})
                canvas.line({x - radius, y - rise}, {x + radius, y + rise}, {.paint = curve.paint});
    }
}

} // namespace

Picture drawPlot(const Plot& plot, const TextTools& tools) {
    Canvas canvas(tools);
    const Ruler across{plot.x, plot.xRange()};
    const Ruler up{plot.y, plot.yRange()};
    canvas.write(plot.title, {margin, 18}, Align::Left, {12, true}, width - 2 * margin);
    canvas.write(plot.y.title, {margin, area.y - 15}, Align::Left, plainFont, area.width);
    canvas.write(plot.x.title, {area.centreX(), area.bottom() + 30}, Align::Centre, plainFont, area.width);
    drawGrid(canvas, across, up);

    const auto placeOf = [&](Point point) {
        return Point{area.x + area.width * across.shareAt(point.x), area.bottom() - area.height * up.shareAt(point.y)};
    };
    std::vector<LegendEntry> legend;
    for (const Plot::Curve& curve : plot.curves) {
        if (curve.points.empty())
            continue;
        drawCurve(canvas, curve, mapped(curve.points, placeOf));
        if (!curve.name.empty())
            legend.push_back({curve.name, curve.paint,
                              curve.style == Plot::Style::Line ? std::optional(curve.width) : std::nullopt,
                              curve.dash});
    }
    const double bottom = canvas.legend(legend, {area.x, area.bottom() + 44, area.width});
    return std::move(canvas).finish(plot.title, width, bottom + margin / 2);
}

} // namespace clustertune
