#include "affinity/layout.h"

#include "affinity/comm_cores.h"
#include "affinity/core_dealer.h"
#include "affinity/distance.h"
#include "affinity/gpu_dealer.h"
#include "affinity/layout_checks.h"
#include "affinity/nic_dealer.h"
#include "affinity/rank_maps.h"

#include <fmt/format.h>
#include <utility>

namespace clustertune {
namespace {

using Ranks = std::vector<Placement>;

std::vector<CoreIndex> usableCores(const Node& node, const CpuSet& reserved, CoreKind kind) {
    node.requireReservable(reserved);
    auto usable =
        filtered(node.cores.indices(), [&](CoreIndex core) { return !reserved.intersects(node.cores[core].threads); });
    if (kind != CoreKind::All && !usable.empty()) {
        const auto [slowest, fastest] = std::ranges::minmax(mapped(node.cores, &Core::performanceClass));
        std::erase_if(usable, [&, wanted = kind == CoreKind::Performance ? fastest : slowest](CoreIndex core) {
            return node.cores[core].performanceClass != wanted;
        });
    }
    if (usable.empty() && !node.cores.empty())
        throw InputError(msg("The reserved CPUs leave no core for the ranks."));
    return usable;
}

std::optional<int> rankCount(const LayoutOptions& options) {
    std::optional<int> count = options.ranksPerNode;
    for (const std::vector<std::string>& map : options.maps | std::views::values) {
        if (count && *count != std::ssize(map))
            throw InputError(msg("A map has {entries} entries, but there are {ranks} ranks on a node.")
                                 .with("entries", map.size())
                                 .with("ranks", *count));
        count = static_cast<int>(map.size());
    }
    return count;
}

/// The NUMA nodes of the rank's CPUs or, if those have no memory, the nearest that has.
std::vector<NumaIndex> memoryFor(const Node& node, const CpuSet& cpus, NumaIndex home, MemoryPolicy policy) {
    const auto candidates = filtered(node.numaNodes.indices(), [&](NumaIndex index) {
        const NumaNode& numa = node.numaNodes[index];
        return (policy == MemoryPolicy::Hbm ? !numa.primary && numa.kind == MemoryKind::HighBandwidth : numa.primary) &&
               numa.osIndex && numa.memory != 0;
    });
    auto local = filtered(candidates, [&](NumaIndex index) { return node.numaNodes[index].cpus.intersects(cpus); });
    if (!local.empty() || candidates.empty())
        return local;
    return {std::ranges::min(candidates, {}, [&](NumaIndex index) {
        return std::pair(nearness(node, {index}, {home}), std::abs(index.value() - home.value()));
    })};
}

class Planner {
public:
    Planner(const Node& node, const LayoutOptions& options)
        : m_node(node),
          m_options(options),
          m_layout{.reservedCpus = options.reservedCpus | node.reservedCpus,
                   .offeredGpus = offeredGpus(node, options),
                   .partOfNode = options.partOfNode},
          m_usable(usableCores(node, m_layout.reservedCpus, options.coreKind)) {}

    Layout plan() && {
        placeGpus();
        placeCores();
        if (m_options.commCores > 0 || !m_options.commCpus.empty())
            setCommCoresAside();
        if (isMapped(RankPart::Cpus) && !isMapped(RankPart::Gpus))
            matchGpusToCores();
        placeMemory();
        dealPorts(m_node, m_ranks);
        applyMap(RankPart::Memory);
        applyMap(RankPart::Nics);
        for (Placement& rank : m_ranks)
            m_layout.ranks.add(std::move(rank));
        append(m_layout.findings, checkLayout(m_node, m_layout));
        return std::move(m_layout);
    }

private:
    bool isMapped(RankPart part) const { return m_options.maps.contains(part); }

    void applyMap(RankPart part) {
        for (size_t rank = 0; rank < m_ranks.size() && isMapped(part); ++rank)
            applyEntry(m_node, m_ranks[rank], part, m_options.maps.at(part)[rank]);
    }

    void placeGpus() {
        const std::optional<int> count = rankCount(m_options);
        m_ranks = m_layout.offeredGpus.empty() || isMapped(RankPart::Gpus)
                      ? Ranks(cpuHomes(m_node, m_usable, count).size())
                      : dealGpus(m_node, m_layout.offeredGpus, count, m_options);
        applyMap(RankPart::Gpus);
    }

    std::vector<Home> homes() const {
        std::vector<Home> all = cpuHomes(m_node, m_usable, m_ranks.size());
        for (size_t rank = 0; rank < m_ranks.size(); ++rank)
            if (!m_ranks[rank].gpus.empty())
                all[rank] = homeOf(m_node, m_ranks[rank].gpus);
        return all;
    }

    void placeCores() {
        if (isMapped(RankPart::Cpus)) {
            applyMap(RankPart::Cpus);
            return;
        }
        LayoutOptions options = m_options;
        if (m_layout.offeredGpus.empty())
            options.policy = Policy::Nearest;
        auto hands = dealCores(m_node, m_usable, homes(), options);
        const bool shared = m_usable.size() < m_ranks.size();
        IndexedList<CoreIndex, size_t> users(m_node.cores.size());
        for (size_t position = 0; Placement& rank : m_ranks) {
            rank.cores = std::move(hands[position++]);
            rank.cpus = {};
            for (const CoreIndex core : rank.cores) {
                const std::vector<int> threads = m_node.cores[core].threads.numbers();
                rank.cpus |=
                    m_options.smt && !shared ? CpuSet(threads) : CpuSet{threads[users[core]++ % threads.size()]};
            }
        }
        if (m_options.order == RankOrder::Cpu && !isMapped(RankPart::Gpus))
            std::ranges::stable_sort(m_ranks, {}, &Placement::cores);
    }

