#include "learning/fit.h"

#include "base/containers.h"
#include "base/limits.h"
#include "learning/regression.h"

namespace clustertune {
namespace {

constexpr size_t fewestKernels = 3;

struct Sample {
    Signature from;
    Signature to;
};

Regression regress(const std::vector<Sample>& samples, double Signature::* value, bool perCycle = false) {
    return Regression::of(mapped(samples, [&](const Sample& one) {
        return Regression::Sample{one.from.*value, one.from.tpi / (perCycle ? one.from.cpi : 1), one.to.*value};
    }));
}

void judge(PairFit& fit, const std::vector<Sample>& samples, const Regression& power, const Regression& cpi) {
    const double slowdown = static_cast<double>(fit.coefficients.from) / static_cast<double>(fit.coefficients.to);
    const bool enough = samples.size() > fewestKernels;
    const Regression perCycle = enough ? regress(samples, &Signature::watts, true) : Regression();
    for (size_t position = 0; position < samples.size(); ++position) {
        const auto& [from, to] = samples[position];
        PairFit::Prediction& prediction = fit.predictions[position];
        prediction.fitted = fit.coefficients.project(from);
        fit.accuracy.add(Score::TrainingCpi, prediction.fitted.cpi, to.cpi);
        fit.accuracy.add(Score::TrainingTime, prediction.fitted.seconds, to.seconds);
        fit.accuracy.add(Score::TrainingPower, prediction.fitted.watts, to.watts);
        if (!enough)
            continue;
        const double ratio = cpi.leftOut[position] / from.cpi * slowdown;
        prediction.leftOut = {from.seconds * ratio, cpi.leftOut[position], from.tpi, power.leftOut[position]};
        fit.accuracy.add(Score::ClockTime, from.seconds * slowdown, to.seconds);
        fit.accuracy.add(Score::Time, from.seconds * ratio, to.seconds);
        // A slower clock cannot speed a code up, nor slow it by more than the ratio of the clocks.
        fit.accuracy.add(Score::BoundedTime,
                         from.seconds * std::clamp(ratio, std::min(1.0, slowdown), std::max(1.0, slowdown)),
                         to.seconds);
        fit.accuracy.add(Score::Power, power.leftOut[position], to.watts);
        fit.accuracy.add(Score::PerCyclePower, perCycle.leftOut[position], to.watts);
    }
}

void average(NodeFit& fit, const NodeRuns& node) {
    constexpr std::array values{&Signature::seconds, &Signature::cpi, &Signature::tpi, &Signature::watts};
    for (const LearningRun& run : node.runs) {
        if (run.drop != Drop::Kept)
            continue;
        NodeFit::Cell& cell = fit.cells[run.khz][run.kernel];
        ++cell.runs;
        for (const auto value : values)
            cell.mean.*value += (run.signature.*value - cell.mean.*value) / cell.runs;
    }
}

Message whyNot(const NodeFit& fit) {
    if (fit.cells.size() < 2)
        return msg("Frequencies with usable runs: {count}. A fit needs two.").with("count", fit.cells.size());
    if (fit.cells.size() > limits::pStates)
        return msg("It has more frequencies than the limit of {limit}.").with("limit", limits::pStates);
    for (const auto& [khz, kernels] : fit.cells)
        if (kernels.size() < fewestKernels)
            return msg("Too few kernels at {ghz} GHz: {count}. A fit needs three at each frequency.")
                .with("ghz", formatGhz(khz))
                .with("count", kernels.size());
    return {};
}

} // namespace

void Accuracy::add(Score score, double predicted, double measured) {
    const double error =
        100 * std::abs(1 - (score <= Score::TrainingPower ? measured / predicted : predicted / measured));
    Tally& tally = m_tallies[static_cast<size_t>(score)];
    tally = {tally.sum + error, std::max(tally.worst, error), tally.count + 1};
}

void Accuracy::add(const Accuracy& other) {
    std::ranges::transform(m_tallies, other.m_tallies, m_tallies.begin(), [](const Tally& a, const Tally& b) {
        return Tally{a.sum + b.sum, std::max(a.worst, b.worst), a.count + b.count};
    });
}

std::optional<double> Accuracy::mean(Score score) const {
    const Tally& tally = m_tallies[static_cast<size_t>(score)];
    return tally.count > 0 ? std::optional(tally.sum / static_cast<double>(tally.count)) : std::nullopt;
}

std::optional<double> Accuracy::worst(Score score) const {
    return mean(score) ? std::optional(m_tallies[static_cast<size_t>(score)].worst) : std::nullopt;
}

std::vector<Khz> NodeFit::frequencies() const {
    return toVector(cells | std::views::keys);
}

const NodeFit::Cell* NodeFit::find(Khz khz, int kernel) const {
    return cells.contains(khz) && cells.at(khz).contains(kernel) ? &cells.at(khz).at(kernel) : nullptr;
}

PairFit NodeFit::pair(Khz from, Khz to) const {
    if (from == to)
        return {{from, to, 1, 0, {1, 0, 0, 1, 0, 0}}};
    PairFit fit{{from, to}};
    std::vector<Sample> samples;
    for (const auto& [kernel, cell] : cells.at(from)) {
        if (const Cell* other = find(to, kernel)) {
            samples.push_back({cell.mean, other->mean});
            fit.predictions.push_back({kernel, other->mean});
        }
    }
    if (samples.size() < fewestKernels)
        return {{from, to}};
    const Regression power = regress(samples, &Signature::watts);
    const Regression cpi = regress(samples, &Signature::cpi);
    fit.coefficients.available = 1;
    std::ranges::copy(cpi.factors, std::ranges::copy(power.factors, fit.coefficients.values.begin()).out);
    judge(fit, samples, power, cpi);
    return fit;
}

NodeFit fitNode(const NodeRuns& node) {
    NodeFit fit{node.name};
    average(fit, node);
    fit.whyUnfitted = whyNot(fit);
    if (!fit.whyUnfitted.empty())
        return fit;
    for (const Khz from : fit.frequencies()) {
        for (const Khz to : fit.frequencies()) {
            const PairFit pair = fit.pair(from, to);
            if (pair.coefficients.available == 0)
                return {fit.name,
                        fit.cells,
                        {},
                        msg("Too few kernels ran at both {from} and {to} GHz under one name. A fit needs three.")
                            .with("from", formatGhz(from))
                            .with("to", formatGhz(to))};
            fit.coefficients.push_back(pair.coefficients);
            fit.accuracy.add(pair.accuracy);
        }
    }
    return fit;
}

} // namespace clustertune
