#include "collectives/search/packer.h"

#include "base/limits.h"

#include <bitset>
#include <utility>

namespace clustertune::search {
namespace {

constexpr int stepsForFileOrder = 1024;

/// Nets in the order in which these GPUs try them: their preferred ones, then all others within the limit.
std::vector<int> netsToTry(const Problem& problem, const std::vector<int>& gpus, RouteType limit) {
    std::vector<int> nets;
    std::vector<bool> listed(problem.netCount());
    const auto add = [&](int net) {
        if (!listed[net])
            nets.push_back(net);
        listed[net] = true;
    };
    for (const int gpu : gpus)
        std::ranges::for_each(problem.preferredNets[gpu], add);
    for (const RouteType type : routeTypeNames.values())
        for (const int gpu : gpus)
            for (int net = 0; type <= limit && net < problem.netCount(); ++net)
                if (problem.gpuToNet.at(gpu, net).type == type)
                    add(net);
    if (problem.mostNetsPerGpu)
        nets.resize(std::min(nets.size(), gpus.size() * *problem.mostNetsPerGpu));
    return nets;
}

class Packer {
public:
    Packer(const Problem& problem, const Attempt& attempt, const ChannelGraph* best, const std::optional<Bound>& bound)
        : m_problem(problem),
          m_attempt(attempt),
          m_shape(attempt.shape),
          m_gpus(problem.gpuCount()),
          m_best(best),
          m_bound(bound),
          m_intra(m_shape.intra),
          m_entry(m_shape.inter),
          m_exit(m_shape.pattern == Pattern::BalancedTree ? m_shape.inter / 2.0 : m_shape.inter),
          m_free(problem.capacities),
          m_portUse(problem.netCount()),
          m_drafts(attempt.mostChannels),
          m_stepsLeft(stepsAllowed(attempt)) {
        if (!problem.multiNode)
            return;
        m_entryNets = netsToTry(problem, toVector(std::views::iota(0, m_gpus)), m_shape.typeInter);
        for (int gpu = 0; gpu < m_gpus; ++gpu)
            m_exitNets.push_back(netsToTry(problem, {gpu}, m_shape.typeInter));
    }

    Packing run() && {
        startChannel();
        return {std::move(m_better),
                m_full || m_boundMet ? std::nullopt : std::optional(stepsAllowed(m_attempt) - m_stepsLeft)};
    }

private:
    /// Where the next GPU of a channel comes from.
    enum class Order : std::uint8_t { Free, File, AsBefore };

    struct Draft {
        std::vector<int> gpus;
        std::bitset<limits::gpus> visited;
        int netIn = 0;
        int netOut = 0;
    };

    Draft& draft() { return m_drafts[m_complete]; }
    const Draft& previous() const { return m_drafts[m_complete - 1]; }
    bool stopped() const { return m_stepsLeft == 0; }

    bool takeStep() {
        if (stopped())
            return false;
        --m_stepsLeft;
        return true;
    }

    /// Adds `sign` times the load to the hop's links, and tells whether they all still have room.
    bool charge(const Hop& hop, const Load& load, int sign) {
        bool fits = true;
        for (const Charge one : hop.charges)
            fits = (m_free[one.link] -= sign * load.of(one.share)) >= 0 && fits;
        return fits;
    }

    template <typename Continuation>
    void across(const Hop& hop, const Load& load, Continuation next) {
        if (charge(hop, load, 1)) {
            m_hops += hop.length;
            next();
            m_hops -= hop.length;
        }
        charge(hop, load, -1);
    }

    void startChannel() {
        if (m_problem.multiNode) {
            enterFromNetwork();
        } else if (m_shape.pattern == Pattern::Nvls) {
            place(m_complete, Order::Free);
        } else {
            place(m_complete == 0 ? 0 : previous().gpus.front(), m_complete == 0 ? Order::File : Order::AsBefore);
            for (int gpu = 0; gpu < m_gpus && (m_complete == 0 || !m_shape.sameChannels); ++gpu)
                place(gpu, Order::Free);
        }
    }

    /// An odd ring of an alternating pair swaps the entry and the exit of the even one.
    bool mirrorsPrevious() const {
        return m_shape.pattern == Pattern::Ring && m_shape.crossNic == CrossNic::Alternating && m_complete % 2 == 1;
    }

