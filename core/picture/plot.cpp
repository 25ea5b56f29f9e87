#include "picture/plot.h"

#include "base/containers.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

Plot::Range rangeOf(const Plot& plot, double Point::* coordinate, Plot::Scale scale) {
    std::vector<double> values;
    for (const Plot::Curve& curve : plot.curves)
        append(values, mapped(curve.points, coordinate));
    if (values.empty())
        return {1, 2};
    const auto [low, high] = std::ranges::minmax(values);
    const double room = 0.06 * (high > low ? high - low : std::max(std::abs(high), 1e-6));
    switch (scale) {
    case Plot::Scale::FromZero: return {0, std::max(1.06 * high, 1e-6)};
    case Plot::Scale::Linear: return {low - room, high + room};
    case Plot::Scale::Logarithmic: return {low / 1.5, high * 1.5};
    case Plot::Scale::MessageSize: break;
    }
    return {low, std::max(high, 2 * low)};
}

} // namespace

Plot::Range Plot::xRange() const {
    return rangeOf(*this, &Point::x, x.scale);
}

Plot::Range Plot::yRange() const {
    return rangeOf(*this, &Point::y, y.scale);
}

TextTable Plot::table(const Translator& translate) const {
    TextTable table{{{msg("Series")}, {x.title, true}, {y.title, true}}};
    std::string name;
    for (const Curve& curve : curves) {
        // A curve without a name belongs to the one before it.
        if (!curve.name.empty())
            name = curve.name.render(translate);

        for (const Point point : curve.points)
            table.rows.push_back({name, fmt::format("{:.10g}", point.x), fmt::format("{:.10g}", point.y)});
    }
    return table;
}

} // namespace clustertune
