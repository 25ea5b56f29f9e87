#include "collectives/search/graph_search.h"

#include "base/error.h"
#include "collectives/search/packer.h"

#include <map>
#include <set>

// The library lowers its demands one at a time until channels fit, then raises the speed of what it found, and it
// gives up after a fixed number of steps. We make the same attempts in the same order, but pack only those that a
// capacity bound leaves a chance. What the others would have cost the library is worked out afterwards, and only if
// it decides whether the library gets as far as a better graph.
namespace clustertune::search {
namespace {

constexpr int stepsForDescent = 524'288;

RouteType oneWorse(RouteType type) {
    return static_cast<RouteType>(static_cast<int>(type) + 1);
}

std::set<RouteType> typesOf(const std::vector<Hop>& hops) {
    std::set<RouteType> types;
    for (const Hop& hop : hops)
        if (hop.length > 0)
            types.insert(hop.type);
    return types;
}

/// Runs attempts, each at most once, and knows or can find out what each costs the library.
class Trials {
public:
    Trials(const Problem& problem, bool useBounds, std::stop_token stop)
        : m_problem(problem),
          m_useBounds(useBounds),
          m_stop(std::move(stop)),
          m_intraTypes(typesOf(problem.gpuToGpu.cells())),
          m_interTypes(typesOf(problem.gpuToNet.cells())) {
        m_intraTypes.merge(typesOf(problem.gpuToSwitch));
        m_interTypes.merge(typesOf(problem.netToGpu.cells()));
    }

    std::optional<ChannelGraph> improve(const Attempt& attempt, const ChannelGraph& best) {
        throwIfCancelled(m_stop);
        const auto [entry, isNew] = m_steps.try_emplace(keyOf(attempt));
        std::optional<Bound> bound;
        if (m_useBounds && (!isNew || !bound.emplace(boundOf(m_problem, attempt)).leavesRoomToBeat(attempt, best)))
            return std::nullopt;
        Packing packing = pack(m_problem, attempt, best, bound);
        entry->second = packing.stepsTaken;
        return std::move(packing.better);
    }

    std::optional<int> knownSteps(const Attempt& attempt) const { return m_steps.at(keyOf(attempt)); }

    int steps(const Attempt& attempt) {
        throwIfCancelled(m_stop);
        std::optional<int>& steps = m_steps.at(keyOf(attempt));
        if (!steps)
            steps = countSteps(m_problem, attempt);
        return *steps;
    }

private:
    /// Attempts whose limits admit the same routes are the same attempt.
    Attempt keyOf(Attempt attempt) const {
        const auto worstWithin = [](const std::set<RouteType>& types, RouteType limit) {
            const auto above = types.upper_bound(limit);
            return above == types.begin() ? RouteType::Loc : *std::prev(above);
        };
        if (m_useBounds) {
            attempt.shape.typeIntra = worstWithin(m_intraTypes, attempt.shape.typeIntra);
            attempt.shape.typeInter = worstWithin(m_interTypes, attempt.shape.typeInter);
        }
        return attempt;
    }

    const Problem& m_problem;
    bool m_useBounds;
    std::stop_token m_stop;
    std::set<RouteType> m_intraTypes;
    std::set<RouteType> m_interTypes;
    std::map<Attempt, std::optional<int>> m_steps;
};

/// The library's budget for the descent, while the cost of some attempts is still open.
class StepLedger {
public:
    explicit StepLedger(Trials& trials) : m_trials(trials) {}

    void bookInFull(const Attempt& attempt) { m_certain += stepsAllowed(attempt); }

    void bookAsUsed(const Attempt& attempt) {
        if (const auto steps = m_trials.knownSteps(attempt)) {
            m_certain += *steps;
        } else {
            m_open.push_back(attempt);
            m_atMostMore += stepsAllowed(attempt);
        }
    }

    bool certainlySpent() const { return m_certain > stepsForDescent; }

