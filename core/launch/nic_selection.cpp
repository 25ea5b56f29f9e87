#include "launch/nic_selection.h"

#include "base/quoting.h"
#include "launch/allocation.h"
#include "launch/device_names.h"
#include "topology/locality.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

class NicSelector {
public:
    NicSelector(TemplateValues& values, const Job& job, const EnvironmentTable& table)
        : m_values(values), m_job(job), m_node(job.node), m_table(table) {}

    Findings select() && {
        for (const char* name : {"rank_nics", "all_nics", "nic_addresses", "nic_mapping"})
            setText(m_values, name, "");
        m_values.lists["nic_numbers"] = {};
        for (const Placement& rank : m_job.layout.ranks)
            for (const PortId port : rank.ports)
                appendIfNew(m_ports, port);
        if (m_ports.empty() || m_job.layout.partOfNode)
            return {};
        const Fabric fabric = m_node.nics[m_ports.front().nic].fabric;
        const EnvironmentTable::ForNics& rule = m_table.nics.at(fabric);
        const NicLibrary library = m_job.options.nicLibrary.value_or(rule.usual);
        if (m_job.preset && !m_job.preset->nicNumberVariable.empty())
            addNumbers(m_job.preset->nicNumberVariable);
        if (library == NicLibrary::Mpich)
            addNumbers("MPIR_CVAR_CH4_OFI_PREF_NIC");
        else if (library == NicLibrary::Cray)
            addCrayMapping();
        else if (rule.select.contains(library))
            addNames(rule, library);
        else if (library != NicLibrary::None)
            throw InputError(msg("{library} has no variable that selects a NIC of the kind {fabric}.")
                                 .with("library", nicLibraryNames.of(library))
                                 .with("fabric", fabricNames.of(fabric)));
        return std::move(m_findings);
    }

private:
    int numberOf(const Placement& rank) const {
        return nicNumber(m_node, (rank.ports.empty() ? m_ports : rank.ports).front());
    }

    void addNumbers(const std::string& variable) {
        if (!m_job.environment.contains(variable))
            m_values.lists["nic_numbers"].push_back(
                {{{"name", variable},
                  {"numbers", join(mapped(m_job.layout.ranks,
                                          [&](const Placement& rank) { return std::to_string(numberOf(rank)); }),
                                   " ")}}});
    }

    void addCrayMapping() {
        std::map<int, std::vector<int>> ranks;
        for (const LocalRank rank : m_job.layout.ranks.indices())
            ranks[numberOf(m_job.layout.ranks[rank])].push_back(rank.value());
        const auto entries =
            mapped(ranks, [](const auto& nic) { return fmt::format("{}:{}", nic.first, fmt::join(nic.second, ",")); });
        if (!m_job.environment.contains("MPICH_OFI_NIC_POLICY"))
            setText(m_values, "nic_mapping", shellWord(join(entries, ";")));
    }

    void addNames(const EnvironmentTable::ForNics& rule, NicLibrary library) {
        const std::string& variable = rule.select.at(library);
        const auto isAlike = [&](PortId port) {
            return !cardName(m_node, port).empty() &&
                   m_table.nics.at(m_node.nics[port.nic].fabric).select == rule.select;
        };
        if (!std::ranges::all_of(m_ports, isAlike)) {
            m_findings.push_back(
                {"nics-not-selected", Severity::Note,
                 msg("The file does not name every rank's NIC, or they are of different kinds, so bind.sh leaves the choice to the libraries.")});
            return;
        }
        const auto namesOf = [&](const Placement& rank) {
            const std::vector<PortId>& ports = rank.ports.empty() ? m_ports : rank.ports;
            // Not all of libfabric's providers take a list.
            return library == NicLibrary::Ucx
                       ? join(mapped(ports, [&](PortId port) { return nameWithPort(m_node, port); }), ",")
                       : cardName(m_node, ports.front());
        };
        m_values.texts["nic_variable"] = variable;
        if (!m_job.environment.contains(variable))
            setText(m_values, "rank_nics", shellWords(mapped(m_job.layout.ranks, namesOf)));
        if (!rule.listAll.empty() && !m_job.environment.contains(rule.listAll) && !m_job.layout.offeredGpus.empty())
            addAll(rule.listAll, filtered(collectivePorts(m_node), isAlike));
        if (m_values.switches["has_rank_nics"] || m_values.switches["has_all_nics"])
            addAddresses(rule.deviceClass);
    }

    void addAll(const std::string& variable, const std::vector<PortId>& ports) {
        auto names = mapped(ports, [&](PortId port) { return nameWithPort(m_node, port); });
        std::ranges::sort(names, naturalLess);
        m_values.texts["all_nics_variable"] = variable;
        m_values.texts["exactly_all_nics"] = shellWord("=" + join(names, ","));
        setText(m_values, "all_nics", names.empty() ? "" : shellWord(join(names, ",")));
        append(m_ports, ports);
    }

    void addAddresses(const std::string& deviceClass) {
        std::map<std::string, std::string> addresses;
        for (const PortId port : m_ports)
            addresses[cardName(m_node, port)] = pciAddress(m_node, port);
        const bool known = std::ranges::all_of(addresses, [](const auto& entry) {
            return !entry.second.empty() && plainName(entry.first) == entry.first &&
                   shellWord(entry.second) == entry.second;
        });
        m_values.texts["nic_class"] = deviceClass;
        if (known)
            setText(m_values, "nic_addresses",
                    join(mapped(addresses,
                                [](const auto& entry) { return fmt::format("[{}]={}", entry.first, entry.second); }),
                         " "));
        else if (const PortId port = m_ports.front(); cardName(m_node, port) != m_node.port(port).name)
            m_findings.push_back(
                {"assumed-cxi-names", Severity::Note,
                 msg("The Slingshot interface {interface} is taken to be the device {device}, and so on.")
                     .with("interface", m_node.port(port).name)
                     .with("device", cardName(m_node, port))});
    }

    TemplateValues& m_values;
    const Job& m_job;
    const Node& m_node;
    const EnvironmentTable& m_table;
    std::vector<PortId> m_ports;
    Findings m_findings;
};

} // namespace

Findings addNicSelection(TemplateValues& values, const Job& job, const EnvironmentTable& table) {
    return NicSelector(values, job, table).select();
}

} // namespace clustertune