    bool mayEnterBy(int net) const {
        const Net& entry = m_problem.nets[net];
        const auto isHead = [&](const Draft& earlier) { return earlier.gpus.front() == entry.owner; };
        return (entry.collNet || !m_attempt.collNetOnly) &&
               entry.rate - m_portUse[entry.physicalPort] >= m_attempt.portLoad() &&
               (!mirrorsPrevious() || net == previous().netOut) &&
               (!m_attempt.hasHeads() ||
                (entry.owner && std::ranges::none_of(m_drafts | std::views::take(m_complete), isHead)));
    }

    void enterFromNetwork() {
        for (size_t turn = 0; turn < m_entryNets.size(); ++turn) {
            const int net = m_entryNets[(m_complete + turn) % m_entryNets.size()];
            if (!mayEnterBy(net))
                continue;
            draft().netIn = net;
            Megabytes& portUse = m_portUse[m_problem.nets[net].physicalPort];
            portUse += m_attempt.portLoad();
            chooseFirstGpu(net);
            portUse -= m_attempt.portLoad();
            // The first channel goes on, because each of its tries of the file order has steps of its own.
            if (m_attempt.hasHeads() || m_boundMet || (stopped() && m_complete > 0))
                return;
        }
    }

    void chooseFirstGpu(int net) {
        const Net& entry = m_problem.nets[net];
        const auto enterAt = [&](int gpu, Order order) {
            if (const Hop& hop = m_problem.netToGpu.at(net, gpu); m_attempt.allowsInter(hop))
                across(hop, m_entry, [&] { place(gpu, order); });
        };
        if (m_complete > 0 && (m_shape.sameChannels || m_problem.repeatsFirst) && !m_attempt.hasHeads()) {
            enterAt(previous().gpus.front(), Order::AsBefore);
            if (m_shape.sameChannels)
                return;
        }
        if (m_complete == 0 && !m_problem.hasSwitch() && !m_attempt.hasHeads()) {
            const int stepsLeft = std::exchange(m_stepsLeft, stepsForFileOrder);
            enterAt(0, Order::File);
            m_stepsLeft = m_full || m_boundMet ? 0 : stepsLeft;
        }
        const bool ownerFirst = entry.owner && !m_problem.repeatsFirst;
        if (ownerFirst)
            enterAt(*entry.owner, Order::Free);
        for (const int gpu : entry.closestGpus)
            if ((!ownerFirst || gpu != entry.owner) && !m_attempt.hasHeads())
                enterAt(gpu, Order::Free);
    }

    /// Whether the GPU at this place in a channel sends to the network.
    bool leavesAt(int position) const {
        if (!m_problem.multiNode)
            return false;
        if (m_shape.pattern == Pattern::Ring)
            return position == m_gpus - 1;
        return position == 0 || (position == 1 && m_shape.pattern == Pattern::BalancedTree);
    }

    void place(int gpu, Order order) {
        if (!takeStep())
            return;
        Draft& channel = draft();
        channel.gpus.push_back(gpu);
        channel.visited.set(gpu);
        if (leavesAt(static_cast<int>(channel.gpus.size()) - 1))
            leaveToNetwork(gpu, order);
        else
            goOnFrom(gpu, order);
        channel.visited.reset(gpu);
        channel.gpus.pop_back();
    }

    bool mayLeaveBy(int net, const Draft& channel) const {
        const Net& in = m_problem.nets[channel.netIn];
        const Net& out = m_problem.nets[net];
        if (in.plane && out.plane && in.plane != out.plane)
            return false;
        if (m_shape.pattern == Pattern::PlainTree)
            return net == channel.netIn;
        if (m_shape.pattern == Pattern::BalancedTree && channel.gpus.size() > 1)
            return net == channel.netOut;
        if (mirrorsPrevious())
            return net == previous().netIn;
        if (m_shape.crossNic != CrossNic::SamePort)
            return true;
        return in.rail && out.rail ? in.rail == out.rail : in.physicalPort == out.physicalPort;
    }

