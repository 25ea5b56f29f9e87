#include "audit/choices.h"

#include "launch/device_names.h"
#include "topology/locality.h"

namespace clustertune {
namespace {

bool isVerbs(const Node& node, PortId port) {
    const std::string& name = node.port(port).name;
    const Fabric fabric = node.nics[port.nic].fabric;
    return fabric == Fabric::InfiniBand || fabric == Fabric::Roce || name.starts_with("mlx");
}

std::string namesOf(const Node& node, const std::vector<PortId>& ports) {
    return join(distinct(mapped(ports, [&](PortId port) { return cardName(node, port); })), ",");
}

void reportAbsent(const Scene& scene, const Word& word, std::string_view name) {
    scene.report.add({"no-such-nic", Severity::Error,
                      msg("The node has no such device as {name}; those for jobs are {known}.")
                          .with("name", excerpt(name))
                          .with("known", namesOf(scene.node, usablePorts(scene.node))),
                      msg("The list may be for another kind of node. \"affinity\" gives this one's.")},
                     word.table.value_or(word.place));
}

std::vector<PortId> portsByName(const Scene& scene, const std::string& variable, const Word& word) {
    const Node& node = scene.node;
    std::vector<PortId> ports;
    for (const std::string_view entry : split(word.text, ',')) {
        const std::string_view name = entry.substr(0, entry.find(':'));
        const auto found = filtered(node.ports(), [&](PortId port) {
            return nameWithPort(node, port) == entry ||
                   (cardName(node, port) == name && (name == entry || entry.ends_with(":1")));
        });
        // Files often leave plain network interfaces out.
        if (found.empty() && !name.empty() &&
            (name != entry || variable != "UCX_NET_DEVICES" || name.starts_with("mlx")) && variable != "FI_TCP_IFACE")
            reportAbsent(scene, word, name);
        if (!found.empty() && variable == "UCX_NET_DEVICES" && name == entry && isVerbs(node, found.front()))
            scene.report.add(
                {"nic-without-port", Severity::Error,
                 msg("UCX knows an adapter only with its port, such as {name}.")
                     .with("name", nameWithPort(node, found.front()))},
                word.place,
                scene.report.replacing(word.place, "=" + word.text, "=" + replacedAll(word.text, ",", ":1,") + ":1"));
        append(ports, found | std::views::take(1));
    }
    return ports;
}

/// Checks the syntax that NCCL_IB_HCA and NCCL_SOCKET_IFNAME share, and gives the entries.
std::vector<std::string> entriesOf(const Scene& scene, const std::string& variable, const Word& word) {
    const size_t start = word.text.starts_with("^=") ? 2 : std::min<size_t>(1, word.text.find_first_not_of("^="));
    const std::string list = word.text.substr(std::min(start, word.text.size()));
    if (list.find_first_of("^=") != std::string::npos) {
        const std::string flags =
            std::string(contains(word.text.substr(0, 2), '^') ? "^" : "") + (contains(word.text, '=') ? "=" : "");
        scene.report.add(
            {"nic-filter-broken", Severity::Warning,
             msg("In {name}, ^ and = count only once, at the start and in that order. An entry that holds one matches nothing.")
                 .with("name", variable)},
            word.place,
            scene.report.replacing(word.place, word.text, flags + replacedAll(replacedAll(list, "^", ""), "=", "")));
    }
    return mapped(split(list, ','),
                  [](std::string_view entry) { return std::string(entry.substr(0, entry.find(':'))); });
}

std::vector<PortId> portsOfNccl(const Scene& scene, const Word& word) {
    const Node& node = scene.node;
    const bool excludes = word.text.starts_with('^');
    const bool exact = word.text.starts_with('=') || word.text.starts_with("^=");
    const std::vector<std::string> entries = entriesOf(scene, "NCCL_IB_HCA", word);
    const auto verbs = filtered(node.ports(), [&](PortId port) { return isVerbs(node, port); });
    const auto isNamed = [&](PortId port) { return contains(entries, node.port(port).name); };
    const auto matches = [&](PortId port) {
        return std::ranges::any_of(entries, [&](const std::string& entry) {
            return exact ? node.port(port).name == entry : node.port(port).name.starts_with(entry);
        });
    };
    // "mlx5" is meant as a prefix, and "mlx5_1" is not.
    const auto isWhole = [](const std::string& entry) { return contains(entry, '_') && isDigit(entry.back()); };
    const auto extra = filtered(verbs, [&](PortId port) { return matches(port) && !isNamed(port); });
    if (!extra.empty() && std::ranges::all_of(entries, isWhole))
        scene.report.add(
            {"nic-prefix", Severity::Warning,
             msg("Without = the names are prefixes, so they also match {names}.").with("names", namesOf(node, extra))},
            word.place,
            scene.report.replacing(word.place, word.text,
                                   (excludes ? "^=" : "=") + word.text.substr(excludes ? 1 : 0)));
    auto ports = filtered(
        verbs, [&](PortId port) { return matches(port) != excludes && node.port(port).state != PortState::Down; });
    if (ports.empty() && !verbs.empty())
        reportAbsent(scene, word, word.text);
    return ports;
}

/// NCCL picks each GPU's NIC, so a list that is the same for all ranks should hold just the fabric's.
void checkNcclList(const Scene& scene, const std::vector<PortId>& ports, const Word& word) {
    const Node& node = scene.node;
    const std::vector<PortId> usable = usablePorts(node);
    const auto correction = scene.report.assigning(word.place, "NCCL_IB_HCA", "'=" + namesOf(node, usable) + "'");
    if (const auto slow = filtered(ports, [&](PortId port) { return !contains(usable, port); });
        !slow.empty() && word.text.find_first_of("^=", 2) == std::string::npos)
        scene.report.add({"nic-list-mixed", Severity::Warning,
                          msg("The list lets NCCL use {names}, which are not on the job's fabric.")
                              .with("names", namesOf(node, slow))},
                         word.place, correction);
    const auto lacksNear = [&](GpuIndex gpu) {
        return std::ranges::none_of(nearestPorts(node, gpu, usable),
                                    [&](PortId port) { return contains(ports, port); });
    };
    if (const auto count = std::ranges::count_if(node.jobGpus(), lacksNear);
        count > 0 && !ports.empty() && !usable.empty())
        scene.report.add({"nic-list-short", Severity::Warning,
                          msg("The list leaves {count} GPUs without their nearest NIC.").with("count", count),
                          msg("List all of the fabric's NICs; NCCL picks for each GPU.")},
                         word.place, correction);
}

std::vector<PortId> portByNumber(const Scene& scene, std::string_view number, const Word& word) {
    auto ports = filtered(usablePorts(scene.node),
                          [&](PortId port) { return parseInteger(number) == nicNumber(scene.node, port); });
    if (ports.empty() && !number.empty())
        reportAbsent(scene, word, number);
    return ports;
}

NicChoice portsOfCray(const Scene& scene, int rank, const Process& program, const CpuSet& cpus) {
    const Word& policy = *program.find("MPICH_OFI_NIC_POLICY");
    const auto spanned = std::ranges::count_if(scene.node.numaNodes, [&](const NumaNode& numa) {
        return numa.primary && (cpus.empty() || numa.cpus.intersects(cpus));
    });
    if (policy.text == "NUMA" && spanned > 1)
        scene.report.add({"nic-policy-needs-numa", Severity::Error,
                          msg("With the policy NUMA, Cray MPICH stops the job if a rank spans NUMA nodes."),
                          msg("Bind each rank within one, or use the policy GPU.")},
                         policy.place);
    if (!scene.node.gpus.empty() && program.value("MPICH_GPU_SUPPORT_ENABLED") != "1")
        scene.report.add({"gpu-buffers-off", Severity::Note,
                          msg("Cray MPICH takes buffers on the GPU only with MPICH_GPU_SUPPORT_ENABLED=1.")},
                         policy.place);
    const Word* mapping = program.find("MPICH_OFI_NIC_MAPPING");
    if (policy.text != "USER" || !mapping || !scene.isKnown(*mapping, "MPICH_OFI_NIC_MAPPING"))
        return {};
    for (const std::string_view entry : split(mapping->text, ';'))
        if (CpuSet::fromList(textAfter(entry, ":")).value_or(CpuSet()).has(rank))
            return {portByNumber(scene, entry.substr(0, entry.find(':')), *mapping), "", *mapping};
    scene.report.add({"table-too-short", Severity::Error,
                      msg("The mapping gives these ranks no NIC. Each entry is a NIC, a colon, and its local ranks.")},
                     mapping->place);
    return {};
}

} // namespace

NicChoice nicsUsedBy(const Scene& scene, const Launch& launch, int rank, const Process& program, const CpuSet& cpus) {
    const auto given = [&](const std::string& name) {
        const Word* word = program.find(name);
        return word && word->text != "all" && !word->text.empty() && scene.isKnown(*word, name) ? word : nullptr;
    };
    if (const Word* interfaces = program.find("NCCL_SOCKET_IFNAME"))
        entriesOf(scene, "NCCL_SOCKET_IFNAME", *interfaces);
    if (std::ranges::all_of(scene.node.ports(), [&](PortId port) { return scene.node.port(port).name.empty(); }))
        return {};
    NicChoice choice;
    if (const Word* list = given("NCCL_IB_HCA")) {
        const Temporarily ofAll(scene.report.rank, std::nullopt);
        const std::vector<PortId> ports = portsOfNccl(scene, *list);
        const Word* atStart = launch.ranks[rank].find("NCCL_IB_HCA");
        if ((atStart && atStart->text == list->text) || (!list->table && ports.size() > 1))
            checkNcclList(scene, ports, *list);
        else
            choice = {ports, "NCCL_IB_HCA", *list};
    }
    for (const std::string name :
         {"FI_TCP_IFACE", "FI_EFA_IFACE", "FI_VERBS_DEVICE_NAME", "FI_CXI_DEVICE_NAME", "UCX_NET_DEVICES"})
        if (const Word* word = given(name); word && !word->text.starts_with('^'))
            choice = {portsByName(scene, name, *word), name, *word};
    if (const Word* number = given("MPIR_CVAR_CH4_OFI_PREF_NIC"))
        return {portByNumber(scene, number->text, *number), "", *number};
    if (given("MPICH_OFI_NIC_POLICY"))
        if (NicChoice cray = portsOfCray(scene, rank, program, cpus); !cray.ports.empty())
            return cray;
    return choice;
}

} // namespace clustertune
