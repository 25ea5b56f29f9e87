#include "collectives/plan_steps.h"

#include "topology/locality.h"

namespace clustertune {
namespace {

std::vector<PortId> portsWithoutSpeed(const Node& node) {
    return filtered(collectivePorts(node), [&](PortId port) { return !node.port(port).megabits; });
}

} // namespace

void summariseRoutes(CollectivePlan& plan, const Router& router, const DomainRoutes& routes) {
    const std::vector<GraphNet>& nets = router.graph().nets;
    auto byNumber = toVector(std::views::iota(0, routes.netCount()));
    std::ranges::sort(byNumber, {}, [&](int net) { return nets[net].port.number; });
    plan.nets = mapped(byNumber, [&](int net) { return nets[net].id; });
    plan.gpus.resize(routes.gpus.size());
    plan.gpuToGpu = {routes.gpuCount(), routes.gpuCount()};
    plan.gpuToNet = {routes.gpuCount(), routes.netCount()};
    for (int gpu = 0; gpu < routes.gpuCount(); ++gpu) {
        const int rank = routes.gpus[gpu].localRank;
        plan.gpus[rank] = routes.gpus[gpu].index;
        for (int other = 0; other < routes.gpuCount(); ++other) {
            const Route& route = routes.gpuToGpu.at(gpu, other);
            plan.gpuToGpu.at(rank, routes.gpus[other].localRank) = {route.type, route.gbs};
        }
        for (int column = 0; column < routes.netCount(); ++column) {
            const Route& route = routes.gpuToNet.at(gpu, byNumber[column]);
            plan.gpuToNet.at(rank, column) = {route.type, route.gbs,
                                              router.receivesWithGdr(routes, gpu, byNumber[column])};
        }
    }
}

std::vector<PortId> ratedPorts(const Node& node) {
    return portsWithoutSpeed(node).empty() ? collectivePorts(node) : std::vector<PortId>();
}

Finding whyNoNetwork(const Node& node) {
    const auto withoutSpeed = portsWithoutSpeed(node);
    if (withoutSpeed.empty())
        return {"no-network", Severity::Note,
                msg("The file lists no network port that is up, so there is no table of collectives across nodes."),
                msg("Use --nodes 1, or a file that has the NICs.")};
    return {"nic-speed-unknown", Severity::Note,
            msg("The speed of {ports} is not known, so there is no table of collectives across nodes.")
                .with("ports", join(mapped(withoutSpeed, [&](PortId port) { return node.portLabel(port); }), ", ")),
            msg("Give it with --nic-speed, such as 200G."),
            mapped(withoutSpeed, [](PortId port) { return idOf(port.nic); })};
}

void reportUnused(CollectivesResult& result, const std::vector<std::string>& names) {
    if (!names.empty())
        result.findings.push_back(
            {"setting-not-modelled", Severity::Note,
             msg("These variables do not enter the prediction: {names}.").with("names", join(names, ", "))});
    append(result.reportedVariables, names);
}

void reportIgnored(CollectivesResult& result, const std::string& name, Message why, Message fix) {
    result.findings.push_back({"setting-ignored", Severity::Warning,
                               msg("{name} is ignored: {why}").with("name", name).with("why", std::move(why)),
                               std::move(fix)});
    result.reportedVariables.push_back(name);
}

} // namespace clustertune
