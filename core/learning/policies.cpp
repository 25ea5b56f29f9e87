#include "learning/policies.h"

#include "base/containers.h"

namespace clustertune {
namespace {

Khz pickMinEnergy(const std::map<Khz, Signature>& projected, Khz start, double penalty) {
    Khz best = start;
    for (const auto& [khz, one] : projected)
        if (one.seconds < projected.at(start).seconds * (1 + penalty) && one.joules() < projected.at(best).joules())
            best = khz;
    return best;
}

Khz pickMinTime(const std::map<Khz, Signature>& projected, Khz start, double gain) {
    Khz best = start;
    for (const auto& [khz, one] : projected)
        if (khz > start && 1 - one.seconds / projected.at(best).seconds >=
                               gain * static_cast<double>(khz - best) / static_cast<double>(best))
            best = khz;
    return best;
}

Khz startOf(const NodeFit& node, EnergyPolicy policy, const std::optional<double>& wantedGhz) {
    const std::vector<Khz> all = node.frequencies();
    if (wantedGhz)
        return std::ranges::min(all, {},
                                [&](Khz khz) { return std::abs(static_cast<double>(khz) - *wantedGhz * 1e6); });
    return policy == EnergyPolicy::MinEnergy ? all.front() : all[std::min<size_t>(3, all.size() - 1)];
}

} // namespace

std::vector<PolicyPick> previewPolicies(const NodeFit& node, const LearningOptions& options) {
    std::vector<PolicyPick> picks;
    if (node.coefficients.empty())
        return picks;
    for (const EnergyPolicy policy : energyPolicyNames.values()) {
        const Khz start = startOf(node, policy, options.defaultGhz);
        for (const auto& [kernel, cell] : node.cells.at(start)) {
            std::map<Khz, Signature> projected;
            for (const Khz khz : node.frequencies())
                projected[khz] = findCoefficients(node.coefficients, start, khz)->project(cell.mean);
            const Khz picked = policy == EnergyPolicy::MinEnergy ? pickMinEnergy(projected, start, options.penalty)
                                                                 : pickMinTime(projected, start, options.gain);
            picks.push_back({policy, kernel, start, picked, 100 * (1 - projected[picked].joules() / cell.mean.joules()),
                             100 * (projected[picked].seconds / cell.mean.seconds - 1)});
            if (const NodeFit::Cell* measured = node.find(picked, kernel))
                picks.back().measuredEnergySaved = 100 * (1 - measured->mean.joules() / cell.mean.joules());
        }
    }
    return picks;
}

} // namespace clustertune
