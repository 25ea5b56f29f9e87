#include "launch/rank_wrapper.h"

#include "base/quoting.h"
#include "base/version.h"
#include "topology/locality.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

std::string visibleDevices(const Node& node, const Placement& placement) {
    std::vector<int> numbers;
    for (const GpuIndex index : placement.gpus) {
        const Gpu& gpu = node.gpus[index];
        append(numbers, gpu.partitions.empty() ? std::vector{gpu.number} : gpu.partitions);
    }
    return fmt::to_string(fmt::join(numbers, ","));
}

/// The name that the communication libraries know the port by; empty if the file does not tell.
std::string deviceName(const Node& node, PortId id, const EnvironmentTable::ForNics& rule) {
    const Port& port = node.port(id);
    if (port.name.empty())
        return {};
    if (node.nics[id.nic].fabric == Fabric::Slingshot)
        return "cxi" + port.name.substr(port.name.find_last_not_of("0123456789") + 1);
    return rule.withPort ? fmt::format("{}:{}", port.name, std::max(port.portOnCard, 1)) : port.name;
}

class WrapperWriter {
public:
    WrapperWriter(const Job& job, const EnvironmentTable& table) : m_job(job), m_node(job.node), m_table(table) {}

    JobScripts write(const TextTemplate& form) && {
        const Placement& first = m_job.layout.ranks.front();
        m_values.texts = {{"version", version()},
                          {"node_name", printable(m_node.name)},
                          {"ranks_per_node", std::to_string(m_job.layout.ranks.count())}};
        m_values.switches = {{"binds_cpus", !first.cpus.empty()}, {"all_gpus_visible", m_job.options.allGpusVisible}};
        m_values.lists = {{"gpus", {}}, {"nics", {}}, {"all_nics", {}}};
        addThreads();
        if (!first.gpus.empty())
            addGpus(m_node.gpus[first.gpus.front()].maker);
        if (!first.ports.empty())
            addNics();
        return {{{"bind.sh", form.fill(m_values), true}}, std::move(m_findings)};
    }

private:
    template <typename Function>
    std::string perRank(Function valueOf) const {
        return shellWords(mapped(m_job.layout.ranks, valueOf));
    }

    void addThreads() {
        const bool smt = std::ranges::any_of(m_job.layout.ranks, [](const Placement& placement) {
            return placement.cpus.count() > std::ssize(placement.cores);
        });
        m_values.texts["omp_places"] = smt ? "threads" : "cores";
        m_values.texts["threads"] =
            perRank([](const Placement& placement) { return std::to_string(placement.cpus.count()); });
    }

    void addGpus(GpuMaker maker) {
        if (maker == GpuMaker::Unknown)
            m_findings.push_back({"assumed-gpu-maker", Severity::Note,
                                  msg("The file does not say who made the GPUs, so bind.sh selects them as NVIDIA's."),
                                  msg("Name the model with --gpu-model.")});
        const EnvironmentTable::ForGpus& rule = m_table.gpus.at(maker == GpuMaker::Unknown ? GpuMaker::Nvidia : maker);
        m_values.lists["gpus"].push_back(
            {{{"select", rule.select},
              {"devices", perRank([&](const Placement& placement) { return visibleDevices(m_node, placement); })},
              {"reason", rule.reason},
              {"set", join(rule.set, " ")},
              {"unset", join(rule.unset, " ")}},
             {{"has_set", !rule.set.empty()}, {"has_unset", !rule.unset.empty()}}});
    }

    const EnvironmentTable::ForNics* ruleFor(PortId port) const {
        const auto rule = m_table.nics.find(m_node.nics[port.nic].fabric);
        return rule == m_table.nics.end() ? nullptr : &rule->second;
    }

    /// The port's name if this variable selects it, else nothing.
    std::string nameUnder(const std::string& variable, PortId port) const {
        const auto* rule = ruleFor(port);
        return rule && rule->select == variable ? deviceName(m_node, port, *rule) : std::string();
    }

    void addNics() {
        const auto ports =
            mapped(m_job.layout.ranks, [](const Placement& placement) { return placement.ports.front(); });
        const PortId* selectable = findFirst(ports, [&](PortId port) { return ruleFor(port) != nullptr; });
        if (!selectable)
            return;
        const EnvironmentTable::ForNics& rule = *ruleFor(*selectable);
        const auto names = mapped(ports, [&](PortId port) { return nameUnder(rule.select, port); });
        if (contains(names, "")) {
            m_findings.push_back(
                {"nics-not-selected", Severity::Note,
                 msg("The file does not name every rank's NIC, or they are of different kinds, so bind.sh leaves the choice to the libraries.")});
            return;
        }
        if (m_node.nics[selectable->nic].fabric == Fabric::Slingshot &&
            !m_node.port(*selectable).name.starts_with("cxi"))
            m_findings.push_back(
                {"assumed-cxi-names", Severity::Note,
                 msg("The Slingshot interface {interface} is taken to be the device {device}, and so on.")
                     .with("interface", m_node.port(*selectable).name)
                     .with("device", nameUnder(rule.select, *selectable))});
        // What the user set in the job wins.
        if (!m_job.environment.contains(rule.select))
            m_values.lists["nics"].push_back({{{"select", rule.select}, {"devices", shellWords(names)}}});
        if (!rule.listAll.empty() && !m_job.environment.contains(rule.listAll) &&
            !m_job.layout.ranks.front().gpus.empty())
            addAllNics(rule);
    }

    void addAllNics(const EnvironmentTable::ForNics& rule) {
        auto names = mapped(collectivePorts(m_node), [&](PortId port) { return nameUnder(rule.select, port); });
        std::erase(names, "");
        std::ranges::sort(names, naturalLess);
        // Without the "=" NCCL matches prefixes, and mlx5_1 would bring in mlx5_10.
        m_values.lists["all_nics"].push_back(
            {{{"name", rule.listAll}, {"value", shellWord(fmt::format("={}", fmt::join(names, ",")))}}});
    }

    const Job& m_job;
    const Node& m_node;
    const EnvironmentTable& m_table;
    TemplateValues m_values;
    Findings m_findings;
};

} // namespace

JobScripts writeRankWrapper(const Job& job, const Catalogue& catalogue) {
    return WrapperWriter(job, catalogue.environment()).write(catalogue.textTemplate("bind.sh"));
}

} // namespace clustertune
