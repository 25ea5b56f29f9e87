#include "collectives/best/equal_rings.h"

#include "base/error.h"

#include <memory>

namespace clustertune {
namespace {

/// Moves one ring at a time to the cheapest way, as a chip's wires are routed. A link costs more the more it would be
/// overloaded at the target speed, and the longer it has been.
class Negotiation {
public:
    Negotiation(TourFinder& finder, double targetGbs)
        : m_finder(finder),
          m_room(mapped(finder.capacities(), [&](double gbs) { return gbs / targetGbs; })),
          m_loads(m_room.size()),
          m_history(m_room.size()) {}

    const std::vector<Channel>& rings() const { return m_rings; }

    void add(const Channel& ring) {
        m_rings.push_back(ring);
        charge(m_uses.emplace_back(m_finder.usesOf(ring)), 1);
    }

    void fillUpTo(int count, const Channel& otherwise) {
        while (std::ssize(m_rings) < count)
            add(cheapestOr(otherwise));
    }

    /// Moves the next ring. After each round, the links that are still overloaded get dearer.
    void step() {
        charge(m_uses[m_next], -1);
        m_rings[m_next] = cheapestOr(m_rings[m_next]);
        m_uses[m_next] = m_finder.usesOf(m_rings[m_next]);
        charge(m_uses[m_next], 1);
        m_next = (m_next + 1) % m_rings.size();
        for (size_t link = 0; m_next == 0 && link < m_room.size(); ++link)
            m_history[link] = 0.9 * m_history[link] + (m_loads[link] > m_room[link] + slack ? 0.4 : 0);
    }

    /// 1 or less if the target is met.
    double worstFullness() const {
        double worst = 0;
        for (size_t link = 0; link < m_room.size(); ++link)
            worst = m_loads[link] > slack ? std::max(worst, m_loads[link] / m_room[link]) : worst;
        return worst;
    }

private:
    static constexpr double slack = 1e-6;

    void charge(const std::vector<Use>& uses, double sign) {
        for (const Use& use : uses)
            m_loads[use.resource] += sign * use.weight;
    }

    Channel cheapestOr(const Channel& otherwise) {
        const std::vector<Tour> tours = m_finder.cheapest([this](const Use& use) {
            const double after = m_loads[use.resource] + use.weight;
            const double over = after - m_room[use.resource];
            return use.weight *
                   (m_history[use.resource] + (over > slack ? 1 + over : 0) + 0.1 * after / m_room[use.resource]);
        });
        return tours.empty() ? otherwise : tours.front().ring;
    }

    TourFinder& m_finder;
    std::vector<double> m_room; ///< In rings.
    std::vector<double> m_loads;
    std::vector<double> m_history;
    std::vector<Channel> m_rings;
    std::vector<std::vector<Use>> m_uses;
    size_t m_next = 0;
};

/// Each ring as often as is nearest to its share, by Sainte-Laguë's method.
std::vector<Channel> apportioned(const FreePacking& free, int count) {
    std::vector<int> copies(free.rings.size());
    std::vector<Channel> rings;
    while (std::ssize(rings) < count) {
        const size_t next = std::ranges::max(std::views::iota(size_t{0}, copies.size()), {},
                                             [&](size_t ring) { return free.rings[ring].gbs / (copies[ring] + 0.5); });
        ++copies[next];
        rings.push_back(free.rings[next].ring);
    }
    return rings;
}

/// One count of rings, and the best that it has reached.
struct Candidate {
    Negotiation negotiation;
    EqualPacking best;
    double targetGbs = 0;

    void work(TourFinder& finder, std::int64_t effort, double fastestGbs, const std::stop_token& stop) {
        for (const std::int64_t end = finder.effort() + effort;
             finder.effort() < end && best.eachGbs < targetGbs * (1 - 1e-6);) {
            throwIfCancelled(stop);
            negotiation.step();
            if (const double gbs = std::min(targetGbs / negotiation.worstFullness(), fastestGbs);
                gbs > best.eachGbs * (1 + 1e-9))
                best = {negotiation.rings(), gbs};
        }
    }
};

} // namespace

EqualPacking atCommonSpeed(const TourFinder& finder, std::vector<Channel> rings, double fastestGbs) {
    std::vector<double> loads(finder.capacities().size());
    double each = fastestGbs;
    for (const Channel& ring : rings)
        for (const Use& use : finder.usesOf(ring))
            each = std::min(each, finder.capacities()[use.resource] / (loads[use.resource] += use.weight));
    return {std::move(rings), each};
}

EqualPacking packEqually(TourFinder& finder, const ChannelLinks& links, const FreePacking& free, EqualPacking toBeat,
                         const std::stop_token& stop) {
    const auto isMatched = [&] { return toBeat.totalGbs() >= free.totalGbs * (1 - 1e-5); };
    const auto keepIfBetter = [&](const EqualPacking& packing) {
        if (packing.totalGbs() > toBeat.totalGbs() * (1 + 1e-5))
            toBeat = packing;
    };
    std::vector<std::unique_ptr<Candidate>> candidates;
    for (int count = 1; count <= links.mostChannels && !isMatched(); ++count) {
        const double target = std::min(free.totalGbs / count, links.fastestGbs);
        auto& candidate = *candidates.emplace_back(std::make_unique<Candidate>(
            Candidate{{finder, target}, atCommonSpeed(finder, apportioned(free, count), links.fastestGbs), target}));
        for (const Channel& ring : candidate.best.rings)
            candidate.negotiation.add(ring);
        keepIfBetter(candidate.best);
    }
    // Each round gives the same effort to the better half of the counts.
    const std::int64_t effortOfRound = links.problem.gpuCount() <= 8 ? 15'000'000 : 150'000'000;
    for (; !candidates.empty() && !isMatched(); candidates.resize(candidates.size() / 2)) {
        for (const auto& candidate : candidates) {
            if (!isMatched())
                candidate->work(finder, effortOfRound / std::ssize(candidates), links.fastestGbs, stop);
            keepIfBetter(candidate->best);
        }
        std::ranges::stable_sort(candidates, std::greater(), [](const auto& one) { return one->best.totalGbs(); });
    }
    return toBeat;
}

std::vector<Channel> spreadRings(const ChannelLinks& links, int count, const std::stop_token& stop) {
    constexpr std::int64_t effort = 1'000'000;
    TourFinder finder(links);
    const double target = finder.simpleBoundGbs() / count;
    Candidate candidate{{finder, target}, {}, target};
    const std::optional<int> net = links.problem.multiNode ? std::optional(0) : std::nullopt;
    candidate.negotiation.fillUpTo(count, {toVector(std::views::iota(0, links.problem.gpuCount())), net, net});
    candidate.best = atCommonSpeed(finder, candidate.negotiation.rings(), target);
    candidate.work(finder, effort, target, stop);
    return candidate.best.rings;
}

} // namespace clustertune
