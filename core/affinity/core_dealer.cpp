#include "affinity/core_dealer.h"

#include "base/limits.h"

namespace clustertune {
namespace {

using Hands = std::vector<std::vector<CoreIndex>>;

/// How far from home a rank may take cores.
enum class Reach : std::uint8_t { Home, Package, Node };

/// Ranks with the same home. They get their cores together and then cut them up in order, which gives each rank a
/// block of neighbours: on a DGX A100 a whole NUMA node each, not half of two.
struct Group {
    Home home;
    std::vector<size_t> ranks;
    std::vector<CoreIndex> own;
    std::vector<CoreIndex> borrowable; ///< Nearest first.
};

class Dealer {
public:
    Dealer(const Node& node, const std::vector<CoreIndex>& usable, const std::vector<Home>& homes)
        : m_node(node), m_usable(usable), m_rankCount(homes.size()), m_numaOf(node.cores.size()) {
        for (const NumaIndex numa : node.numaNodes.indices())
            for (const CoreIndex core :
                 node.numaNodes[numa].primary ? coresIn(node.numaNodes[numa].cpus) : std::vector<CoreIndex>())
                m_numaOf[core] = numa;
        for (size_t rank = 0; rank < homes.size(); ++rank) {
            Group* same = findFirst(m_groups, [&](const Group& group) { return group.home.cpus == homes[rank].cpus; });
            (same ? *same : m_groups.emplace_back(Group{homes[rank], {}, coresIn(homes[rank].cpus)}))
                .ranks.push_back(rank);
        }
        // Small homes choose first, so that a larger one around them does not take their cores.
        std::ranges::sort(m_groups, {},
                          [](const Group& group) { return std::tuple(group.own.size(), group.own, group.ranks); });
    }

    /// Nothing if not every rank can have a core of its own.
    std::optional<Hands> dealMost(Reach reach, int limit) {
        for (Group& group : m_groups)
            group.borrowable = borrowableBy(group, reach);
        const auto shares = std::views::iota(1, std::min(limit, static_cast<int>(m_usable.size() / m_rankCount)) + 1);
        const auto most =
            std::ranges::partition_point(shares, [&](int share) { return deal(share).has_value(); }) - shares.begin();
        if (most == 0)
            return std::nullopt;
        // Where cores are left over anyway, no rank need straddle two NUMA nodes.
        const bool fitsHomes =
            std::ranges::all_of(m_groups, [&](const Group& group) { return std::ssize(group.own) >= most; });
        auto whole = fitsHomes ? deal(most, true) : std::nullopt;
        return whole ? whole : deal(most);
    }

    Hands shareCores() const {
        Hands hands(m_rankCount);
        for (const Group& group : m_groups) {
            const std::vector<CoreIndex>& cores = group.own.empty() ? m_usable : group.own;
            for (size_t position = 0; position < group.ranks.size(); ++position)
                hands[group.ranks[position]] = {cores[position * cores.size() / group.ranks.size()]};
        }
        return hands;
    }

private:
    std::vector<CoreIndex> coresIn(const CpuSet& cpus) const { return coresWithin(m_node, m_usable, cpus); }

    std::vector<CoreIndex> borrowableBy(const Group& group, Reach reach) const {
        const CpuSet near = packagesAround(m_node, group.home.cpus | m_node.numaNodes[group.home.numa].cpus);
        if (reach == Reach::Home)
            return {};
        std::vector<CoreIndex> cores = reach == Reach::Node ? m_usable : coresIn(near);
        // The sort is stable, so of two equally near NUMA nodes the lower comes first.
        std::ranges::stable_sort(cores, {}, [&](CoreIndex core) {
            return std::pair(!near.has(m_node.cores[core].threads.first()),
                             std::abs(m_numaOf[core].value() - group.home.numa.value()));
        });
        return cores;
    }

    /// Of the free cores of each NUMA node, as many as make whole hands.
    std::vector<CoreIndex> inWholeHands(const std::vector<CoreIndex>& cores, const IndexedList<CoreIndex, bool>& taken,
                                        std::ptrdiff_t share) const {
        const auto free = filtered(cores, [&](CoreIndex core) { return !taken[core]; });
        std::map<NumaIndex, std::ptrdiff_t> counts;
        for (const CoreIndex core : free)
            ++counts[m_numaOf[core]];
        for (std::ptrdiff_t& count : counts | std::views::values)
            count -= count % share;
        std::vector<CoreIndex> kept;
        for (const CoreIndex core : free)
            if (counts[m_numaOf[core]]-- > 0)
                kept.push_back(core);
        return kept;
    }

