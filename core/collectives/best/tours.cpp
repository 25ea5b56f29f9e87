#include "collectives/best/tours.h"

#include <bit>
#include <limits>
#include <map>
#include <numeric>

namespace clustertune {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

double costOf(const std::vector<Use>& uses, const TourFinder::Price& price) {
    double cost = uses.empty() ? never : 0;
    for (const Use& use : uses)
        cost += price(use);
    return cost;
}

std::vector<std::vector<int>> netGroupsOf(const ChannelLinks& links) {
    std::map<std::tuple<std::optional<int>, std::optional<int>, int>, std::vector<int>> groups;
    for (int position = 0; const search::Net& net : links.problem.nets)
        groups[{net.plane, links.samePort ? net.rail : std::nullopt,
                links.samePort && !net.rail ? net.physicalPort : 0}]
            .push_back(position++);
    return toVector(groups | std::views::values);
}

} // namespace

TourFinder::TourFinder(const ChannelLinks& links)
    : m_problem(links.problem),
      m_gpus(m_problem.gpuCount()),
      m_capacities(mapped(m_problem.capacities, [](Megabytes rate) { return std::min(toGbs(rate), unlimitedGbs); })),
      m_netGroups(netGroupsOf(links)),
      m_entries(m_gpus, m_problem.netCount()),
      m_exits(m_entries),
      m_costs(m_gpus, m_gpus) {
    m_capacities.resize(m_capacities.size() + m_problem.nets.size());
    for (int net = 0; net < m_problem.netCount(); ++net) {
        double& port = m_capacities[m_problem.capacities.size() + m_problem.nets[net].physicalPort];
        port = std::max(port, toGbs(m_problem.nets[net].rate));
        for (int gpu = 0; gpu < m_gpus; ++gpu) {
            m_entries.at(gpu, net) = usesOfEntry(net, gpu);
            m_exits.at(gpu, net) = usesOf(m_problem.gpuToNet.at(gpu, net));
        }
    }
    permitHops(links.directOnly);
    // Linked GPUs need not form a ring, such as when one has a single peer.
    if (links.directOnly && cheapest([](const Use& /*use*/) { return 1.0; }).empty())
        permitHops(false);
}

std::vector<Use> TourFinder::usesOf(const search::Hop& hop) const {
    std::vector<Use> uses;
    for (const search::Charge charge : hop.charges) {
        if (m_capacities[charge.link] <= 0)
            return {};
        uses.push_back({charge.link, factorOf(charge.share)});
    }
    return uses;
}

std::vector<Use> TourFinder::usesOfEntry(int net, int gpu) const {
    std::vector<Use> uses = usesOf(m_problem.netToGpu.at(net, gpu));
    const int port = m_problem.nets[net].physicalPort;
    if (!uses.empty() && std::ranges::count(m_problem.nets, port, &search::Net::physicalPort) > 1)
        uses.push_back({static_cast<int>(m_problem.capacities.size()) + port});
    return uses;
}

void TourFinder::permitHops(bool directOnly) {
    m_between = {m_gpus, m_gpus};
    for (int from = 0; from < m_gpus; ++from)
        for (int to = 0; to < m_gpus; ++to)
            if (const search::Hop& hop = m_problem.gpuToGpu.at(from, to);
                hop.type <= (directOnly ? RouteType::Nvl : RouteType::Net))
                m_between.at(from, to) = usesOf(hop);
}

std::vector<Use> TourFinder::usesOf(const Channel& ring) const {
    std::map<int, double> weights;
    const auto add = [&](const std::vector<Use>& uses) {
        for (const Use& use : uses)
            weights[use.resource] += use.weight;
    };
    for (size_t place = 1; place < ring.gpus.size(); ++place)
        add(usesOf(m_problem.gpuToGpu.at(ring.gpus[place - 1], ring.gpus[place])));
    if (ring.netIn && ring.netOut) {
        add(m_entries.at(ring.gpus.front(), *ring.netIn));
        add(m_exits.at(ring.gpus.back(), *ring.netOut));
    } else {
        add(usesOf(m_problem.gpuToGpu.at(ring.gpus.back(), ring.gpus.front())));
    }
    return mapped(weights, [](const auto& entry) { return Use{entry.first, entry.second}; });
}

double TourFinder::simpleBoundGbs() const {
    // Every ring takes one hop of a cut, and so the first link of one.
    using Cut = std::map<int, double>;
    const auto add = [&](Cut& cut, const std::vector<Use>& uses) {
        if (!uses.empty())
            cut[uses.front().resource] = m_capacities[uses.front().resource];
    };
    std::vector<Cut> cuts(m_gpus + (m_problem.multiNode ? 1 : 0));
    for (int gpu = 0; gpu < m_gpus; ++gpu) {
        for (int other = 0; other < m_gpus; ++other)
            add(cuts[gpu], m_between.at(gpu, other));
        for (int net = 0; m_problem.multiNode && net < m_problem.netCount(); ++net) {
            add(cuts[gpu], m_exits.at(gpu, net));
            add(cuts.back(), m_entries.at(gpu, net));
        }
    }
    return std::ranges::min(mapped(cuts, [](const Cut& cut) {
        const auto rates = cut | std::views::values;
        return std::accumulate(rates.begin(), rates.end(), 0.0);
    }));
}

TourFinder::Ends TourFinder::endsAmong(const std::vector<int>& nets, const Matrix<std::vector<Use>>& uses,
                                       const Price& price) const {
    Ends ends{std::vector(m_gpus, never), std::vector<std::optional<int>>(m_gpus)};
    for (int gpu = 0; gpu < m_gpus; ++gpu) {
        for (const int net : nets) {
            if (const double cost = costOf(uses.at(gpu, net), price); cost < ends.costs[gpu]) {
                ends.costs[gpu] = cost;
                ends.nets[gpu] = net;
            }
        }
    }
    return ends;
}

