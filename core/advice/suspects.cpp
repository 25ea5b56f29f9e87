#include "advice/suspects.h"

#include "base/containers.h"
#include "base/quoting.h"
#include "topology/object_names.h"
#include "topology/what_if/edit.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

std::string halfWidth(const Node& node, std::optional<PciIndex> device) {
    const auto slot = device ? node.pci[*device].link.slot() : std::nullopt;
    return fmt::format("width={}", slot ? std::max(1, slot->lanes / 2) : 8);
}

void addNetworkFaults(std::vector<Suspect>& faults, const Node& node, const CollectivePlan& plan) {
    const auto names = distinct(mapped(plan.nets, [&](PortId port) { return nameOf(node, idOf(port.nic)); }));
    const auto removal = [&](size_t count) {
        return std::vector{"remove " + join({names.end() - count, names.end()}, " ")};
    };
    const PortId last = plan.nets.back();
    faults.push_back({"gpudirect-off", msg("GPUDirect RDMA is off"), {"set nics gpudirect=off"}});
    if (names.size() > 1)
        faults.push_back({"nic-unused", msg("One NIC is not used"), removal(1)});
    if (names.size() > 3)
        faults.push_back({"half-of-nics-unused", msg("Half of the NICs are not used"), removal(names.size() / 2)});
    if (names.size() > 2)
        faults.push_back({"single-nic", msg("Only one NIC is used"), removal(names.size() - 1)});
    faults.push_back({"narrow-nic-link",
                      msg("One NIC's PCI link has half its lanes"),
                      {fmt::format("set {} {}", names.back(), halfWidth(node, node.nics[last.nic].pci))}});
    if (const auto megabits = node.port(last).megabits)
        faults.push_back({"slow-ports",
                          msg("The ports run at half their speed"),
                          {"set nics speed=" + portSpeedArgument(*megabits / 2)}});
    faults.push_back({"sockets", msg("Sockets are used in place of RDMA"), {}, {{"NCCL_NET", "Socket"}}});
}

} // namespace

std::string Suspect::flags() const {
    std::vector<std::string> line;
    for (const std::string& edit : edits)
        append(line, std::array<std::string, 2>{"--edit", edit});
    for (const auto& [variable, value] : settings)
        append(line, std::array<std::string, 2>{"--env", fmt::format("{}={}", variable, value)});
    return shellWords(line);
}

std::vector<Suspect> possibleFaults(const Node& node, const CollectivePlan& plan) {
    std::vector<Suspect> faults;
    if (plan.hosts > 1 && !plan.nets.empty())
        addNetworkFaults(faults, node, plan);
    const GpuIndex gpu = plan.gpus.back();
    faults.push_back(
        {"no-p2p", msg("The GPUs do not reach each other directly (no P2P)"), {}, {{"NCCL_P2P_DISABLE", "1"}}});
    faults.push_back({"narrow-gpu-link",
                      msg("One GPU's PCI link has half its lanes"),
                      {fmt::format("set {} {}", nameOf(node, idOf(gpu)), halfWidth(node, node.gpus[gpu].pci))}});
    if (const GpuLink* link = findFirst(
            node.gpuLinks, [&](const GpuLink& one) { return one.from == gpu && one.target != LinkTarget::Cpu; }))
        faults.push_back({"gpu-links-down",
                          msg("Some of one GPU's own links are down"),
                          {fmt::format("set {} {} links={}", nameOf(node, idOf(gpu)),
                                       nameOf(node, link->target == LinkTarget::Switch ? gpuSwitchId : idOf(link->to)),
                                       link->count / 2)}});
    if (plan.nvlsChannels > 0)
        faults.push_back({"nvls-off", msg("NVLS is off"), {}, {{"NCCL_NVLS_ENABLE", "0"}}});
    return faults;
}

std::optional<ForecastBasis> basisWith(const Suspect& fault, Node node, const CollectivePlan& plan,
                                       const Catalogue& catalogue, const std::stop_token& stop) {
    CollectiveOptions options{plan.library, fault.settings};
    options.settings.insert(plan.settings.begin(), plan.settings.end());
    try {
        for (const std::string& edit : fault.edits)
            applyEdit(node, edit, catalogue.devices());
        const auto faulty = predictPlan(node, plan.hosts, options, catalogue, stop);
        return faulty ? std::optional(ForecastBasis::of(node, *faulty, stop)) : std::nullopt;
    } catch (const InputError&) {
        // Such as a link whose width the file does not tell.
        return std::nullopt;
    }
}

std::vector<Suspect> rankSuspects(const MeasuredRun& run, const Constants& constants, const Node& node,
                                  const CollectivePlan& plan, const Catalogue& catalogue, const std::stop_token& stop) {
    constexpr double clearlyBetter = 0.75;
    std::vector<Suspect> suspects;
    for (Suspect& fault : possibleFaults(node, plan)) {
        MeasuredRun faulty = run;
        faulty.basis = basisWith(fault, node, plan, catalogue, stop).value_or(run.basis);
        fault.misfit = faulty.basis.ways.contains(run.collective) ? faulty.misfit(constants) : run.misfit(constants);
        if (fault.misfit < clearlyBetter * run.misfit(constants))
            suspects.push_back(std::move(fault));
    }
    std::ranges::stable_sort(suspects, {}, &Suspect::misfit);
    return suspects;
}

} // namespace clustertune
