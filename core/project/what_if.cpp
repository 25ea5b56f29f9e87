#include "project/what_if.h"

#include "collectives/tuning_table.h"
#include "topology/details.h"
#include "topology/what_if/edit.h"

#include <set>

namespace clustertune {
namespace {

template <typename Number>
Message numberText(Number number) {
    return Message::verbatim(std::to_string(number));
}

Message rankCount(const Layout& layout) {
    return numberText(layout.ranks.count());
}

Message coresOfEachRank(const Layout& layout) {
    return layout.ranks.front().cores.empty() ? msg("unknown") : numberText(layout.ranks.front().cores.size());
}

Message portsInUse(const Layout& layout) {
    std::set<PortId> ports;
    for (const Placement& placement : layout.ranks)
        ports.insert(placement.ports.begin(), placement.ports.end());
    return numberText(ports.size());
}

Message ringText(const CollectivesResult& result) {
    if (!result.plan)
        return msg("none");
    const ChannelGraph& ring = result.plan->graphs.at(GraphKind::Ring);
    const double each = toGbs(result.plan->nodes() > 1 ? ring.shape.inter : ring.shape.intra);
    return (result.plan->isNominal() ? msg("{count} x {each} = {all} GB/s, nominal")
                                     : msg("{count} x {each} = {all} GB/s"))
        .with("count", ring.count())
        .with("each", each)
        .with("all", ring.count() * each);
}

Message largestAllReduce(const CollectivesResult& result) {
    const auto choices = result.plan ? choicesFor(*result.plan, Collective::AllReduce) : std::vector<Choice>();
    if (choices.empty())
        return msg("none");
    const Choice& choice = choices.back();
    if (result.plan->tuning) // RCCL's times are no forecast.
        return Message::verbatim(choice.method().name());
    return msg("{time} ms, {entry}").with("time", choice.timeUs / 1000).with("entry", choice.method().name());
}

Message hplProblem(const HplResult& result) {
    if (!result.plan)
        return msg("none");
    return msg("N = {n} on {p} x {q}")
        .with("n", result.plan->n)
        .with("p", result.plan->grid.p)
        .with("q", result.plan->grid.q);
}

Message faultCodes(const Evaluation& evaluation) {
    std::vector<std::string> codes;
    for (const Finding& finding : evaluation.findings())
        if (finding.severity != Severity::Note)
            appendIfNew(codes, finding.code);
    return codes.empty() ? msg("none") : Message::verbatim(join(codes, ", "));
}

} // namespace

std::vector<Difference> whatIfEffects(const Evaluation& evaluation) {
    if (!evaluation.before)
        return {};
    const Evaluation& before = *evaluation.before;
    std::vector<Difference> effects =
        changesBetween(*before.node, *evaluation.node, matchAcrossEdits(*before.node, *evaluation.node));
    const auto add = [&](Message what, auto stage, auto figure) {
        if (evaluation.*stage)
            effects.push_back({std::move(what), figure(*(before.*stage)), figure(*(evaluation.*stage))});
    };
    add(msg("Ranks on each node"), &Evaluation::layout, rankCount);
    add(msg("Cores of each rank"), &Evaluation::layout, coresOfEachRank);
    add(msg("Ports that ranks use"), &Evaluation::layout, portsInUse);
    add(msg("Rings (predicted)"), &Evaluation::collectives, ringText);
    add(msg("AllReduce of 4 GiB (predicted)"), &Evaluation::collectives, largestAllReduce);
    if (before.best)
        add(msg("Best rings (in the model)"), &Evaluation::best, [](const std::optional<BestRings>& best) {
            return best ? msg("{rate} GB/s").with("rate", best->free.totalGbs) : msg("none");
        });
    add(msg("HPL"), &Evaluation::hpl, hplProblem);
    effects.push_back({msg("Errors and warnings"), faultCodes(before), faultCodes(evaluation)});
    return effects;
}

TextTable whatIfTable(const std::vector<Difference>& effects, const Translator& translate) {
    return differenceTable(effects, msg("Before"), msg("After"), translate);
}

} // namespace clustertune