    void leaveToNetwork(int gpu, Order order) {
        for (const int net : m_exitNets[gpu]) {
            const Hop& hop = m_problem.gpuToNet.at(gpu, net);
            if (!m_attempt.allowsInter(hop) || !mayLeaveBy(net, draft()))
                continue;
            across(hop, m_exit, [&] {
                draft().netOut = net;
                if (takeStep())
                    goOnFrom(gpu, order);
            });
        }
    }

    void goOnFrom(int gpu, Order order) {
        const Draft& channel = draft();
        const auto placed = static_cast<int>(channel.gpus.size());
        if (m_attempt.hasHeads())
            serveAllFrom(gpu);
        else if (placed < m_gpus && order == Order::Free)
            tryEachNext(gpu);
        else if (placed < m_gpus)
            moveTo(gpu, order == Order::File ? placed : previous().gpus[placed], order);
        else if (m_shape.pattern != Pattern::Ring || m_problem.multiNode)
            completeChannel();
        else if (const Hop& back = m_problem.gpuToGpu.at(gpu, channel.gpus.front()); m_attempt.allowsIntra(back))
            across(back, m_intra, [&] { completeChannel(); });
    }

    void moveTo(int from, int to, Order order) {
        if (const Hop& hop = m_problem.gpuToGpu.at(from, to); !stopped() && m_attempt.allowsIntra(hop))
            across(hop, m_intra, [&] { place(to, order); });
    }

    void tryEachNext(int gpu) {
        // One stack serves all depths, so that a step allocates nothing.
        const size_t first = m_candidates.size();
        if (m_problem.hasSwitch())
            listNeighbours(gpu);
        else
            listByPreference(gpu);
        for (size_t position = first; position < m_candidates.size(); ++position)
            moveTo(gpu, m_candidates[position].gpu, Order::Free);
        m_candidates.resize(first);
    }

    void listNeighbours(int gpu) {
        const int following = (gpu + 1) % m_gpus;
        const int preceding = (gpu + m_gpus - 1) % m_gpus;
        const int first = m_shape.pattern == Pattern::Ring ? preceding : following;
        const int second = m_shape.pattern == Pattern::Ring ? following : preceding;
        if (!draft().visited[first])
            m_candidates.push_back({.gpu = first});
        if (!draft().visited[second] && second != first && m_shape.pattern != Pattern::PlainTree)
            m_candidates.push_back({.gpu = second});
    }

    /// Lower is preferred.
    struct Candidate {
        std::array<int, 3> fromEntryNet{};
        std::array<int, 2> fromThisGpu{};
        int cyclicDistance = 0;
        int gpu = 0;

        auto operator<=>(const Candidate&) const = default;
    };

    void listByPreference(int gpu) {
        const Draft& channel = draft();
        const auto nextPosition = static_cast<int>(channel.gpus.size());
        const bool exitAhead = leavesAt(nextPosition) || leavesAt(m_gpus - 1);
        const auto first = std::ssize(m_candidates);
        for (int distance = 1; distance < m_gpus; ++distance) {
            const int next = (gpu + distance) % m_gpus;
            if (channel.visited[next])
                continue;
            const Hop& hop = m_problem.gpuToGpu.at(gpu, next);
            Candidate candidate{{}, {-hop.wholeGbs, hop.length}, distance, next};
            if (exitAhead) {
                const Hop& entry = m_problem.netToGpu.at(channel.netIn, next);
                const auto [up, down] = m_problem.pciLinks[next];
                candidate.fromEntryNet = {-entry.wholeGbs, -std::min(m_free[up], m_free[down]) / 1000, entry.length};
            }
            m_candidates.push_back(candidate);
        }
        const auto listed = std::span(m_candidates).subspan(first);
        std::ranges::sort(listed);
        // When the GPU links do not decide, the GPUs near the net are saved for the end.
        const auto likeTheFirst = [&](const Candidate& one) { return one.fromThisGpu == listed.front().fromThisGpu; };
        if (exitAhead && !leavesAt(nextPosition) && std::ranges::all_of(listed, likeTheFirst))
            std::ranges::reverse(listed);
    }

