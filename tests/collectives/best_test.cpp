#include "collectives/best/best_rings.h"
#include "collectives/plans.h"
#include "support/random_node.h"
#include "support/samples.h"
#include "support/test.h"

#include <glpk.h>

using namespace clustertune;
using namespace clustertune::tests;

namespace {

/// What a ring takes of each link, worked out from the routes alone.
std::map<int, double> weightsOf(const search::Problem& problem, const Channel& ring) {
    std::vector<const search::Hop*> hops;
    for (size_t place = problem.multiNode ? 1 : 0; place < ring.gpus.size(); ++place)
        hops.push_back(
            &problem.gpuToGpu.at(ring.gpus[(place + ring.gpus.size() - 1) % ring.gpus.size()], ring.gpus[place]));
    if (problem.multiNode)
        append(hops, std::array{&problem.netToGpu.at(ring.netIn.value(), ring.gpus.front()),
                                &problem.gpuToNet.at(ring.gpus.back(), ring.netOut.value())});
    std::map<int, double> weights;
    for (const search::Hop* hop : hops)
        for (const search::Charge charge : hop->charges)
            weights[charge.link] += factorOf(charge.share);
    return weights;
}

bool fit(const ChannelLinks& links, const std::vector<RingAtSpeed>& rings) {
    std::map<int, double> loads;
    for (const auto& [ring, gbs] : rings) {
        if (!std::ranges::is_permutation(ring.gpus, mapped(links.gpus, &GraphGpu::localRank)))
            return false;
        for (const auto& [link, weight] : weightsOf(links.problem, links.positioned(ring)))
            loads[link] += weight * gbs;
    }
    return std::ranges::all_of(
        loads, [&](const auto& load) { return load.second <= toGbs(links.problem.capacities[load.first]) + 1e-5; });
}

std::vector<Channel> everyRing(const ChannelLinks& links, bool directOnly) {
    const search::Problem& problem = links.problem;
    std::vector<Channel> rings;
    std::vector<int> order = toVector(std::views::iota(0, problem.gpuCount()));
    do {
        const auto isBarred = [&](const Leg& leg) {
            return leg.hop->type > (directOnly ? RouteType::Nvl : RouteType::Net);
        };
        if (std::ranges::any_of(legsOf(problem, {order}, problem.multiNode ? Pattern::PlainTree : Pattern::Ring),
                                isBarred))
            continue;
        if (!problem.multiNode)
            rings.push_back({order});
        for (int pair = 0; problem.multiNode && pair < problem.netCount() * problem.netCount(); ++pair)
            if (const int in = pair / problem.netCount(), out = pair % problem.netCount(); !links.samePort || in == out)
                rings.push_back({order, in, out});
    } while (std::ranges::next_permutation(order).found);
    return rings.empty() && directOnly ? everyRing(links, false) : rings;
}

/// One linear program with a column for every ring there is.
double bruteForceGbs(const ChannelLinks& links) {
    const std::unique_ptr<glp_prob, void (*)(glp_prob*)> program(glp_create_prob(), glp_delete_prob);
    glp_set_obj_dir(program.get(), GLP_MAX);
    for (const Megabytes capacity : links.problem.capacities)
        glp_set_row_bnds(program.get(), glp_add_rows(program.get(), 1), GLP_UP, 0, toGbs(capacity));
    for (const Channel& ring : everyRing(links, links.directOnly)) {
        std::vector<int> rows{0};
        std::vector<double> weights{0};
        for (const auto& [link, weight] : weightsOf(links.problem, ring)) {
            rows.push_back(link + 1);
            weights.push_back(weight);
        }
        const int column = glp_add_cols(program.get(), 1);
        glp_set_col_bnds(program.get(), column, GLP_LO, 0, 0);
        glp_set_obj_coef(program.get(), column, 1);
        glp_set_mat_col(program.get(), column, static_cast<int>(rows.size()) - 1, rows.data(), weights.data());
    }
    glp_term_out(GLP_OFF);
    glp_simplex(program.get(), nullptr);
    return glp_get_obj_val(program.get());
}

std::vector<RingAtSpeed> atTheirSpeed(const ChannelGraph& graph) {
    return mapped(graph.channels, [&](const Channel& ring) { return RingAtSpeed{ring, toGbs(graph.shape.intra)}; });
}

/// Half of them have AMD's GPUs, which have no switch.
std::string randomNodeOfEitherMaker(Dice& dice, int mostGpus) {
    const std::string text = randomNode(dice, 2, mostGpus);
    const size_t model = text.find("model = '", text.find("[gpus]")) + 9;
    return dice.oneIn(2) || has(text, "to_switch")
               ? text
               : std::string(text).replace(model, 4, dice.pick({"mi100", "mi250x", "mi300x"}));
}

} // namespace