    /// Settles open attempts until the answer is certain.
    bool spent() {
        for (; !certainlySpent() && m_certain + m_atMostMore > stepsForDescent; m_open.pop_back()) {
            m_certain += m_trials.steps(m_open.back());
            m_atMostMore -= stepsAllowed(m_open.back());
        }
        return certainlySpent();
    }

private:
    Trials& m_trials;
    std::int64_t m_certain = 0;
    std::int64_t m_atMostMore = 0;
    std::vector<Attempt> m_open;
};

class GraphSearch {
public:
    GraphSearch(const Problem& problem, const SearchRules& rules, const std::stop_token& stop)
        : m_problem(problem), m_rules(rules), m_trials(problem, rules.useBounds, stop), m_ledger(m_trials) {
        if (const auto types = typesOf(problem.gpuToGpu.cells()); !types.empty()) {
            m_best.shape.typeIntra = *types.begin();
            m_worstIntra = *types.rbegin();
        }
        if (const auto types = typesOf(problem.gpuToNet.cells()); followsNets() && !types.empty())
            m_best.shape.typeInter = *types.begin();
        m_best.shape.pattern = rules.pattern;
        m_best.shape.crossNic = rules.crossNics.front();
        m_strictest = m_best.shape;
    }

    ChannelGraph run() && {
        const StopReason reason = descend();
        if (!found())
            return m_best;
        splitChannels();
        climb();
        m_best.stopReason = reason;
        return m_best;
    }

private:
    bool found() const { return m_best.count() > 0; }
    bool followsNets() const { return m_problem.multiNode || m_rules.typesFollowNets; }

    /// The highest rung that is not above the speed, or else the lowest.
    size_t rungAtMost(Megabytes speed) const {
        const auto rung = std::ranges::lower_bound(m_rules.ladder, speed, std::greater());
        return std::min<size_t>(rung - m_rules.ladder.begin(), m_rules.ladder.size() - 1);
    }

    StopReason descend() {
        GraphShape shape = m_strictest;
        shape.intra = shape.inter = m_rules.ladder[rungAtMost(m_rules.fastestChannel)];
        while (true) {
            if (const auto reason = tryBothOrders(shape))
                return *reason;
            if (found() && m_ledger.certainlySpent())
                return StopReason::BudgetSpent;
            if (!relax(shape))
                return StopReason::Exhausted;
        }
    }

    /// First with one order for all channels, then with any. Gives a reason if the descent ends here.
    std::optional<StopReason> tryBothOrders(GraphShape shape) {
        std::vector<Attempt> round;
        for (const bool same : {true, false}) {
            shape.sameChannels = same;
            if (same ? shape.pattern != Pattern::Nvls
                     : shape.pattern == Pattern::Nvls || !m_rules.oneOrderAcrossCpus ||
                           shape.typeIntra != RouteType::Sys)
                round.push_back({shape, m_rules.fewestChannels, m_rules.mostChannels, m_rules.collNetOnly});
        }
        const bool budgetApplies = found();
        for (const Attempt& attempt : round) {
            auto better = m_trials.improve(attempt, m_best);
            if (!better)
                continue;
            if (budgetApplies && m_ledger.spent())
                return StopReason::BudgetSpent;
            m_best = std::move(*better);
            if (m_best.count() == m_rules.mostChannels)
                return StopReason::MostChannels;
            if (m_best.count() * m_best.shape.inter >= m_rules.enough)
                return StopReason::LinksFull;
        }
        if (round.size() > 1)
            m_ledger.bookInFull(round.front());
        m_ledger.bookAsUsed(round.back());
        return std::nullopt;
    }

    /// Turns the knobs like an odometer, the first fastest. False when the last has gone round.
    bool relax(GraphShape& shape) const {
        return nextPattern(shape) || nextTypeIntra(shape) || nextTypeInter(shape) || nextCrossNic(shape) ||
               nextSpeed(shape);
    }

    bool nextPattern(GraphShape& shape) const {
        const bool moves = m_rules.alsoPlainTree && shape.pattern == Pattern::BalancedTree;
        shape.pattern = moves ? Pattern::PlainTree : m_best.shape.pattern;
        return moves;
    }

    bool nextTypeIntra(GraphShape& shape) const {
        const bool moves = shape.typeIntra < (followsNets() ? shape.typeInter : m_worstIntra) &&
                           (!found() || shape.typeIntra < m_best.shape.typeIntra);
        shape.typeIntra = moves ? oneWorse(shape.typeIntra) : m_strictest.typeIntra;
        return moves;
    }

    bool nextTypeInter(GraphShape& shape) const {
        const bool moves = followsNets() && shape.typeInter < m_rules.worstTypeInter &&
                           (!found() || shape.typeInter < std::max(m_best.shape.typeInter, RouteType::Pxn));
        shape.typeInter = moves ? oneWorse(shape.typeInter) : m_strictest.typeInter;
        return moves;
    }

