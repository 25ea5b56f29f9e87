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

    /// The highest point of any curve.
    double peak() const;
};

/// The predicted bus bandwidth of each algorithm and protocol, over a wide band that follows the library's choice.
/// It has no curves if the collective has no entry or there is a single rank.
Plot bandwidthPlot(const CollectivePlan& plan, Collective collective);

/// The plot as shapes. It must have a curve.
Picture drawPlot(const Plot& plot, const TextTools& tools);

} // namespace clustertune
