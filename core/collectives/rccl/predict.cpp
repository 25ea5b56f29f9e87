#include "collectives/rccl/predict.h"

#include "collectives/best/equal_rings.h"
#include "collectives/plan_steps.h"
#include "collectives/rccl/channels.h"
#include "collectives/rccl/choice.h"
#include "collectives/rccl/cost_table.h"
#include "collectives/rccl/graphs.h"
#include "collectives/rccl/presets.h"

namespace clustertune::rccl {
namespace {

void reportVariables(CollectivesResult& result, const Job& job, const ChannelCount& count) {
    const Settings& settings = job.settings;
    const CollectivePlan& plan = *result.plan;
    if (count.minIgnored)
        reportIgnored(result, "NCCL_MIN_NCHANNELS",
                      msg("{asked} is more than RCCL allows here, so the job has {count} channels.")
                          .with("asked", settings.minChannels.value_or(0))
                          .with("count", count.channels),
                      msg("The most that works is {limit}.").with("limit", count.ceiling));
    for (const char* name : {"NCCL_P2P_LEVEL", "NCCL_P2P_DISABLE"})
        if (job.hasFixedP2pLevel() && plan.settings.contains(name))
            reportIgnored(result, name,
                          msg("with this CPU, RCCL plans its routes with the level PXB whatever is set."));
    const auto slipsThrough = [&](const Choice& choice) {
        return choice.protocol == Protocol::Ll128 &&
               isListed(settings.protocols, choice.collective, Protocol::Ll128) == false;
    };
    if (std::ranges::any_of(plan.choices, slipsThrough))
        reportIgnored(result, "NCCL_PROTO", msg("it leaves LL128 out, but RCCL uses LL128 all the same."),
                      msg("RCCL_OVERRIDE_PROTO does force a protocol."));
    reportUnused(result, settings.notModelled);
}

Finding noPreset(const CollectivePlan& plan, const ChannelCount& count) {
    return {
        "no-preset", Severity::Note,
        msg("None of RCCL's presets applies, so it searches for rings, uses tuning table 0 and has {count} channels.")
            .with("count", plan.commChannels),
        count.ceiling > plan.commChannels
            ? msg("NCCL_MIN_NCHANNELS raises that up to {limit}; measure whether it helps.")
                  .with("limit", count.ceiling)
            : Message()};
}

} // namespace

CollectivesResult predict(const Node& node, int hosts, Library library, const LibrarySettings& variables,
                          const Catalogue& catalogue, const std::stop_token& stop) {
    const RcclTable& table = catalogue.rccl();
    const Job job{node, parseSettings(variables), hosts, static_cast<int>(node.jobGpus().size()),
                  library == Library::TopoExpl};
    const LinkGraph graph = linkGraphOf(job, catalogue);
    if (hosts > 1 && graph.nets.empty())
        return {std::nullopt, {whyNoNetwork(node)}};
    const Router router(graph, job);

    CollectivePlan plan{
        .library = library, .version = table.version, .hosts = hosts, .ranks = job.ranks(), .settings = variables};
    summariseRoutes(plan, router, router.routes());
    plan.domains = {toVector(std::views::iota(0, job.gpus))};
    plan.links = std::make_shared<const ChannelLinks>(channelLinksOf(job, router, table));

    const std::vector<Channel> own = usersRings(job, *plan.links);
    const auto preset = job.settings.presets && own.empty() ? matchPreset(job, router, table) : std::nullopt;
    Graphs graphs;
    if (preset)
        graphs = nominalGraphs(router, spreadRings(*plan.links, preset->channels, stop), preset->channelShare);
    else
        graphs = own.empty() ? searchGraphs(job, router, *plan.links, table, stop)
                             : nominalGraphs(router, own, static_cast<int>(own.size()));
    plan.graphs = {{GraphKind::Ring, plan.links->named(graphs.ring)},
                   {GraphKind::Tree, plan.links->named(graphs.tree)}};
    plan.tuning = preset ? preset->tuning : RcclTuning();
    plan.tuning->ll128 = plan.tuning->ll128 || job.settings.forceLl128;

    plan.channelsPerGraph = hosts == 1 ? graphs.ring.count() : std::min(graphs.ring.count(), graphs.tree.count());
    const ChannelCount count = countChannels(job, router.routes(), graphs.ring.count(), plan.channelsPerGraph,
                                             preset ? preset->multiplier : std::nullopt);
    plan.commChannels = count.channels;
    plan.model = costModelOf(plan, job, table);
    fillCosts(plan, job, isAllXgmi(router.routes()), table);
    plan.fillTuningTable();

    CollectivesResult result{std::move(plan)};
    reportVariables(result, job, count);
    if (!preset && own.empty() && job.ranks() > 1)
        result.findings.push_back(noPreset(*result.plan, count));
    if (router.usedVirtualMachineRule())
        result.findings.push_back(
            {"assumed-hyper-v", Severity::Note,
             msg("By their addresses, the GPUs and NICs are those of a Hyper-V guest, where RCCL takes each pair for neighbours. Under another hypervisor it does not.")});
    return result;
}

} // namespace clustertune::rccl
