#include "forecast/fitting.h"

#include "base/containers.h"
#include <utility>

namespace clustertune {
namespace {

/// From the libraries' own tables and round figures; the runs move them.
constexpr Constants firstGuess{{6, 0.6, 4, 1, 0.97, 1, 3, 5, 1, 0.95, 1, 0.7, 0.8, 0.25, 0.5, 0.02}};

bool isShare(Constant name) {
    return constantNames.of(name).ends_with("_share");
}

/// A factor to be found, as its logarithm, and how far that may be from 0 without good reason.
struct Unknown {
    std::string group;
    Constant name;
    double leeway = 0;
};

/// Hooke and Jeeves's search, since the least of several ways makes kinks that would upset derivatives.
std::vector<double> minimised(size_t count, const std::function<double(const std::vector<double>&)>& cost) {
    constexpr int mostRounds = 400;
    std::vector<double> best(count);
    double least = cost(best);
    std::vector<double> trial = best;
    double step = 0.2;
    for (int round = 0; round < mostRounds && step > 0.002; ++round) {
        const bool leapt = trial != best;
        double now = cost(trial);
        for (double& value : trial) {
            const double from = value;
            for (const double move : {step, -step}) {
                value = from + move;
                if (const double moved = cost(trial); moved < now) {
                    now = moved;
                    break;
                }
                value = from;
            }
        }
        if (now < least - 1e-5) {
            const std::vector<double> before = std::exchange(best, trial);
            std::ranges::transform(best, before, trial.begin(), [](double a, double b) { return 2 * a - b; });
            least = now;
        } else {
            trial = best;
            step /= leapt ? 1 : 2;
        }
    }
    return best;
}

ForecastTable fitted(const ForecastTable& start, const std::vector<Unknown>& unknowns,
                     const std::vector<MeasuredRun>& runs) {
    // A misfit of 2.5% in one run weighs as much as one constant at its leeway.
    constexpr double runWeight = 40;
    const auto tableAt = [&](const std::vector<double>& logarithms) {
        ForecastTable table = start;
        for (size_t position = 0; position < unknowns.size(); ++position)
            table.groups[unknowns[position].group][unknowns[position].name] *= std::exp(logarithms[position]);
        return table;
    };
    const auto groups = mapped(runs, [](const MeasuredRun& run) { return run.basis.groups(); });
    std::vector<std::pair<Constants, double>> last(runs.size(), {{}, -1});
    return tableAt(minimised(unknowns.size(), [&](const std::vector<double>& logarithms) {
        const ForecastTable table = tableAt(logarithms);
        double cost = 0;
        for (size_t run = 0; run < runs.size(); ++run) {
            // Most factors leave most runs alone.
            if (const Constants constants = table.constantsFor(groups[run]);
                last[run].second < 0 || constants.values != last[run].first.values)
                last[run] = {constants, runs[run].misfit(constants)};
            cost += runWeight * last[run].second;
        }
        for (size_t position = 0; position < unknowns.size(); ++position)
            cost += std::pow(logarithms[position] / unknowns[position].leeway, 2) / 2;
        return cost;
    }));
}

std::vector<Unknown> unknownsOf(const std::string& group) {
    const bool ofGpu = group.starts_with("gpu-");
    std::vector<Unknown> unknowns;
    for (const Constant name : constantNames.values())
        if (group == "all" || (name <= Constant::TreeShare && ofGpu == (name <= Constant::OffloadShare)))
            unknowns.push_back({group, name, isShare(name) ? 0.08 : 0.5});
    return unknowns;
}

} // namespace

MeasuredRun::MeasuredRun(ForecastBasis job, Collective test, const BenchmarkTable& table)
    : basis(std::move(job)), collective(test), gpusPerProcess(table.gpusPerProcess) {
    for (const auto& [bytes, times] : table.timesUs)
        if (bytes > 0)
            timesUs.emplace_back(bytes, medianOf(times));
}

std::vector<double> MeasuredRun::residuals(const Constants& constants) const {
    return mapped(timesUs, [&](const auto& row) {
        return std::log(row.second / basis.time(constants, collective, row.first, gpusPerProcess).us);
    });
}

double MeasuredRun::misfit(const Constants& constants) const {
    constexpr size_t mostSizes = 64;
    double sum = 0;
    double weights = 0;
    for (size_t row = 0; row < timesUs.size(); row += 1 + timesUs.size() / mostSizes) {
        const auto& [bytes, us] = timesUs[row];
        const double weight = bytes >= 64 * mebibyte ? 4 : 1;
        // Like the absolute value, so that an outlier has little pull, but smooth at 0.
        sum += weight * std::hypot(std::log(us / basis.time(constants, collective, bytes, gpusPerProcess).us), 0.01);
        weights += weight;
    }
    return weights > 0 ? sum / weights : 0;
}

ForecastTable fitForecastTable(const std::vector<MeasuredRun>& runs) {
    ForecastTable start{{{"all", firstGuess}}};
    std::vector<std::string> groups;
    for (const MeasuredRun& run : runs) {
        append(groups, run.basis.groups());
        start.mostHosts = std::max(start.mostHosts, run.basis.hosts);
    }
    std::vector<Unknown> unknowns;
    for (const std::string& group : distinct(groups))
        append(unknowns, unknownsOf(group));
    return fitted(start, unknowns, runs);
}

Constants refitted(const Constants& start, const std::vector<MeasuredRun>& runs) {
    // The dips of a small job at middle sizes come from the library's changes of protocol, and do not carry over to a
    // large one. So the constants that would follow them stay put, or nearly.
    std::vector<Unknown> unknowns;
    for (const Constant name : constantNames.values())
        if (name <= Constant::PciShare && name != Constant::TreeShare && name != Constant::NetworkRamp)
            unknowns.push_back({"all", name, name == Constant::InsideRamp || isShare(name) ? 0.2 : 0.6});
    const Constants careful = fitted({{{"all", start}}}, unknowns, runs).groups.at("all");
    // But a machine that is slow throughout needs them too.
    constexpr double clearlyBetter = 0.6;
    append(unknowns, std::array{Unknown{"all", Constant::TreeShare}, Unknown{"all", Constant::NetworkRamp}});
    for (Unknown& unknown : unknowns)
        unknown.leeway = 0.8;
    const Constants free = fitted({{{"all", start}}}, unknowns, runs).groups.at("all");
    const auto misfitOf = [&](const Constants& constants) {
        return sumOf(runs, [&](const MeasuredRun& run) { return run.misfit(constants); });
    };
    return misfitOf(free) < clearlyBetter * misfitOf(careful) ? free : careful;
}

} // namespace clustertune