/// Held and Karp's table. Sets that no way reaches cost only a look, which makes sparse nodes quick.
void TourFinder::fillTable(const std::vector<double>& startCosts) {
    const auto gpus = static_cast<unsigned>(m_gpus);
    const unsigned all = (1U << gpus) - 1;
    std::vector<unsigned> neighbours(gpus);
    m_table.assign((size_t{all} + 1) * gpus, never);
    for (unsigned gpu = 0; gpu < gpus; ++gpu) {
        m_table[(1U << gpu) * gpus + gpu] = startCosts[gpu];
        for (unsigned other = 0; other < gpus; ++other)
            neighbours[gpu] |= m_costs.cells()[gpu * gpus + other] < never ? 1U << other : 0;
    }
    double* const table = m_table.data();
    const double* const costs = m_costs.cells().data();
    m_effort += std::ssize(m_table);
    for (unsigned visited = 1; visited < all; ++visited) {
        for (unsigned lasts = visited; lasts != 0; lasts &= lasts - 1) {
            const auto last = static_cast<unsigned>(std::countr_zero(lasts));
            const double soFar = table[visited * gpus + last];
            for (unsigned nexts = soFar < never ? neighbours[last] & ~visited : 0; nexts != 0; nexts &= nexts - 1) {
                const auto next = static_cast<unsigned>(std::countr_zero(nexts));
                double& entry = table[(visited | 1U << next) * gpus + next];
                entry = std::min(entry, soFar + costs[last * gpus + next]);
                ++m_effort;
            }
        }
    }
}

std::vector<int> TourFinder::orderEndingAt(int last) const {
    std::vector order{last};
    for (size_t left = m_table.size() / m_gpus - 1; std::ssize(order) < m_gpus;) {
        left -= size_t{1} << static_cast<unsigned>(order.back());
        order.push_back(std::ranges::min(std::views::iota(0, m_gpus), {}, [&](int before) {
            return m_table[left * m_gpus + before] + m_costs.at(before, order.back());
        }));
    }
    std::ranges::reverse(order);
    return order;
}

std::vector<int> TourFinder::greedyOrderFrom(int first) const {
    std::vector<int> order = toVector(std::views::iota(0, m_gpus));
    std::ranges::rotate(order, order.begin() + first);
    for (auto next = order.begin() + 1; next != order.end(); ++next)
        std::iter_swap(next, std::ranges::min_element(next, order.end(), {},
                                                      [&](int gpu) { return m_costs.at(*(next - 1), gpu); }));
    return order;
}

/// A ring for each last GPU or, where there are too many for the table, for each first one.
void TourFinder::addTours(std::vector<Tour>& tours, const Ends& entries, const Ends& exits) {
    if (isExact())
        fillTable(entries.costs);
    for (int gpu = 0; gpu < m_gpus; ++gpu) {
        if (isExact() && m_table[m_table.size() - m_gpus + gpu] == never)
            continue;
        Tour tour{{isExact() ? orderEndingAt(gpu) : greedyOrderFrom(gpu)}};
        const std::vector<int>& order = tour.ring.gpus;
        tour.ring.netIn = entries.nets[order.front()];
        tour.ring.netOut = exits.nets[order.back()];
        tour.cost = m_problem.multiNode ? entries.costs[order.front()] + exits.costs[order.back()]
                                        : m_costs.at(order.back(), order.front());
        for (size_t place = 1; place < order.size(); ++place)
            tour.cost += m_costs.at(order[place - 1], order[place]);
        if (tour.cost < never)
            tours.push_back(std::move(tour));
    }
}

std::vector<Tour> TourFinder::cheapest(const Price& price) {
    for (int from = 0; from < m_gpus; ++from)
        for (int to = 0; to < m_gpus; ++to)
            m_costs.at(from, to) = costOf(m_between.at(from, to), price);
    constexpr std::int64_t stepsToPriceAHop = 20;
    m_effort += stepsToPriceAHop * m_gpus * (m_gpus + 2 * m_problem.netCount()) +
                (isExact() ? 0 : std::int64_t{m_gpus} * m_gpus * m_gpus);
    std::vector<Tour> tours;
    m_endsFloor = m_problem.multiNode ? never : 0;
    if (!m_problem.multiNode) {
        Ends closed{std::vector(m_gpus, never), std::vector<std::optional<int>>(m_gpus)};
        closed.costs.front() = 0;
        addTours(tours, closed, closed);
    }
    for (const std::vector<int>& nets : m_problem.multiNode ? m_netGroups : std::vector<std::vector<int>>()) {
        const Ends entries = endsAmong(nets, m_entries, price);
        const Ends exits = endsAmong(nets, m_exits, price);
        m_endsFloor = std::min(m_endsFloor, std::ranges::min(entries.costs) + std::ranges::min(exits.costs));
        addTours(tours, entries, exits);
    }
    std::ranges::stable_sort(tours, {}, &Tour::cost);
    return tours;
}

/// A way through all GPUs costs no less than the cheapest tree that spans them.
double TourFinder::costFloor() const {
    std::vector<int> outside = toVector(std::views::iota(1, m_gpus));
    std::vector<double> distances(m_gpus, never);
    double cost = m_endsFloor;
    for (int joined = 0; !outside.empty(); std::erase(outside, joined)) {
        for (const int gpu : outside)
            distances[gpu] = std::min({distances[gpu], m_costs.at(joined, gpu), m_costs.at(gpu, joined)});
        joined = std::ranges::min(outside, {}, [&](int gpu) { return distances[gpu]; });
        cost += distances[joined];
    }
    return cost;
}

} // namespace clustertune