    std::optional<Hands> deal(std::ptrdiff_t share, bool wholeHands = false) const {
        IndexedList<CoreIndex, bool> taken(m_node.cores.size());
        Hands pools(m_groups.size());
        // Every group takes its own cores before any borrows.
        for (const auto source : {&Group::own, &Group::borrowable}) {
            for (size_t position = 0; position < m_groups.size(); ++position) {
                const Group& group = m_groups[position];
                for (const CoreIndex core : wholeHands ? inWholeHands(group.*source, taken, share) : group.*source) {
                    if (taken[core] || std::ssize(pools[position]) == share * std::ssize(group.ranks))
                        continue;
                    taken[core] = true;
                    pools[position].push_back(core);
                }
            }
        }
        Hands hands(m_rankCount);
        for (size_t position = 0; position < m_groups.size(); ++position) {
            std::vector<CoreIndex>& pool = pools[position];
            if (std::ssize(pool) < share * std::ssize(m_groups[position].ranks))
                return std::nullopt;
            std::ranges::sort(pool);
            for (auto next = pool.begin(); const size_t rank : m_groups[position].ranks) {
                hands[rank].assign(next, next + share);
                next += share;
            }
        }
        return hands;
    }

    const Node& m_node;
    const std::vector<CoreIndex>& m_usable;
    size_t m_rankCount;
    IndexedList<CoreIndex, NumaIndex> m_numaOf;
    std::vector<Group> m_groups;
};

Hands dealAlike(const Node& node, const std::vector<CoreIndex>& usable, const std::vector<Home>& homes, Policy policy,
                int limit) {
    Dealer dealer(node, usable, homes);
    for (const Reach reach : {Reach::Home, Reach::Package, Reach::Node}) {
        auto hands = reach == Reach::Home && policy == Policy::Spread ? std::nullopt
                                                                      : dealer.dealMost(reach, limits::hardwareThreads);
        if (!hands)
            continue;
        // Smaller hands close up, unless that would leave the borrowed NUMA nodes, and their memory channels, idle.
        const bool atHome = std::ranges::all_of(std::views::iota(size_t{0}, homes.size()), [&](size_t rank) {
            return coresWithin(node, (*hands)[rank], homes[rank].cpus).size() == (*hands)[rank].size();
        });
        return atHome && std::ssize(hands->front()) > limit ? *dealer.dealMost(reach, limit) : std::move(*hands);
    }
    return dealer.shareCores();
}

/// The fastest first. A kind with too few cores for all ranks stays idle; if that is the fastest, all count as one.
Hands kindsOf(const Node& node, const std::vector<CoreIndex>& usable, size_t ranks) {
    std::map<int, std::vector<CoreIndex>, std::greater<>> kinds;
    for (const CoreIndex core : usable)
        kinds[node.cores[core].performanceClass.value_or(0)].push_back(core);
    if (kinds.begin()->second.size() < ranks)
        return {usable};
    return filtered(toVector(kinds | std::views::values), [&](const auto& cores) { return cores.size() >= ranks; });
}

} // namespace

Hands dealCores(const Node& node, const std::vector<CoreIndex>& usable, const std::vector<Home>& homes,
                const LayoutOptions& options) {
    Hands hands(homes.size());
    if (usable.empty())
        return hands;
    const int limit = options.coresPerRank.value_or(limits::hardwareThreads);
    for (const std::vector<CoreIndex>& kind : kindsOf(node, usable, homes.size()))
        for (size_t rank = 0; const auto& hand : dealAlike(node, kind, homes, options.policy, limit))
            append(hands[rank++], hand);
    if (options.coresPerRank && std::ssize(hands.front()) < limit)
        throw InputError(msg("Each of the {ranks} ranks can have at most {most} cores here, not {asked}.")
                             .with("ranks", homes.size())
                             .with("most", hands.front().size())
                             .with("asked", limit));
    for (std::vector<CoreIndex>& hand : hands) {
        hand.resize(std::min<size_t>(hand.size(), limit));
        std::ranges::sort(hand);
    }
    return hands;
}

} // namespace clustertune
