#include "learning/regression.h"

#include <Eigen/QR>

namespace clustertune {
namespace {

struct Solution {
    Eigen::Vector3d factors;
    Eigen::VectorXd leverage;
};

Eigen::Vector3d rowOf(const Regression::Sample& sample) {
    return {sample.x1, sample.x2, 1};
}

Solution solve(const std::vector<Regression::Sample>& samples) {
    Eigen::MatrixXd design(samples.size(), 3);
    Eigen::VectorXd values(samples.size());
    for (Eigen::Index row = 0; const Regression::Sample& sample : samples) {
        design.row(row) = rowOf(sample);
        values[row++] = sample.y;
    }
    // Watts and bytes per instruction are orders of magnitude apart, which must not decide the rank.
    Eigen::Vector3d scale;
    for (int column = 0; column < 3; ++column) {
        const double norm = design.col(column).norm();
        scale[column] = norm > 0 ? 1 / norm : 0;
        design.col(column) *= scale[column];
    }
    Eigen::CompleteOrthogonalDecomposition<Eigen::MatrixXd> decomposition;
    decomposition.setThreshold(1e-12);
    // A whole pseudo-inverse would take memory by the square of the samples; this takes three columns.
    const Eigen::MatrixXd transposedInverse =
        decomposition.compute(design.transpose()).solve(Eigen::MatrixXd::Identity(3, 3));
    return {transposedInverse.transpose().lazyProduct(values).cwiseProduct(scale),
            design.cwiseProduct(transposedInverse).rowwise().sum()};
}

} // namespace

Regression Regression::of(const std::vector<Sample>& samples) {
    const Solution all = solve(samples);
    Regression result{{all.factors[0], all.factors[1], all.factors[2]}};
    for (Eigen::Index row = 0; const Sample& sample : samples) {
        // Leaving a sample out stretches its residual by 1 / (1 - leverage), unless it alone carries a variable.
        if (const double rest = 1 - all.leverage[row]; rest > 1e-6) {
            result.leftOut.push_back(sample.y - (sample.y - rowOf(sample).dot(all.factors)) / rest);
        } else {
            std::vector<Sample> others = samples;
            others.erase(others.begin() + row);
            result.leftOut.push_back(rowOf(sample).dot(solve(others).factors));
        }
        ++row;
    }
    return result;
}

} // namespace clustertune
