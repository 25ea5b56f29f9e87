#pragma once

#include "collectives/channel_links.h"

#include <functional>

namespace clustertune {

/// What a ring takes of one link or port for each GB/s that it carries.
struct Use {
    int resource = 0;
    double weight = 1;
};

struct Tour {
    Channel ring; ///< In positions.
    double cost = 0;
};

/// Finds the cheapest ring through a domain's GPUs when its links have prices.
class TourFinder {
public:
    using Price = std::function<double(const Use&)>;

    explicit TourFinder(const ChannelLinks& links);

    /// In GB/s: the links, then the physical ports that several nets share.
    const std::vector<double>& capacities() const { return m_capacities; }
    /// Each resource once.
    std::vector<Use> usesOf(const Channel& ring) const;
    /// No rings carry more than leaves any one GPU, or than enters the node.
    double simpleBoundGbs() const;

    /// Whether the first of cheapest() is certain to be the cheapest of all.
    bool isExact() const { return m_gpus <= mostForExactSearch; }
    /// Several, the cheapest first. None if there is no ring.
    std::vector<Tour> cheapest(const Price& price);
    /// No ring costs less, at the prices of the last search.
    double costFloor() const;
    /// Of the searches so far, in steps that take about equally long.
    std::int64_t effort() const { return m_effort; }

private:
    static constexpr int mostForExactSearch = 16;

    /// The cheapest net for each GPU, and its cost.
    struct Ends {
        std::vector<double> costs;
        std::vector<std::optional<int>> nets;
    };

    std::vector<Use> usesOf(const search::Hop& hop) const;
    std::vector<Use> usesOfEntry(int net, int gpu) const;
    void permitHops(bool directOnly);
    Ends endsAmong(const std::vector<int>& nets, const Matrix<std::vector<Use>>& uses, const Price& price) const;
    void fillTable(const std::vector<double>& startCosts);
    std::vector<int> orderEndingAt(int last) const;
    std::vector<int> greedyOrderFrom(int first) const;
    void addTours(std::vector<Tour>& tours, const Ends& entries, const Ends& exits);

    const search::Problem& m_problem;
    int m_gpus;
    std::vector<double> m_capacities;
    std::vector<std::vector<int>> m_netGroups; ///< A ring enters and leaves within one.
    Matrix<std::vector<Use>> m_between;        ///< Empty where rings may not go.
    Matrix<std::vector<Use>> m_entries;        ///< By GPU and net.
    Matrix<std::vector<Use>> m_exits;
    Matrix<double> m_costs;
    double m_endsFloor = 0;
    std::vector<double> m_table; ///< The cheapest way through each set of GPUs, by the last of them.
    std::int64_t m_effort = 0;
};

} // namespace clustertune
