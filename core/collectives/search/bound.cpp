#include "collectives/search/bound.h"

#include <map>
#include <numeric>
#include <set>

namespace clustertune::search {
namespace {

/// Hops of which every channel has to take one.
using Cut = std::vector<const Hop*>;

class BoundFinder {
public:
    BoundFinder(const Problem& problem, const Attempt& attempt)
        : m_problem(problem),
          m_attempt(attempt),
          m_gpus(problem.gpuCount()),
          m_intra(attempt.shape.intra),
          m_closed(attempt.shape.pattern == Pattern::Ring && !problem.multiNode),
          m_bound{attempt.mostChannels} {}

    Bound find() && {
        if (m_problem.multiNode)
            boundByNetwork();
        if (m_attempt.shape.pattern == Pattern::Nvls) {
            boundBySwitch();
        } else if (!m_attempt.hasHeads() && m_gpus > 1) {
            collectIntraHops();
            boundByDegrees();
            boundBySplits();
            boundDirectPairs();
        }
        return m_bound;
    }

private:
    struct IntraHop {
        int from = 0;
        int to = 0;
        const Hop* hop = nullptr;
    };

    void lowerTo(int channels) { m_bound.mostChannels = std::min(m_bound.mostChannels, std::max(channels, 0)); }

    int roomOn(Charge charge, const Load& load) const {
        return m_problem.capacities[charge.link] / std::max(load.of(charge.share), 1);
    }

    bool fitsOnce(const Hop& hop, const Load& load) const {
        return std::ranges::all_of(hop.charges, [&](Charge charge) { return roomOn(charge, load) > 0; });
    }

    /// Each hop is counted against one of its links, so the hops of a cut are taken no more often than those links
    /// allow together. The tightest link gives the lowest sum, and among equals the one that most hops share.
    int usesOf(const Cut& cut, const Load& load) const {
        std::vector<int> sharers(m_problem.capacities.size());
        for (const Hop* hop : cut)
            for (const Charge charge : hop->charges)
                ++sharers[charge.link];
        std::vector<int> room(m_problem.capacities.size());
        for (const Hop* hop : cut) {
            const Charge tightest = std::ranges::min(hop->charges, {}, [&](Charge charge) {
                return std::pair(roomOn(charge, load), -sharers[charge.link]);
            });
            room[tightest.link] = std::max(room[tightest.link], roomOn(tightest, load));
        }
        return std::accumulate(room.begin(), room.end(), 0);
    }

    static int shortestOf(const Cut& cut) { return cut.empty() ? 0 : std::ranges::min(cut, {}, &Hop::length)->length; }

    bool mayEnter(int net, int gpu) const {
        const Net& entry = m_problem.nets[net];
        if (m_attempt.collNetOnly && !entry.collNet)
            return false;
        if (m_attempt.hasHeads())
            return entry.owner == gpu;
        return m_attempt.shape.sameChannels || m_problem.repeatsFirst || contains(entry.closestGpus, gpu) ||
               (gpu == 0 && !m_problem.hasSwitch());
    }

    void boundByNetwork() {
        const int exitsPerChannel = m_attempt.shape.pattern == Pattern::BalancedTree ? 2 : 1;
        const Load in(m_attempt.shape.inter);
        const Load out(static_cast<double>(m_attempt.shape.inter) / exitsPerChannel);
        Cut entries;
        Cut exits;
        std::set<int> firstGpus;
        std::map<int, Megabytes> portRates;
        for (int net = 0; net < m_problem.netCount(); ++net) {
            for (int gpu = 0; gpu < m_gpus; ++gpu) {
                if (const Hop& hop = m_problem.gpuToNet.at(gpu, net); m_attempt.allowsInter(hop) && fitsOnce(hop, out))
                    exits.push_back(&hop);
                const Hop& hop = m_problem.netToGpu.at(net, gpu);
                if (!mayEnter(net, gpu) || !m_attempt.allowsInter(hop) || !fitsOnce(hop, in))
                    continue;
                entries.push_back(&hop);
                firstGpus.insert(gpu);
                Megabytes& rate = portRates[m_problem.nets[net].physicalPort];
                rate = std::max(rate, m_problem.nets[net].rate);
            }
        }
        lowerTo(usesOf(entries, in));
        lowerTo(usesOf(exits, out) / exitsPerChannel);
        if (m_attempt.hasHeads())
            lowerTo(static_cast<int>(firstGpus.size()));
        if (m_attempt.portLoad() > 0) {
            int channels = 0;
            for (const Megabytes rate : portRates | std::views::values)
                channels += rate / m_attempt.portLoad();
            lowerTo(channels);
        }
        m_bound.fewestHopsPerChannel += shortestOf(entries) + exitsPerChannel * shortestOf(exits);
    }

