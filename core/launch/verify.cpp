#include "launch/verify.h"

#include "affinity/layout_table.h"
#include "base/host_list.h"
#include "base/limits.h"
#include "base/lines.h"
#include "launch/device_names.h"
#include "launch/launch_method.h"

#include <set>

namespace clustertune {
namespace {

constexpr std::string_view marker = "clustertune-probe ";

struct Mismatch {
    Message what;
    std::string got;
    std::string wanted;
};

std::vector<std::string> listIn(std::string_view text, char separator = ',') {
    return mapped(split(text, separator), [](std::string_view item) { return std::string(item); });
}

class RankComparer {
public:
    RankComparer(const Node& node, const Layout& layout, const ProbedRank& probed, const EnvironmentTable& table)
        : m_node(node),
          m_layout(layout),
          m_wanted(layout.ranks[LocalRank(probed.rank)]),
          m_probed(probed),
          m_table(table) {}

    std::vector<Mismatch> compare() && {
        compareCpus();
        if (!m_wanted.gpus.empty())
            compareGpus();
        if (!m_layout.partOfNode) {
            compareMemory();
            compareNics();
        }
        return std::move(m_mismatches);
    }

private:
    std::string value(const std::string& name) const {
        return m_probed.values.contains(name) ? m_probed.values.at(name) : "";
    }

    void expect(bool holds, Message what, const std::string& got, std::string wanted) {
        if (!holds)
            m_mismatches.push_back({std::move(what), got.empty() ? "-" : excerpt(got), std::move(wanted)});
    }

    void compareCpus() {
        if (m_wanted.cpus.empty())
            return;
        const CpuSet cpus = CpuSet::fromList(value("cpus")).value_or(CpuSet());
        const size_t cores = coresOf(m_node, cpus).size();
        if (m_layout.partOfNode)
            expect(cores == m_wanted.cores.size(), msg("the number of cores"), std::to_string(cores),
                   std::to_string(m_wanted.cores.size()));
        else
            expect(cpus == m_wanted.cpus, msg("the CPUs"), value("cpus"), m_wanted.cpus.list());
        const std::string threads = std::to_string(m_wanted.cpus.count());
        expect(value("OMP_NUM_THREADS") == threads, Message::verbatim("OMP_NUM_THREADS"), value("OMP_NUM_THREADS"),
               threads);
    }

    void compareMemory() {
        // A kernel without NUMA has no policy to show.
        const std::string policy = value("memory");
        if (policy.empty() || m_wanted.memory.empty() || m_layout.memoryPolicy == MemoryPolicy::None)
            return;
        const CpuSet wanted = memoryNumbers(m_node, m_wanted);
        const std::string mode = m_layout.memoryPolicy == MemoryPolicy::Hbm ? "prefer" : "bind";
        const bool same = policy.starts_with(mode) && CpuSet::fromList(policy.substr(policy.find(':') + 1)) == wanted;
        expect(same || (policy == "default" && isAllMemory(m_node, wanted)), msg("the memory policy"), policy,
               mode + ":" + wanted.list());
    }

    void compareGpus() {
        const std::string& variable = m_table.gpus.at(*makerToSelect(m_node, m_layout)).select;
        const bool flat = value("ZE_FLAT_DEVICE_HIERARCHY") == "FLAT" && variable == "ZE_AFFINITY_MASK";
        const std::vector<std::string> own = visibleDevices(m_node, m_wanted, flat);
        std::vector<std::string> all;
        for (const Placement& rank : m_layout.ranks)
            for (const std::string& device : visibleDevices(m_node, rank, flat))
                appendIfNew(all, device);
        const std::vector<std::string> got = listIn(value(variable));
        // A job may leave all GPUs visible, in the order of the ranks.
        const bool same = m_layout.partOfNode
                              ? !value(variable).empty() && (got.size() == own.size() || got.size() == all.size())
                              : got == own || got == all;
        expect(same, Message::verbatim(variable), value(variable), join(own, ","));
    }

    /// bind.sh follows the PCI address where a name differs, so that counts if both sides know it.
    bool isCard(std::string_view entry, PortId port) const {
        const std::string name(entry.substr(0, entry.find(':')));
        const std::string address = value("address." + name);
        return address.empty() || pciAddress(m_node, port).empty() ? name == cardName(m_node, port)
                                                                   : address == pciAddress(m_node, port);
    }

    /// A job may leave the choice to the libraries, so only a variable that is set can be wrong.
    void compareNics() {
        if (m_wanted.ports.empty())
            return;
        const PortId first = m_wanted.ports.front();
        for (const auto& [library, variable] : m_table.nics.at(m_node.nics[first.nic].fabric).select) {
            const std::vector<std::string> got = listIn(value(variable));
            const auto ports = library == NicLibrary::Ucx ? m_wanted.ports : std::vector{first};
            expect(
                value(variable).empty() ||
                    std::ranges::equal(got, ports, [&](const auto& entry, PortId port) { return isCard(entry, port); }),
                Message::verbatim(variable), value(variable),
                join(mapped(ports, [&](PortId port) { return cardName(m_node, port); }), ","));
        }
        std::string number = value("MPIR_CVAR_CH4_OFI_PREF_NIC");
        for (const std::string& entry : listIn(value("MPICH_OFI_NIC_MAPPING"), ';'))
            if (CpuSet::fromList(entry.substr(entry.find(':') + 1)).value_or(CpuSet()).has(m_probed.rank))
                number = entry.substr(0, entry.find(':'));
        const std::string wanted = std::to_string(nicNumber(m_node, first));
        expect(number.empty() || number == wanted, msg("the NIC number"), number, wanted);
    }