    bool nextCrossNic(GraphShape& shape) const {
        const bool moves = shape.crossNic != m_rules.crossNics.back() && shape.pattern != Pattern::PlainTree;
        shape.crossNic = moves ? m_rules.crossNics.back() : m_rules.crossNics.front();
        return moves;
    }

    bool nextSpeed(GraphShape& shape) const {
        constexpr double lowestShareOfBest = 0.49;
        const size_t rung = rungAtMost(shape.inter) + 1;
        if (rung == m_rules.ladder.size() || m_rules.ladder[rung] <= lowestShareOfBest * m_best.shape.inter)
            return false;
        shape.intra = shape.inter = m_rules.ladder[rung];
        return true;
    }

    /// Fast channels are repeated at a part of their speed, so that more of the GPU works on them.
    void splitChannels() {
        const int before = m_best.count();
        if (m_rules.pattern == Pattern::Nvls || !m_rules.splitsChannels(m_best.shape.intra, before))
            return;
        const int after = std::min(2 * before, m_rules.mostChannels);
        append(m_best.channels, toVector(m_best.channels | std::views::take(after - before)));
        if (after > before) {
            m_best.shape.intra /= 2;
            m_best.shape.inter /= 2;
        }
    }

    /// A ring raises both speeds, even past a rung that fails. The others raise one, while that works and until it is
    /// twice the other.
    bool raise(GraphShape& shape, Megabytes speed) const {
        if (shape.pattern == Pattern::Ring) {
            shape.intra = shape.inter = speed;
            return true;
        }
        const auto raised = shape.pattern == Pattern::Nvls ? &GraphShape::inter : &GraphShape::intra;
        const Megabytes other = shape.pattern == Pattern::Nvls ? shape.intra : shape.inter;
        const bool goesOn = shape.*raised == m_best.shape.*raised && shape.*raised < 2 * other;
        shape.*raised = speed;
        return goesOn;
    }

    void climb() {
        const size_t start = rungAtMost(m_best.shape.inter);
        Attempt attempt{m_best.shape, m_best.count(),
                        m_rules.pattern == Pattern::Nvls ? m_best.count() : m_rules.mostChannels, m_rules.collNetOnly};
        attempt.shape.intra = attempt.shape.inter = m_rules.ladder[start];

        // The library stops after an attempt that runs out of steps.
        std::vector<Attempt> unsettled;
        const auto ranOut = [&](const Attempt& earlier) { return m_trials.steps(earlier) == stepsAllowed(earlier); };
        for (const Megabytes speed : m_rules.ladder | std::views::take(start) | std::views::reverse) {
            if (!raise(attempt.shape, speed))
                return;
            auto better = m_trials.improve(attempt, m_best);
            if (better) {
                if (std::ranges::any_of(unsettled, ranOut))
                    return;
                unsettled.clear();
                m_best = std::move(*better);
                if (m_best.count() == attempt.mostChannels)
                    continue;
            }
            if (m_trials.knownSteps(attempt) == stepsAllowed(attempt))
                return;
            unsettled.push_back(attempt);
        }
    }

    const Problem& m_problem;
    const SearchRules& m_rules;
    Trials m_trials;
    StepLedger m_ledger;
    ChannelGraph m_best;
    GraphShape m_strictest;
    RouteType m_worstIntra = RouteType::Loc;
};

} // namespace

std::vector<CrossNic> crossNicsToTry(const Problem& problem, CrossNic setting) {
    if (problem.netCount() < 2)
        return {CrossNic::SamePort};
    return setting == CrossNic::Alternating ? std::vector{CrossNic::SamePort, setting} : std::vector{setting};
}

ChannelGraph fallback(const Problem& problem, Pattern pattern, const std::vector<int>& in,
                      const std::vector<int>& out) {
    const Megabytes crawl = toMegabytes(0.1);
    Channel channel{toVector(std::views::iota(0, problem.gpuCount()))};
    if (problem.multiNode) {
        channel.netIn = in.front();
        channel.netOut = out.front();
    }
    return {.shape = {pattern, crawl, crawl, RouteType::Sys, RouteType::Sys, CrossNic::SamePort, true},
            .channels = {channel}};
}

ChannelGraph searchGraph(const Problem& problem, const SearchRules& rules, const std::stop_token& stop) {
    return GraphSearch(problem, rules, stop).run();
}

} // namespace clustertune::search
