#include "collectives/best/best_rings.h"

namespace clustertune {
namespace {

std::vector<Channel> librarysRings(const CollectivePlan& plan) {
    return mapped(plan.rings().channels, [&](const Channel& ring) { return plan.links->positioned(ring); });
}

/// Those that keep to the hops which the search may take.
std::vector<Channel> seedsOf(const CollectivePlan& plan) {
    const search::Problem& problem = plan.links->problem;
    std::vector<Channel> seeds;
    for (const Channel& ring : librarysRings(plan))
        if (std::ranges::all_of(legsOf(problem, ring, Pattern::Ring), [&](const Leg& leg) {
                return leg.network || leg.hop->type <= (plan.links->directOnly ? RouteType::Nvl : RouteType::Net);
            }))
            appendIfNew(seeds, ring);
    return seeds;
}

ChannelGraph graphOfPacking(const ChannelLinks& links, const EqualPacking& packing) {
    // Rounded down, so that it still fits.
    const auto each = static_cast<Megabytes>(packing.eachGbs * 1000 + 1e-6);
    ChannelGraph graph{.shape = {Pattern::Ring, each, each, RouteType::Loc, RouteType::Pix, CrossNic::SamePort, true},
                       .channels = packing.rings,
                       .stopReason = StopReason::Exhausted};
    for (const Channel& ring : packing.rings) {
        for (const Leg& leg : legsOf(links.problem, ring, Pattern::Ring)) {
            RouteType& type = leg.network ? graph.shape.typeInter : graph.shape.typeIntra;
            type = std::max(type, leg.hop->type);
        }
        if (ring.netIn != ring.netOut)
            graph.shape.crossNic = CrossNic::AnyPort;
        graph.shape.sameChannels = graph.shape.sameChannels && ring.gpus == packing.rings.front().gpus;
        graph.netLatencyUs = ring.netIn ? links.problem.nets[*ring.netIn].latencyUs : 0;
    }
    return links.named(graph);
}

FreePacking merged(const EqualPacking& equal, double boundGbs) {
    FreePacking free{{}, equal.totalGbs(), std::max(boundGbs, equal.totalGbs())};
    for (const Channel& ring : equal.rings) {
        RingAtSpeed* same = findFirst(free.rings, [&](const RingAtSpeed& known) { return known.ring == ring; });
        (same ? *same : free.rings.emplace_back(RingAtSpeed{ring})).gbs += equal.eachGbs;
    }
    return free;
}

bool hasRings(const CollectivePlan& plan) {
    return plan.links->problem.multiNode || plan.links->problem.gpuCount() > 1;
}

} // namespace

std::optional<BestRings> findBestRings(const CollectivePlan& plan, const std::stop_token& stop) {
    if (!hasRings(plan))
        return std::nullopt;
    const ChannelLinks& links = *plan.links;
    TourFinder finder(links);
    FreePacking free = packFreely(finder, seedsOf(plan), stop);
    if (free.rings.empty())
        return std::nullopt;
    const EqualPacking equal =
        packEqually(finder, links, free, atCommonSpeed(finder, librarysRings(plan), links.fastestGbs), stop);
    // A few rings of one speed are easier to read than the program's many.
    if (equal.totalGbs() >= free.totalGbs * (1 - 1e-9))
        free = merged(equal, free.boundGbs);
    for (RingAtSpeed& one : free.rings)
        one.ring = links.named(one.ring);
    return BestRings{std::move(free), graphOfPacking(links, equal)};
}

double deliverableGbs(const CollectivePlan& plan, const std::stop_token& stop) {
    const double claimed = plan.rings().totalGbs(plan.nodes() > 1);
    if (!plan.isNominal() || !hasRings(plan))
        return claimed * plan.channelsPerGraph / plan.rings().count();
    TourFinder finder(*plan.links);
    return std::min(claimed, packFreely(finder, seedsOf(plan), stop).totalGbs);
}

TextTable bestTable(const CollectivePlan& plan, const BestRings& best, const Translator& translate) {
    TextTable table{{{msg("Rings")}, {msg("Count"), true}, {msg("GB/s each"), true}, {msg("In all"), true}}};
    const auto addGraph = [&](const Message& title, const ChannelGraph& rings) {
        const double total = rings.totalGbs(plan.nodes() > 1);
        table.rows.push_back({title.render(translate), std::to_string(rings.count()),
                              formatNumber(total / rings.count(), 2), formatNumber(total)});
    };
    addGraph(plan.isNominal() ? msg("The library's nominal figure") : msg("The library's choice"), plan.rings());
    addGraph(msg("Best found at one speed"), best.equal);
    table.rows.push_back({(best.free.isOptimal() ? msg("Best possible, each at its own speed")
                                                 : msg("Best found, each at its own speed"))
                              .render(translate),
                          std::to_string(best.free.rings.size()), "", formatNumber(best.free.totalGbs)});
    table.rows.push_back({msg("Upper bound").render(translate), "", "", formatNumber(best.free.boundGbs)});
    return table;
}

Message bestCaveat(const BestRings& best) {
    return Message::joined(
        {best.free.isOptimal() ? msg("The bound proves that no rings carry more.")
                               : msg("The search stopped short of a proof, so better rings may exist below the bound."),
         msg("Any gain is one in the library's model of the links, and has not been measured.")},
        " ");
}

Findings checkBest(const CollectivePlan& plan, const BestRings& best) {
    constexpr double worthTelling = 1.02;
    const double theirs = plan.rings().totalGbs(plan.nodes() > 1);
    const double ours = best.equal.totalGbs(plan.nodes() > 1);
    if (plan.isNominal() && theirs > best.free.boundGbs * worthTelling)
        return {
            {"preset-overstates", Severity::Note,
             msg("RCCL chooses as if its rings carried {claimed} GB/s, but no rings fit more than {bound} GB/s on these links.")
                 .with("claimed", theirs)
                 .with("bound", best.free.boundGbs)}};
    if (!plan.isNominal() && ours > theirs * worthTelling)
        return {{"better-rings", Severity::Note,
                 msg("In the model, other rings carry {ours} GB/s where the library's own carry {theirs}.")
                     .with("ours", ours)
                     .with("theirs", theirs),
                 msg("Export them as a graph file, set NCCL_GRAPH_FILE, and measure both.")}};
    return {};
}

} // namespace clustertune
