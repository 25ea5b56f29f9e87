#include "forecast/measured_tuner.h"

#include "base/containers.h"
#include "collectives/exports/export.h"

namespace clustertune {
namespace {

std::vector<ChoiceSpan> winnersOf(const std::vector<ForcedRun>& runs, Collective collective) {
    std::map<Bytes, std::pair<double, const CollectivePlan*>> fastest;
    std::map<Bytes, int> rivals;
    for (const ForcedRun& run : runs) {
        for (const auto& [bytes, us] : run.measured->timesUs)
            if (++rivals[bytes] == 1 || us < fastest[bytes].first)
                fastest[bytes] = {us, run.plan};
    }
    // A size that only one setting ran has no winner.
    std::erase_if(fastest, [&](const auto& entry) { return rivals[entry.first] < 2; });
    std::vector<ChoiceSpan> spans;
    for (auto size = fastest.begin(); size != fastest.end(); ++size) {
        const auto next = std::next(size);
        const Bytes end = next == fastest.end()
                              ? choiceSpans(*runs.front().plan, collective).back().to
                              : std::clamp(static_cast<Bytes>(std::sqrt(static_cast<double>(size->first) *
                                                                        static_cast<double>(next->first))),
                                           size->first, next->first - 1);
        const auto choice = size->second.second->choose(collective, size->first);
        if (const auto* last = spans.empty() ? nullptr : &spans.back().choice;
            last && *last && choice && (*last)->method() == choice->method() && (*last)->channels == choice->channels)
            spans.back().to = end;
        else
            spans.push_back({spans.empty() ? 0 : spans.back().to + 1, end, choice});
    }
    return spans;
}

} // namespace

std::string measuredTunerFile(const CollectivePlan& plan, const std::vector<ForcedRun>& runs) {
    std::map<Collective, std::vector<ChoiceSpan>> winners;
    for (const Collective collective : collectiveNames.values()) {
        const auto own = filtered(runs, [&](const ForcedRun& run) {
            return run.measured->collective == collective && run.plan->ranks == plan.ranks;
        });
        if (distinct(mapped(own, [](const ForcedRun& run) { return run.plan->settings; })).size() > 1)
            if (auto spans = winnersOf(own, collective); !spans.empty())
                winners[collective] = std::move(spans);
    }
    if (winners.empty())
        throw InputError(msg(
            "A tuner file needs logs of one collective at the same sizes under two or more values of NCCL_ALGO or NCCL_PROTO. Name the files like ring-ll128.log, or run with NCCL_DEBUG=INFO."));
    return tunerFileOf(
        plan,
        "Measured winners for " +
            join(mapped(winners, [](const auto& entry) { return collectiveNames.of(entry.first); }), ", ") +
            "; the library's own choices for the rest.",
        winners);
}

} // namespace clustertune
