#pragma once

#include "base/text_table.h"
#include "picture/picture.h"

namespace clustertune {

struct Plot {
    enum class Scale : std::uint8_t {
        FromZero,
        Linear, ///< Just around the values.
        Logarithmic,
        MessageSize, ///< Logarithmic too.
    };
    struct Axis {
        Message title;
        Scale scale = Scale::FromZero;

        bool logarithmic() const { return scale >= Scale::Logarithmic; }
    };
    enum class Style : std::uint8_t { Line, Dots, Crosses };
    struct Curve {
        Message name; ///< Without one it is left out of the legend.
        Paint paint;
        double width = 1.6;
        Dash dash = Dash::Solid;
        std::vector<Point> points;
        Style style = Style::Line;
        std::vector<size_t> items; ///< What each point stands for, if it can be clicked.
    };
    struct Range {
        double low = 0;
        double high = 1;
    };

    Message title;
    Axis x;
    Axis y;
    std::vector<Curve> curves;

    /// What the axes span: all points, and some room.
    Range xRange() const;
    Range yRange() const;
    /// A row for each point.
    TextTable table(const Translator& translate = {}) const;
};

Picture drawPlot(const Plot& plot, const TextTools& tools);

} // namespace clustertune
