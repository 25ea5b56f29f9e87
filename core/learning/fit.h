#pragma once

#include "base/names.h"
#include "learning/coefficients.h"

namespace clustertune {

/// How a prediction is made and judged.
enum class Score : std::uint8_t {
    /// On the fit's own data, relative to the prediction: what EAR prints.
    TrainingCpi,
    TrainingTime,
    TrainingPower,
    /// With each kernel left out of the fit in turn, relative to the measurement.
    ClockTime,
    Time,
    BoundedTime,
    Power,
    PerCyclePower,
};
inline constexpr Names<Score, 8> scoreNames{{"training_cpi", "training_time", "training_power", "clock_time", "time",
                                             "bounded_time", "power", "per_cycle_power"}};

/// Errors in percent.
class Accuracy {
public:
    void add(Score score, double predicted, double measured);
    void add(const Accuracy& other);
    /// Nothing without a prediction. Leaving a kernel out takes four.
    std::optional<double> mean(Score score) const;
    std::optional<double> worst(Score score) const;

private:
    struct Tally {
        double sum = 0;
        double worst = 0;
        std::int64_t count = 0;
    };
    std::array<Tally, scoreNames.words.size()> m_tallies;
};

struct PairFit {
    struct Prediction {
        int kernel = 0;
        Signature measured;
        Signature fitted;
        std::optional<Signature> leftOut;
    };

    Coefficients coefficients;
    std::vector<Prediction> predictions; ///< For each kernel that ran at both frequencies.
    Accuracy accuracy;
};

struct NodeFit {
    struct Cell {
        Signature mean;
        int runs = 0;
    };

    std::string name;
    std::map<Khz, std::map<int, Cell>, std::greater<>> cells; ///< By frequency and kernel.
    CoefficientTable coefficients;                            ///< Empty if it cannot be fitted.
    Message whyUnfitted;
    Accuracy accuracy;

    std::vector<Khz> frequencies() const;
    const Cell* find(Khz khz, int kernel) const;
    /// The coefficients are not available if fewer than three kernels ran at both.
    PairFit pair(Khz from, Khz to) const;
};

/// As EAR's coeffs_compute does: the means of the repeats, then two regressions for each ordered pair of frequencies.
NodeFit fitNode(const NodeRuns& node);

} // namespace clustertune
