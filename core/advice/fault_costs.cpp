#include "advice/fault_costs.h"

#include "advice/repairs.h"
#include "collectives/best/best_rings.h"

namespace clustertune {
namespace {

struct Rate {
    double gbs = 0;
    std::string library;
};

std::optional<Rate> ringRateOf(const std::optional<CollectivePlan>& plan, const std::stop_token& stop) {
    return plan && plan->ranks > 1 ? std::optional(Rate{deliverableGbs(*plan, stop), plan->libraryTitle()})
                                   : std::nullopt;
}

Message costText(const Finding::Cost& cost, const std::string& library) {
    return (cost.gbs < cost.withoutFaultGbs
                ? msg("In the model of {library}, rings carry {now} GB/s against {healthy} without this fault; nodes: {nodes}.")
                : msg("In the model of {library}, rings carry {now} GB/s, and no more without this fault; nodes: {nodes}."))
        .with("library", library)
        .with("now", cost.gbs)
        .with("healthy", cost.withoutFaultGbs)
        .with("nodes", cost.nodes);
}

std::vector<int> countsToPrice(const Finding& fault, int hosts) {
    const bool insideToo = fault.code == "slow-pci-link" || fault.code == "gpu-links-missing";
    return hosts == 1 && insideToo ? std::vector{1, 2} : std::vector{std::max(hosts, 2)};
}

} // namespace

Findings withCosts(const Node& node, int hosts, const CollectiveOptions& options, const Catalogue& catalogue,
                   const std::stop_token& stop, const CollectivePlan* ofJob) {
    const auto rateOf = [&](const Node& one, int nodes) {
        return ringRateOf(predictPlan(one, nodes, options, catalogue, stop), stop);
    };
    const auto rateAsItIs = [&](int nodes) {
        return ofJob && nodes == hosts ? ringRateOf(*ofJob, stop) : rateOf(node, nodes);
    };
    std::map<int, std::optional<Rate>> asItIs;
    Findings findings = node.findings;
    for (Finding& fault : findings) {
        const auto mended =
            fault.severity == Severity::Warning ? repaired(node, fault, catalogue.devices()) : std::nullopt;
        if (!mended)
            continue;
        std::string library;
        for (const int nodes : countsToPrice(fault, hosts)) {
            if (!asItIs.contains(nodes))
                asItIs[nodes] = rateAsItIs(nodes);
            const auto healthy = asItIs[nodes] ? rateOf(*mended, nodes) : std::nullopt;
            if (!healthy)
                continue;
            library = healthy->library;
            fault.cost = {asItIs[nodes]->gbs, healthy->gbs, nodes};
            if (fault.cost->gbs < fault.cost->withoutFaultGbs)
                break;
        }
        if (fault.cost)
            fault.message = Message::joined({fault.message, costText(*fault.cost, library)}, " ");
    }
    return findings;
}

} // namespace clustertune