    std::vector<CoreIndex> commCores() const {
        if (const CpuSet& named = m_options.commCpus; !named.empty()) {
            m_node.requireReservable(named);
            if (m_options.commCores.value_or(named.count()) != named.count())
                throw InputError(msg("--comm-cpus names {named} CPUs, but --comm-cores asks for {count}.")
                                     .with("named", named.count())
                                     .with("count", *m_options.commCores));
            return coresOf(m_node, named);
        }
        const int count = *m_options.commCores;
        if (count >= std::ssize(m_usable))
            throw InputError(msg("{count} communication cores leave none of the {all} known cores for the ranks.")
                                 .with("count", count)
                                 .with("all", m_usable.size()));
        std::vector<CoreIndex> free = m_usable;
        for (const Placement& rank : isMapped(RankPart::Cpus) ? m_ranks : Ranks())
            std::erase_if(free, [&](CoreIndex core) { return contains(rank.cores, core); });
        return pickCommCores(m_node, std::ssize(free) >= count ? free : m_usable, m_ranks, count);
    }

    void setCommCoresAside() {
        const std::vector<CoreIndex> cores = commCores();
        m_layout.commCpus = m_options.commCpus.empty()
                                ? mapped(cores, [&](CoreIndex core) { return m_node.cores[core].threads.first(); })
                                : m_options.commCpus.numbers();
        std::erase_if(m_usable, [&](CoreIndex core) { return contains(cores, core); });
        if (m_usable.empty() && !m_node.cores.empty())
            throw InputError(msg("The reserved CPUs leave no core for the ranks."));
        placeCores();
        for (Placement& rank : m_ranks) {
            for (const CoreIndex core : cores)
                rank.cpus = rank.cpus - m_node.cores[core].threads;
            std::erase_if(rank.cores, [&](CoreIndex core) { return contains(cores, core); });
        }
    }

    /// Only the cores were written down, so the GPUs go to the ranks nearest to them.
    void matchGpusToCores() {
        const auto cost = [&](const Placement& cores, const Placement& devices) {
            return sumOf(devices.gpus,
                         [&](GpuIndex gpu) { return static_cast<int>(distanceTo(m_node, cores.cpus, gpu)); });
        };
        for (bool improved = !m_layout.offeredGpus.empty(); std::exchange(improved, false);) {
            for (Placement& a : m_ranks) {
                Placement* other = cost(a, a) == 0 ? nullptr : findFirst(m_ranks, [&](const Placement& b) {
                    return cost(a, b) + cost(b, a) < cost(a, a) + cost(b, b);
                });
                if (other) {
                    std::swap(a.gpus, other->gpus);
                    std::swap(a.units, other->units);
                    improved = true;
                }
            }
        }
    }

    void placeMemory() {
        MemoryPolicy& policy = m_layout.memoryPolicy;
        policy = m_options.memory.value_or(MemoryPolicy::Bind);
        if (policy == MemoryPolicy::Hbm && memoryFor(m_node, m_node.cpus(), {}, policy).empty()) {
            policy = MemoryPolicy::Bind;
            m_layout.findings.push_back(
                {"no-hbm", Severity::Note,
                 msg("The node shows no HBM or MCDRAM beside its ordinary memory, so none is preferred.")});
        }
        for (size_t rank = 0; const Home& home : homes()) {
            m_ranks[rank].memory = memoryFor(m_node, m_ranks[rank].cpus, home.numa, policy);
            ++rank;
        }
    }

    const Node& m_node;
    const LayoutOptions& m_options;
    Layout m_layout;
    std::vector<CoreIndex> m_usable;
    Ranks m_ranks;
};

/// On part of a node, a rank takes no more than it would if the job filled the node.
LayoutOptions withFairShare(const Node& node, LayoutOptions options) {
    if (!options.maps.empty() || options.commCores > 0 || !options.commCpus.empty())
        throw InputError(msg(
            "On part of a node the scheduler picks the cores, so a job can have no maps and no communication cores."));
    if (!node.jobGpus().empty())
        options.gpusPerRank = options.gpusPerRank.value_or(1);
    const Layout full = Planner(node, {options.policy, options.reservedCpus}).plan();
    const size_t fair = full.ranks.front().cores.size() * options.gpusPerRank.value_or(1);
    if (!options.coresPerRank && fair > 0)
        options.coresPerRank = std::min(fair, Planner(node, options).plan().ranks.front().cores.size());
    return options;
}

} // namespace

std::string Layout::commList() const {
    return fmt::to_string(fmt::join(commCpus, ","));
}

Layout planLayout(const Node& node, const LayoutOptions& options) {
    return Planner(node, options.partOfNode ? withFairShare(node, options) : options).plan();
}

CpuSet memoryNumbers(const Node& node, const Placement& placement) {
    return CpuSet(mapped(placement.memory, [&](NumaIndex numa) { return node.numaNodes[numa].osIndex.value_or(0); }));
}

std::vector<CoreIndex> coresOf(const Node& node, const CpuSet& cpus) {
    return filtered(node.cores.indices(), [&](CoreIndex core) { return cpus.intersects(node.cores[core].threads); });
}

CpuSet firstThreadsOf(const Node& node, const std::vector<CoreIndex>& cores) {
    return CpuSet(mapped(cores, [&](CoreIndex core) { return node.cores[core].threads.first(); }));
}

} // namespace clustertune
