#pragma once

#include <array>
#include <vector>

namespace clustertune {

/// Least squares for y = a x1 + b x2 + c. A variable that adds nothing, such as a TPI of 0 throughout, gets 0.
struct Regression {
    struct Sample {
        double x1 = 0;
        double x2 = 0;
        double y = 0;
    };

    static Regression of(const std::vector<Sample>& samples);

    std::array<double, 3> factors{};
    std::vector<double> leftOut; ///< For each sample, what a fit on the others predicts.
};

} // namespace clustertune
