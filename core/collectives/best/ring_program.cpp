#include "collectives/best/ring_program.h"

#include "base/error.h"

#include <glpk.h>
#include <memory>

namespace clustertune {
namespace {

constexpr std::int64_t mostEffort = 2'000'000'000;
constexpr int mostRounds = 1500;

/// A row for each link that a ring uses, and a column for each ring.
class Program {
public:
    explicit Program(const TourFinder& finder) : m_finder(finder), m_rows(finder.capacities().size()) {
        glp_set_obj_dir(m_program.get(), GLP_MAX);
    }

    void add(const Channel& ring) {
        // GLPK counts from 1.
        std::vector<int> rows{0};
        std::vector<double> weights{0};
        for (const Use& use : m_finder.usesOf(ring)) {
            int& row = m_rows[use.resource];
            if (row == 0) {
                row = glp_add_rows(m_program.get(), 1);
                glp_set_row_bnds(m_program.get(), row, GLP_UP, 0, m_finder.capacities()[use.resource]);
            }
            rows.push_back(row);
            weights.push_back(use.weight);
        }
        const int column = glp_add_cols(m_program.get(), 1);
        glp_set_col_bnds(m_program.get(), column, GLP_LO, 0, 0);
        glp_set_obj_coef(m_program.get(), column, 1);
        glp_set_mat_col(m_program.get(), column, static_cast<int>(rows.size()) - 1, rows.data(), weights.data());
        m_rings.push_back(ring);
    }

    void solve() {
        glp_smcp options;
        glp_init_smcp(&options);
        options.msg_lev = GLP_MSG_OFF;
        if (!m_rings.empty() &&
            (glp_simplex(m_program.get(), &options) != 0 || glp_get_status(m_program.get()) != GLP_OPT))
            throw std::runtime_error("GLPK did not solve the program of rings");
        m_prices = mapped(
            m_rows, [&](int row) { return row == 0 ? 0 : std::max(0.0, glp_get_row_dual(m_program.get(), row)); });
        m_loads = mapped(m_rows, [&](int row) { return row == 0 ? 0 : glp_get_row_prim(m_program.get(), row); });
    }

    double totalGbs() const { return glp_get_obj_val(m_program.get()); }
    double priceOf(const Use& use) const { return m_prices[use.resource] * use.weight; }
    double fullnessOf(const Use& use) const { return m_loads[use.resource] / m_finder.capacities()[use.resource]; }

    /// A ring earns 1, so one that costs less raises the total.
    bool gainsFrom(const Channel& ring) const {
        double cost = 0;
        for (const Use& use : m_finder.usesOf(ring))
            cost += priceOf(use);
        return cost < 1 - 1e-7 && !contains(m_rings, ring);
    }

    std::vector<RingAtSpeed> rings() const {
        std::vector<RingAtSpeed> rings;
        for (int column = 1; const Channel& ring : m_rings)
            if (const double gbs = glp_get_col_prim(m_program.get(), column++); gbs > 1e-9)
                rings.push_back({ring, gbs});
        std::ranges::stable_sort(rings, std::greater(), &RingAtSpeed::gbs);
        return rings;
    }

private:
    struct Release {
        void operator()(glp_prob* program) const {
            glp_delete_prob(program);
            glp_free_env(); // It belongs to this thread, which may end now.
        }
    };

    const TourFinder& m_finder;
    std::unique_ptr<glp_prob, Release> m_program{glp_create_prob()};
    std::vector<int> m_rows; ///< By resource; 0 until a ring uses it.
    std::vector<Channel> m_rings;
    std::vector<double> m_prices;
    std::vector<double> m_loads;
};

bool addGainful(Program& program, const std::vector<Tour>& tours) {
    bool added = false;
    for (const Tour& tour : tours) {
        if (program.gainsFrom(tour.ring)) {
            program.add(tour.ring);
            added = true;
        }
    }
    return added;
}

} // namespace

FreePacking packFreely(TourFinder& finder, const std::vector<Channel>& seeds, const std::stop_token& stop) {
    Program program(finder);
    for (const Channel& ring : seeds)
        program.add(ring);
    FreePacking packing{.boundGbs = finder.simpleBoundGbs()};
    const std::int64_t lastEffort = finder.effort() + mostEffort;
    for (int round = 0;; ++round) {
        throwIfCancelled(stop);
        program.solve();
        packing.totalGbs = program.totalGbs();
        if (packing.isOptimal())
            break;
        // Most prices are zero. Among the rings that they leave equal, one over idle links helps most.
        const bool spent = round == mostRounds || finder.effort() > lastEffort;
        if (!spent && addGainful(program, finder.cheapest([&](const Use& use) {
                return program.priceOf(use) + 1e-3 * use.weight * (0.05 + program.fullnessOf(use));
            })))
            continue;
        const std::vector<Tour> tours = finder.cheapest([&](const Use& use) { return program.priceOf(use); });
        const double leastCost = finder.isExact() && !tours.empty() ? tours.front().cost : finder.costFloor();
        if (leastCost > 0)
            packing.boundGbs = std::min(packing.boundGbs, packing.totalGbs / std::min(leastCost, 1.0));
        if (spent || packing.isOptimal() || !addGainful(program, tours))
            break;
    }
    packing.rings = program.rings();
    packing.boundGbs = packing.isOptimal() ? packing.totalGbs : packing.boundGbs;
    return packing;
}

} // namespace clustertune
