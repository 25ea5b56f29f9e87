#include "collectives/explanation.h"

#include "topology/details.h"

#include <fmt/format.h>
#include <limits>

namespace clustertune {
namespace {

class SpanFinder {
public:
    SpanFinder(const CollectivePlan& plan, Collective collective) : m_plan(plan), m_collective(collective) {}

    std::vector<ChoiceSpan> find() && {
        // Times are straight lines between the powers of two, but for a step at which a ring's plateau starts. So a
        // choice that holds at both ends of a small part of such a stretch holds throughout.
        constexpr Bytes settled = Bytes{1} << 44U;
        m_spans.push_back({0, 0, at(0)});
        for (Bytes octave = 1; octave < settled; octave *= 2) {
            const Bytes step = std::max<Bytes>(octave / 8, 1);
            extendTo(octave);
            for (Bytes end = octave + step; end <= 2 * octave; end += step)
                extendTo(end - 1);
        }
        m_spans.back().to = std::numeric_limits<Bytes>::max();
        return std::move(m_spans);
    }

private:
    std::optional<Choice> at(Bytes bytes) const { return m_plan.choose(m_collective, bytes); }

    bool goesOnAt(Bytes bytes) const {
        const auto keyOf = [](const std::optional<Choice>& choice) {
            return choice ? std::optional(std::pair(choice->method(), choice->channels)) : std::nullopt;
        };
        return keyOf(at(bytes)) == keyOf(m_spans.back().choice);
    }

    void extendTo(Bytes end) {
        while (!goesOnAt(end)) {
            Bytes last = m_spans.back().to;
            for (Bytes other = end; other - last > 1;) {
                const Bytes middle = last + (other - last) / 2;
                (goesOnAt(middle) ? last : other) = middle;
            }
            m_spans.back().to = last;
            m_spans.push_back({last + 1, last + 1, at(last + 1)});
        }
        m_spans.back().to = end;
    }