    const Node& m_node;
    const Layout& m_layout;
    const Placement& m_wanted;
    const ProbedRank& m_probed;
    const EnvironmentTable& m_table;
    std::vector<Mismatch> m_mismatches;
};

/// Gathers the hosts on which the same thing is wrong. A message names them as {hosts}.
class FindingsByHost {
public:
    void add(Finding finding, const std::string& host) {
        const auto [known, isNew] = m_positions.try_emplace(finding.message.english(), m_findings.size());
        if (isNew)
            m_findings.emplace_back(std::move(finding), std::vector<std::string>());
        m_findings[known->second].second.push_back(host);
    }

    Findings all() const {
        return mapped(m_findings, [](auto entry) {
            entry.first.message =
                std::move(entry.first.message).with("hosts", printable(compressHostList(entry.second)));
            return entry.first;
        });
    }

private:
    std::map<std::string, size_t> m_positions;
    std::vector<std::pair<Finding, std::vector<std::string>>> m_findings;
};

void checkHost(const Layout& layout, const std::vector<const ProbedRank*>& ranks, const std::string& file,
               FindingsByHost& findings) {
    const std::string& host = ranks.front()->host;
    CpuSet seen;
    CpuSet taken;
    for (const ProbedRank* rank : ranks) {
        const CpuSet cpus = CpuSet::fromList(rank->values.at("cpus")).value_or(CpuSet());
        if (seen.has(rank->rank) || rank->rank >= layout.ranks.count())
            findings.add(
                {"rank-unexpected",
                 Severity::Error,
                 msg("On {hosts}, local rank {rank} reported twice or is not in the layout.").with("rank", rank->rank),
                 msg("Give the output of one job, and the options that the job was written with."),
                 {},
                 {},
                 {file, rank->line}},
                host);
        else if (layout.partOfNode && taken.intersects(cpus))
            findings.add({"rank-differs",
                          Severity::Error,
                          msg("On {hosts}, local rank {rank} shares CPUs with another.").with("rank", rank->rank),
                          {},
                          {},
                          {},
                          {file, rank->line}},
                         host);
        seen.add(rank->rank);
        taken |= cpus;
    }
    if (const CpuSet missing = CpuSet::range(0, layout.ranks.count() - 1) - seen; !missing.empty())
        findings.add({"rank-missing",
                      Severity::Error,
                      msg("On {hosts}, local ranks {ranks} did not report.").with("ranks", missing.list()),
                      msg("Look for the launcher's messages in the output."),
                      {},
                      {},
                      {file}},
                     host);
}

} // namespace

std::vector<ProbedRank> readProbeOutput(const std::filesystem::path& path) {
    std::vector<ProbedRank> ranks;
    forEachLine(path, [&](std::string_view line, int number) {
        const size_t start = line.find(marker);
        if (start == std::string_view::npos)
            return;
        std::map<std::string, std::string> values;
        const auto fields = words(line.substr(start + marker.size()));
        for (const std::string_view field : fields)
            if (const size_t equals = field.find('='); equals != std::string_view::npos)
                values.emplace(field.substr(0, equals), field.substr(equals + 1));
        const auto rank = parseInteger(values["rank"]).value_or(-1);
        if (rank < 0 || rank >= limits::hardwareThreads || values["host"].empty() || !values.contains("cpus") ||
            !contains(fields, "end"))
            throw InputError(msg("This line of the probe is cut off or mixed with other output."),
                             {path.string(), number});
        ranks.push_back({number, values["host"], static_cast<int>(rank), values});
    });
    if (ranks.empty())
        throw InputError(
            msg("There is no line of the probe here; run the job that \"script --probe\" writes, and give its output."),
            {path.string()});
    return ranks;
}

Verification verifyLayout(const Node& node, const Layout& layout, const std::vector<ProbedRank>& probed,
                          const std::string& file, std::optional<int> nodes, const Catalogue& catalogue) {
    std::map<std::string, std::vector<const ProbedRank*>> hosts;
    for (const ProbedRank& rank : probed)
        hosts[rank.host].push_back(&rank);
    Verification result{static_cast<int>(hosts.size()), static_cast<int>(probed.size())};
    FindingsByHost findings;
    for (auto& [host, ranks] : hosts) {
        std::ranges::stable_sort(ranks, {}, &ProbedRank::rank);
        checkHost(layout, ranks, file, findings);
        for (const ProbedRank* rank : ranks) {
            const auto mismatches = rank->rank < layout.ranks.count()
                                        ? RankComparer(node, layout, *rank, catalogue.environment()).compare()
                                        : std::vector<Mismatch>();
            for (const auto& [what, got, wanted] : mismatches)
                findings.add({"rank-differs",
                              Severity::Error,
                              msg("On {hosts}, local rank {rank} has {got} for {what}, where the layout has {wanted}.")
                                  .with("rank", rank->rank)
                                  .with("what", what)
                                  .with("got", got)
                                  .with("wanted", wanted),
                              {},
                              objectsOf(layout.ranks[LocalRank(rank->rank)]),
                              {},
                              {file, rank->line}},
                             host);
            if (!mismatches.empty())
                result.differing.push_back(*rank);
        }
    }
    result.findings = findings.all();
    if (const auto& first = probed.front().values; !nodes && first.contains("nodes"))
        nodes =
            static_cast<int>(std::clamp<std::int64_t>(parseInteger(first.at("nodes")).value_or(0), 0, limits::nodes));
    if (nodes > result.hosts)
        result.findings.push_back(
            {"host-missing",
             Severity::Error,
             msg("Only {count} of the job's {nodes} nodes reported.").with("count", result.hosts).with("nodes", *nodes),
             msg("Look for the launcher's messages in the output."),
             {},
             {},
             {file}});
    return result;
}

} // namespace clustertune