    /// NVLS and CollNet direct: the head exchanges data with every GPU at once.
    bool chargeAllFrom(int head, int sign) {
        const bool nvls = m_shape.pattern == Pattern::Nvls;
        const Load forOthers = nvls ? m_intra : Load(static_cast<double>(m_shape.intra) / (m_gpus - 1));
        const Load forHead(2.0 * m_shape.intra);
        bool fits = true;
        for (int gpu = 0; gpu < m_gpus; ++gpu) {
            if (!nvls && gpu == head)
                continue;
            for (const Hop* hop : {nvls ? &m_problem.switchToGpu[gpu] : &m_problem.gpuToGpu.at(head, gpu),
                                   nvls ? &m_problem.gpuToSwitch[gpu] : &m_problem.gpuToGpu.at(gpu, head)}) {
                const bool allowed = m_attempt.allowsIntra(*hop) || (!nvls && m_gpus > 2);
                fits = charge(*hop, gpu == head ? forHead : forOthers, sign) && allowed && fits;
            }
        }
        return fits;
    }

    void serveAllFrom(int head) {
        if (chargeAllFrom(head, 1))
            completeChannel();
        chargeAllFrom(head, -1);
    }

    void completeChannel() {
        if (!takeStep())
            return;
        const int pairs = m_problem.prefersDirectPairs ? directPairsOf(draft().gpus) : 0;
        m_directPairs += pairs;
        ++m_complete;
        if (m_best && beats(m_attempt, {m_complete, m_hops, m_directPairs}, *m_best)) {
            m_best = &m_better.emplace(snapshot());
            m_full = m_complete == m_attempt.mostChannels;
            m_boundMet = m_bound && !m_bound->leavesRoomToBeat(m_attempt, *m_best);
            if (m_full || m_boundMet)
                m_stepsLeft = 0;
        }
        if (m_complete < m_attempt.mostChannels && !stopped())
            startChannel();
        --m_complete;
        m_directPairs -= pairs;
    }

    int directPairsOf(const std::vector<int>& gpus) const {
        int pairs = 0;
        for (size_t place = 0; place < gpus.size(); ++place)
            pairs += m_problem.gpuToGpu.at(gpus[place], gpus[(place + 1) % gpus.size()]).type == RouteType::Nvl ? 1 : 0;
        return pairs;
    }

    ChannelGraph snapshot() const {
        ChannelGraph graph{.shape = m_shape, .hops = m_hops, .directPairs = m_directPairs};
        for (const Draft& done : m_drafts | std::views::take(m_complete)) {
            Channel& channel = graph.channels.emplace_back(Channel{done.gpus});
            for (int gpu = 0; m_shape.pattern == Pattern::CollNetDirect && gpu < m_gpus; ++gpu)
                appendIfNew(channel.gpus, gpu);
            if (m_problem.multiNode) {
                channel.netIn = done.netIn;
                channel.netOut = done.netOut;
                graph.netLatencyUs = m_problem.nets[done.netIn].latencyUs;
            }
        }
        return graph;
    }

    const Problem& m_problem;
    const Attempt& m_attempt;
    const GraphShape& m_shape;
    int m_gpus;
    const ChannelGraph* m_best; ///< Null when only steps are counted.
    std::optional<Bound> m_bound;
    Load m_intra;
    Load m_entry;
    Load m_exit;
    std::vector<int> m_entryNets;
    std::vector<std::vector<int>> m_exitNets;

    std::vector<Megabytes> m_free;
    std::vector<Megabytes> m_portUse;
    std::vector<Draft> m_drafts;
    std::vector<Candidate> m_candidates;
    int m_complete = 0;
    int m_hops = 0;
    int m_directPairs = 0;
    int m_stepsLeft;
    bool m_full = false;
    bool m_boundMet = false;
    std::optional<ChannelGraph> m_better;
};

} // namespace

int stepsAllowed(const Attempt& attempt) {
    return attempt.shape.sameChannels ? 256 : 16384;
}

Packing pack(const Problem& problem, const Attempt& attempt, const ChannelGraph& best,
             const std::optional<Bound>& bound) {
    return Packer(problem, attempt, &best, bound).run();
}

int countSteps(const Problem& problem, const Attempt& attempt) {
    return Packer(problem, attempt, nullptr, std::nullopt).run().stepsTaken.value_or(0);
}

} // namespace clustertune::search