class BestTest : public QObject {
    Q_OBJECT

private slots:
    void everyPackingFitsAndSmallOnesEqualBruteForce() {
        Dice dice(21);
        for (int round = 0; round < std::max(80, qEnvironmentVariableIntValue("CLUSTERTUNE_RANDOM_NODES")); ++round) {
            const std::string description = randomNodeOfEitherMaker(dice, round % 8 == 0 ? 8 : 5);
            const auto plan = predictPlan(nodeFrom(description), dice.between(1, 2),
                                          {{}, {{"NCCL_CROSS_NIC", dice.pick({"0", "2"})}}}, catalogue())
                                  .value();
            const auto found = findBestRings(plan);
            QVERIFY2(found, description.c_str());
            const BestRings& best = *found;
            const ChannelLinks& links = *plan.links;
            QVERIFY2(fit(links, best.free.rings) && fit(links, atTheirSpeed(best.equal)) && best.free.isOptimal(),
                     description.c_str());
            QVERIFY2(plan.isNominal() || plan.rings().stopReason == StopReason::NoSolution ||
                         fit(links, atTheirSpeed(plan.rings())),
                     description.c_str());
            if (links.gpus.size() <= 5)
                QVERIFY2(std::abs(best.free.totalGbs / bruteForceGbs(links) - 1) < 1e-5, description.c_str());
        }
    }

    void gpuLinksSlowerThanTheNetworkStillFormRings() {
        const CollectivePlan plan = planOf("slow-nvlinks.toml", 1);
        QVERIFY(plan.rings().shape.typeIntra == RouteType::Net);
        COMPARE_TEXT(formatNumber(findBestRings(plan).value().free.totalGbs), "60");
    }

    void aFullMeshOfEightIsFilled() {
        COMPARE_TEXT(formatNumber(findBestRings(planOf("mi300x", 1)).value().equal.totalGbs(false)), "336");
        const CollectivePlan searched = planOf("mi300x", 2, {{"RCCL_MODEL_MATCHING_DISABLE", "1"}});
        const BestRings best = findBestRings(searched).value();
        COMPARE_TEXT(formatNumber(best.free.totalGbs) + " " + formatNumber(best.equal.totalGbs(true)), "341.3 341.3");
        COMPARE_TEXT(codesOf(checkBest(searched, best)), "better-rings");
    }

    void aPresetsClaimIsHeldAgainstTheBound() {
        const CollectivePlan plan = planOf("frontier", 1);
        const BestRings best = findBestRings(plan).value();
        QVERIFY(plan.rings().totalGbs(false) == 252 && std::abs(best.free.boundGbs - 144) < 1e-6);
        COMPARE_TEXT(codesOf(checkBest(plan, best)), "preset-overstates");
    }

    void aboveSixteenGpusItSaysWhetherItHasAProof() {
        std::string list;
        for (int gpu = 0; gpu < 20; ++gpu)
            list += fmt::format("{{ numa = {} }},", gpu % 2);
        const std::string text =
            "format = 1\n[cpu]\nmaker = 'intel'\npackages = 2\ncores_per_numa = 10\n[gpus]\nmodel = 'a100'\nlist = [" +
            list + "]\n";
        for (const char* links : {"links.to_switch = 12", "links = {}"}) {
            const CollectivePlan plan = predict(nodeFrom(text + links), 1).plan.value();
            const BestRings best = findBestRings(plan).value();
            QVERIFY(fit(*plan.links, best.free.rings) && best.free.totalGbs >= plan.rings().totalGbs(false) - 1e-6);
            QVERIFY(best.free.totalGbs <= best.free.boundGbs);
            VERIFY_HAS(bestCaveat(best).english(),
                       best.free.totalGbs < best.free.boundGbs ? "stopped short" : "proves");
        }
    }
};

REGISTER_TEST(BestTest)
#include "best_test.moc"
