#include "collectives/rccl/channels.h"

namespace clustertune::rccl {
namespace {

constexpr int mostAcrossNodes = 64;

int multiplierOf(const Job& job, const DomainRoutes& routes, int rings) {
    if (job.isA("gfx906"))
        return job.nodes == 1 && allWithinHops(routes, 2) ? 4 : 2;
    if (job.isA("gfx908") || job.isA("gfx90a"))
        return job.isA("gfx90a") && job.nodes == 1 ? 4 : std::max(2, 4 / rings);
    if (job.simulator || !job.isRecent())
        return 2;
    if (job.isA("gfx950"))
        return 4;
    constexpr int unitsOfMi300a = 228;
    if (job.nodes > 1 && (job.firstGpu().unifiedMemory || job.firstGpu().computeUnits == unitsOfMi300a))
        return 6;
    if (job.ranks() == 2)
        return 16;
    return job.ranks() == 4 ? 4 : 2;
}

int ceilingOf(const Job& job) {
    constexpr int most = 128;
    const int ceiling = job.isRecent() ? std::clamp(job.firstGpu().computeUnits.value_or(most), 1, most) : 32;
    return job.nodes > 1 ? std::min(ceiling, mostAcrossNodes) : ceiling;
}

} // namespace

ChannelCount countChannels(const Job& job, const DomainRoutes& routes, int rings, int perGraph,
                           std::optional<int> multiplier) {
    const Settings& settings = job.settings;
    const int ceiling = ceilingOf(job);
    const int allowed = std::clamp(settings.maxChannels.value_or(ceiling), 1, ceiling);
    const int doubled = std::min({2 * perGraph <= ceiling ? 2 * perGraph : perGraph, allowed, settings.maxCtas});
    const int multiplied =
        perGraph * std::min(multiplier.value_or(multiplierOf(job, routes, rings)), allowed / perGraph);

    const int askable = job.ranks() < 8 ? std::min(ceiling, mostAcrossNodes) : ceiling;
    const int asked =
        std::min(settings.minChannels.value_or(2), job.nodes > 1 ? mostAcrossNodes : Variables::anyNumber);
    const bool ignored = asked > askable;
    return {std::max({ignored ? 2 : asked, doubled, multiplied, std::min(settings.minCtas, ceiling)}), askable,
            ignored && settings.minChannels};
}

} // namespace clustertune::rccl