    const CollectivePlan& m_plan;
    Collective m_collective;
    std::vector<ChoiceSpan> m_spans;
};

Message reachOf(const Explanation& explanation) {
    const std::vector<Crossover>& all = explanation.crossovers;
    const auto above = std::ranges::upper_bound(all, explanation.bytes, {}, &Crossover::bytes);
    const auto told = [](Message text, Bytes bytes, Method method) {
        return std::move(text).with("size", formatBytes(bytes)).with("method", method.name());
    };
    if (all.empty())
        return msg("It is chosen at every size.");
    return Message::joined(
        {above == all.begin() ? Message()
                              : told(msg("Below {size} it is {method}."), (above - 1)->bytes, (above - 1)->before),
         above == all.end() ? Message() : told(msg("From {size} on it is {method}."), above->bytes, above->after)},
        " ");
}

Message kindOf(const Node& node, LinkKind kind) {
    switch (kind) {
    case LinkKind::GpuLink: return Message::verbatim(gpuLinkName(node.gpus[node.jobGpus().front()].maker));
    case LinkKind::C2c: return msg("C2C");
    case LinkKind::CpuToCpu: return msg("The CPU link");
    default: return msg("PCI");
    }
}

} // namespace

std::vector<ChoiceSpan> choiceSpans(const CollectivePlan& plan, Collective collective) {
    return SpanFinder(plan, collective).find();
}

std::vector<Crossover> crossovers(const CollectivePlan& plan, Collective collective) {
    const std::vector<Bytes> sizes = tuningSizes();
    const std::vector<ChoiceSpan> spans = choiceSpans(plan, collective);
    std::vector<Crossover> found;
    for (size_t position = 1; position < spans.size(); ++position) {
        const auto& before = spans[position - 1].choice;
        const auto& [from, to, after] = spans[position];
        if (before && after && before->method() != after->method() && from > sizes.front() && from <= sizes.back())
            found.push_back({from, before->method(), after->method()});
    }
    return found;
}

const Standing* Explanation::runnerUp() const {
    return findFirst(
        standings, [&](const Standing& one) { return winner && one.whyOff.empty() && one.method != winner->method(); });
}

Explanation explain(const CollectivePlan& plan, Collective collective, Bytes bytes) {
    Explanation explanation{collective, bytes, plan.choose(collective, bytes), {}, crossovers(plan, collective)};
    for (const CostEntry& entry : plan.costs) {
        if (entry.collective != collective)
            continue;
        const double time = plan.model->timeUs(entry, bytes);
        explanation.standings.push_back(
            std::isfinite(time)
                ? Standing{entry.method(), time, entry.whyNeverChosen}
                : Standing{entry.method(), std::nullopt, msg("The tuning table rules it out at this size.")});
    }
    std::ranges::stable_sort(explanation.standings, {}, [](const Standing& one) {
        return std::pair(!one.whyOff.empty(), static_cast<float>(one.timeUs.value_or(0)));
    });
    for (const OffEntry& entry : plan.off)
        if (entry.collective == collective)
            explanation.standings.push_back({entry.method, std::nullopt, entry.why});
    return explanation;
}

Message summaryOf(const Explanation& explanation) {
    const auto& winner = explanation.winner;
    const Message subject = msg("{collective} of {size}")
                                .with("collective", collectiveNames.of(explanation.collective))
                                .with("size", formatBytes(explanation.bytes));
    if (!winner)
        return msg("No algorithm is left for {subject}.").with("subject", subject);
    Message why = winner->rule;
    if (const Standing* second = explanation.runnerUp(); second && why.empty())
        why = msg("The runner-up, {method}, takes {percent}% longer in the model.")
                  .with("method", second->method.name())
                  .with("percent", 100 * (second->timeUs.value_or(0) / winner->timeUs - 1));
    return Message::joined({msg("{subject} runs as {method}; channels: {count}.")
                                .with("subject", subject)
                                .with("method", winner->method().name())
                                .with("count", winner->channels),
                            why, reachOf(explanation)},
                           " ");
}

TextTable standingsTable(const Explanation& explanation, const Translator& translate) {
    TextTable table{{{msg("Entry")}, {msg("Model µs"), true}, {msg("Standing")}}};
    for (const Standing& one : explanation.standings) {
        Message remark = one.whyOff.empty() ? Message() : msg("Off. {why}").with("why", one.whyOff);
        if (explanation.winner && one.method == explanation.winner->method())
            remark = msg("Chosen");
        else if (&one == explanation.runnerUp())
            remark = explanation.winner->cheapest == one.method ? msg("Cheapest, but overruled") : msg("Runner-up");
        table.rows.push_back(
            {one.method.name(), one.timeUs ? fmt::format("{:.1f}", *one.timeUs) : "", remark.render(translate)});
    }
    return table;
}

Message titleOf(const Node& node, const LinkLoad& load) {
    if (load.kind == LinkKind::Port)
        return (load.inward ? msg("The port into {device}") : msg("The port out of {device}"))
            .with("device", titleOf(node, load.from));
    return msg("{link} from {from} to {to}")
        .with("link", kindOf(node, load.kind))
        .with("from", titleOf(node, load.from))
        .with("to", titleOf(node, load.to));
}

TextTable loadsTable(const Node& node, const std::vector<LinkLoad>& loads, const Translator& translate) {
    TextTable table{{{msg("Link")}, {msg("GB/s"), true}, {msg("Capacity"), true}, {msg("Full, %"), true}}};
    for (const LinkLoad& load : loads)
        table.rows.push_back({titleOf(node, load).render(translate), formatNumber(load.gbs, 2),
                              formatNumber(load.capacityGbs, 2), formatNumber(100 * load.fullness(), 0)});
    return table;
}

Message whatLimits(const CollectivePlan& plan, const Node& node, const ChannelGraph& graph) {
    if (graph.stopReason == StopReason::NotSearched)
        return msg("The speed is nominal: RCCL divides the busiest GPU's links among the channels, whatever fits.");
    const std::vector<LinkLoad> loads = loadsOf(*plan.links, graph);
    if (loads.empty())
        return msg("It uses no link.");
    const LinkLoad& fullest = loads.front();
    const auto alike = std::ranges::count_if(
        loads, [&](const LinkLoad& load) { return load.fullness() > fullest.fullness() - 0.001; });
    const Message link = (alike > 1 ? msg("{link} with {load} of {capacity} GB/s, one of {count} such links")
                                    : msg("{link} with {load} of {capacity} GB/s"))
                             .with("link", titleOf(node, fullest))
                             .with("load", fullest.gbs)
                             .with("capacity", fullest.capacityGbs)
                             .with("count", alike);
    return (fullest.isFull()
                ? msg("Full: {link}.")
                : msg("No link is full; the library's speeds, counts or steps ran out first. Fullest: {link}."))
        .with("link", link);
}

} // namespace clustertune
