#pragma once

#include "collectives/plan.h"
#include "picture/picture.h"

namespace clustertune {

/// Curves over message size, which belongs on a logarithmic axis.
struct Plot {
    struct Curve {
        Message name;
        Paint paint;
        double width = 1.6;
        Dash dash = Dash::Solid;
        std::vector<Point> points;
    };

    Message title;
    Message xTitle;
    Message yTitle;
    std::vector<Curve> curves;
    bool logarithmic = false; ///< The vertical axis too.

    /// The lowest and the highest point of any curve, both 0 without one.
    std::pair<double, double> range() const;
};

enum class Measure : std::uint8_t { Bandwidth, Time };

/// Each algorithm and protocol in the library's model, over a wide band that follows its choice.
/// It has no curves if the collective has no entry or there is a single rank.
Plot modelPlot(const CollectivePlan& plan, Collective collective, Measure measure = Measure::Bandwidth);
/// The choices of another plan, to lay over a plot.
Plot::Curve comparisonCurve(const CollectivePlan& plan, const std::string& nodeName, Collective collective,
                            Measure measure);

/// The colour of an algorithm, the same in every picture.
Paint paintOf(Algorithm algorithm);

/// A plot of bandwidths as shapes. It must have a curve.
Picture drawPlot(const Plot& plot, const TextTools& tools);

} // namespace clustertune