    /// Every channel loads every GPU's link to the switch, and that of its head twice.
    void boundBySwitch() {
        int mostUses = 0;
        for (const Hop& hop : m_problem.gpuToSwitch) {
            const int uses = m_attempt.allowsIntra(hop) ? usesOf({&hop}, m_intra) : 0;
            lowerTo(uses);
            mostUses = std::max(mostUses, uses);
        }
        lowerTo(mostUses - 1);
    }

    void collectIntraHops() {
        for (int from = 0; from < m_gpus; ++from)
            for (int to = 0; to < m_gpus; ++to)
                if (const Hop& hop = m_problem.gpuToGpu.at(from, to);
                    from != to && m_attempt.allowsIntra(hop) && fitsOnce(hop, m_intra))
                    m_intraHops.push_back({from, to, &hop});
    }

    /// In a closed ring every GPU sends and receives once. In a chain all but one do.
    void boundByDegrees() {
        std::vector<Cut> sends(m_gpus);
        std::vector<Cut> receives(m_gpus);
        for (const auto& [from, to, hop] : m_intraHops) {
            sends[from].push_back(hop);
            receives[to].push_back(hop);
        }
        const int hopsPerChannel = m_closed ? m_gpus : m_gpus - 1;
        for (const auto* side : {&sends, &receives}) {
            const auto uses = mapped(*side, [&](const Cut& cut) { return usesOf(cut, m_intra); });
            const auto fits = [&](int channels) {
                const auto add = [&](int sum, int one) { return sum + std::min(one, channels); };
                return std::accumulate(uses.begin(), uses.end(), 0, add) >= channels * hopsPerChannel;
            };
            while (!fits(m_bound.mostChannels))
                --m_bound.mostChannels;
        }
        auto lengths = mapped(sends, shortestOf);
        std::ranges::sort(lengths);
        m_bound.fewestHopsPerChannel += std::accumulate(lengths.begin(), lengths.begin() + hopsPerChannel, 0);
    }

    /// A label for each GPU, the same for those that hops better than `type` join.
    std::vector<int> groupsBelow(RouteType type) const {
        std::vector<int> group = toVector(std::views::iota(0, m_gpus));
        for (const auto& [from, to, hop] : m_intraHops)
            if (hop->type < type && group[from] != group[to])
                std::ranges::replace(group, int{group[to]}, int{group[from]});
        return group;
    }

    /// A way round all GPUs leaves each group of linked ones at least once.
    void boundDirectPairs() {
        if (!m_problem.prefersDirectPairs)
            return;
        const std::vector<int> group = groupsBelow(RouteType::Nvb);
        const auto groups = static_cast<int>(std::set(group.begin(), group.end()).size());
        m_bound.mostDirectPairsPerChannel = m_gpus - (groups > 1 ? groups : 0);
    }

    /// Where the GPUs fall into groups, such as sockets, each channel has to cross between them.
    void boundBySplits() {
        std::set<RouteType> types{RouteType::Dis};
        for (const IntraHop& intra : m_intraHops)
            types.insert(intra.hop->type);
        for (const RouteType type : types) {
            const std::vector<int> group = groupsBelow(type);
            const auto groups = static_cast<int>(std::set(group.begin(), group.end()).size());
            if (groups == 1)
                return;
            Cut crossings;
            for (const auto& [from, to, hop] : m_intraHops)
                if (group[from] != group[to])
                    crossings.push_back(hop);
            lowerTo(usesOf(crossings, m_intra) / (m_closed ? groups : groups - 1));
        }
    }

    const Problem& m_problem;
    const Attempt& m_attempt;
    int m_gpus;
    Load m_intra;
    bool m_closed;
    Bound m_bound;
    std::vector<IntraHop> m_intraHops;
};

} // namespace

Bound boundOf(const Problem& problem, const Attempt& attempt) {
    return BoundFinder(problem, attempt).find();
}

} // namespace clustertune::search
