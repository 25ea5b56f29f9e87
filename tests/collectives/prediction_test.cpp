#include "collectives/joining.h"
#include "collectives/plans.h"
#include "collectives/tuning_table.h"
#include "support/samples.h"
#include "support/test.h"

#include <fmt/format.h>

using namespace clustertune;
using namespace clustertune::tests;

namespace {

/// At 1 KiB, 4 MiB and 1 GiB.
std::string allReduceOf(const CollectivePlan& plan) {
    std::vector<std::string> rows;
    for (const Choice& choice : choicesFor(plan, Collective::AllReduce))
        if (choice.bytes == kibibyte || choice.bytes == 4 * mebibyte || choice.bytes == gibibyte)
            rows.push_back(fmt::format("{} {} {:.1f}", choice.method().name(), choice.channels, choice.timeUs));
    return join(rows, "; ");
}

std::string firstRowOf(const Matrix<RouteSummary>& routes) {
    return join(mapped(std::views::iota(0, routes.columns()),
                       [&](int column) { return routeTypeNames.of(routes.at(0, column).type); }),
                " ");
}

/// Follows only children that name the node as their parent.
std::vector<int> subtreeOf(int node, int nodes, size_t tree) {
    std::vector<int> reached{node};
    const TreePlace place = treePlaces(node, nodes)[tree];
    for (const std::optional<int> child : place.children)
        if (child && treePlaces(*child, nodes)[tree].parent == node)
            append(reached, subtreeOf(*child, nodes, tree));
    return reached;
}

} // namespace

/// The expected figures are what NCCL 2.30.7's own planning code gives for these machines.
class PredictionTest : public QObject {
    Q_OBJECT

private slots:
    void dgxA100() {
        COMPARE_TEXT(graphsOf(planOf("dgx-a100", 1)), "ring 12x20/20 NVL/PIX; tree 12x20/20 NVL/PIX; 24");
        const CollectivePlan plan = planOf("dgx-a100", 4);
        COMPARE_TEXT(firstRowOf(plan.gpuToNet), "PXB PXB PXN PXN PXN PXN PXN PXN");
        COMPARE_TEXT(graphsOf(plan), "ring 8x24/24 NVL/PXB; tree 8x30/24 NVL/PXB; 16");
        COMPARE_TEXT(allReduceOf(plan), "Tree LL 1 35.3; Tree LL128 16 144.0; Ring Simple 16 11435.0");
    }

    void dgxH100UsesItsSwitch() {
        const CollectivePlan alone = planOf("dgx-h100", 1);
        COMPARE_TEXT(graphsOf(alone), "ring 12x30/30 NVL/PIX; tree 12x30/30 NVL/PIX; nvls 8x40/60 NVL/PIX; 24");
        COMPARE_TEXT(allReduceOf(alone), "Ring LL 1 15.0; NVLS Simple 16 40.4; NVLS Simple 16 3972.6");
        COMPARE_TEXT(allReduceOf(planOf("dgx-h100", 2)),
                     "Tree LL 1 25.3; NVLSTree Simple 16 83.8; NVLSTree Simple 16 4428.3");
        COMPARE_TEXT(allReduceOf(planOf("dgx-h100", 16, {{"NCCL_COLLNET_ENABLE", "1"}})),
                     "NVLS Simple 16 43.0; NVLS Simple 16 64.7; NVLS Simple 16 5591.7");
    }

    void withoutGpuDirectTrafficTakesTheCpu() {
        const CollectivePlan plan = planOf("dgx-h100", 4, {{"NCCL_NET_GDR_LEVEL", "loc"}});
        COMPARE_TEXT(firstRowOf(plan.gpuToNet), "PHB PHB PHB PHB SYS SYS SYS SYS");
        COMPARE_TEXT(graphsOf(plan), "ring 8x20/20 NVL/PHB; tree 8x40/20 NVL/PHB; nvls 8x20/20 NVL/PHB; 16");
    }

    void theCubeMeshRelaysThroughAGpu() {
        const CollectivePlan plan = planOf("dgx1-v100-nccl.xml", 2);
        COMPARE_TEXT(firstRowOf(plan.gpuToGpu), "LOC NVL NVL NVL NVL NVB NVB NVB");
        COMPARE_TEXT(graphsOf(plan), "ring 4x12/12 NVL/PIX; tree 4x20/12 NVL/PIX; 8");
        COMPARE_TEXT(allReduceOf(plan), "Tree LL 1 25.3; Tree LL128 8 200.5; Tree Simple 8 29270.2");
    }

    void graceReachesItsNicByC2c() {
        const CollectivePlan plan = planOf("gh200-quad-nccl.xml", 4);
        COMPARE_TEXT(firstRowOf(plan.gpuToNet), "P2C PXN PXN PXN");
        COMPARE_TEXT(graphsOf(plan), "ring 4x24/24 NVL/PXN; tree 4x48/24 NVL/P2C; 8");
    }

    void aBetterTreeThatNcclMissesIsMissedToo() {
        // 12 x 40 would fit, but NCCL runs out of steps.
        COMPARE_TEXT(graphsOf(planOf("gh200-quad-nccl.xml", 1)), "ring 12x30/30 NVL/PIX; tree 12x30/30 NVL/PIX; 24");
    }

    void powerLinksItsGpusToTheCpu() {
        COMPARE_TEXT(allReduceOf(planOf("power9-6xv100-nccl.xml", 2)),
                     "Tree LL 1 27.0; Tree Simple 4 417.3; Tree Simple 4 58133.5");
    }

    void aHostSplitsWhenTheNetworkBeatsItsSockets() {
        const CollectivesResult result = predict(nodeNamed("pcie-8xl40s-nccl.xml"), 1);
        QCOMPARE(result.plan->nodes(), 2);
        COMPARE_TEXT(graphsOf(*result.plan), "ring 1x20/20 PHB/PHB; tree 1x15/12 PHB/PHB; 2");
        COMPARE_TEXT(codesOf(result.findings), "node-splits rings-lose-gpudirect");
        QCOMPARE(planOf("pcie-8xl40s-nccl.xml", 1, {{"NCCL_NET_DISABLE_INTRA", "1"}}).nodes(), 1);
    }

    void hwlocsLinkRatesBecomeNccls() { QCOMPARE(planOf("two-gpus-hwloc.xml", 2).gpuToNet.at(0, 0).gbs, 24.0); }

    void aMillionNodesDoNotOverflow() {
        const CollectivePlan plan = planOf("dgx-h100", 1'000'000);
        QCOMPARE(plan.ranks, 8'000'000);
        QVERIFY(std::ranges::all_of(plan.choices,
                                    [](const Choice& choice) { return choice.timeUs > 0 && choice.channels >= 1; }));
    }

    void whatKeepsAPlanFromBeingMadeIsNamed() {
        const auto whyNone = [](const std::string& text, int hosts) {
            const CollectivesResult result = predict(nodeFrom(text), hosts);
            return result.plan ? "a plan" : result.findings.front().code;
        };
        const std::string cpu = "format = 1\n[cpu]\ncores_per_numa = 2\n";
        const std::string gpus = cpu + "[gpus]\nmodel = 'a100'\nlist = [{ numa = 0 }, { numa = 0 }]\n";
        COMPARE_TEXT(whyNone(cpu, 1), "no-gpus");
        COMPARE_TEXT(whyNone(replaced(gpus, "a100", "max-1550"), 1), "library-not-modelled");
        COMPARE_TEXT(whyNone(replaced(gpus, "model = 'a100'", "maker = 'nvidia'\narchitecture = 'new'"), 1),
                     "gpu-model-unknown");
        COMPARE_TEXT(whyNone(gpus, 1), "a plan");
        COMPARE_TEXT(whyNone(gpus, 2), "no-network");
        COMPARE_TEXT(whyNone(gpus + "[nics]\nlist = [{ name = 'ib', numa = 0 }]", 2), "a plan");
    }

    void settingsThatBreakOrDoNothingAreReported() {
        const Node node = nodeNamed("dgx-a100");
        COMPARE_TEXT(codesOf(predict(node, 2, {{"NCCL_ALGO", "Tree"}, {"NCCL_DEBUG", "INFO"}}).findings),
                     "no-algorithm setting-not-modelled");
        COMPARE_TEXT(codesOf(predict(node, 2, {{"NCCL_ALGO", "allreduce:tree"}}).findings), "");
        VERIFY_HAS(refusal([&] { predict(node, 2, {{"NCCL_PROTO", "LL256"}}); }),
                   "NCCL_PROTO is \"LL256\", but must be a list of LL, LL128, Simple");
    }

    void aPortTooSlowForAnyChannelGivesTheFallback() {
        const CollectivesResult result = predict(nodeFrom(sampleText("two-gpus-nccl.xml"), {.nicMegabits = 100}), 2);
        COMPARE_TEXT(graphsOf(*result.plan), "ring 1x0.1/0.1 SYS/SYS; tree 1x0.1/0.1 SYS/SYS; 2");
        COMPARE_TEXT(codesOf(result.findings), "graph-fallback graph-fallback");
    }

    void aLimitOnNetsPerGpuLeavesTheOthersUnused() {
        const Node node = nodeFrom(
            "format = 1\n[cpu]\ncores_per_numa = 1\n[gpus]\nmodel = 'a100'\nlist = [{ numa = 0 }]\n"
            "[nics]\nspeed = 100\npcie = '4 x16'\nlist = [{ name = 'a', numa = 0 }, { name = 'b', numa = 0 }]");
        const auto ringsWith = [&](const char* policy) {
            return predict(node, 2, {{"NCCL_NETDEVS_POLICY", policy}}).plan->graphs.at(GraphKind::Ring).count();
        };
        QCOMPARE(ringsWith("AUTO"), 2);
        QCOMPARE(ringsWith("MAX:1"), 1);
    }

    void busBandwidthIsThatOfNcclTests() {
        QCOMPARE(busGbs(Collective::AllReduce, 8'000'000, 1000, 8).value(), 14.0);
        QCOMPARE(busGbs(Collective::AllGather, 8'000'000, 1000, 8).value(), 7.0);
        QCOMPARE(busGbs(Collective::Broadcast, 8'000'000, 1000, 8).value(), 8.0);
    }

    void theTreeOfEightNodes() {
        const auto childrenOf = [](int node) { return treePlaces(node, 8)[0].children; };
        QVERIFY((childrenOf(0) == std::array<std::optional<int>, 2>{std::nullopt, 4}));
        QVERIFY((childrenOf(4) == std::array<std::optional<int>, 2>{2, 6}));
        QVERIFY((childrenOf(6) == std::array<std::optional<int>, 2>{5, 7}));
    }

    void bothTreesReachEveryNodeOnce() {
        for (int nodes = 1; nodes <= 70; ++nodes) {
            const auto all = toVector(std::views::iota(0, nodes));
            for (const size_t tree : {0, 1}) {
                const auto roots = filtered(all, [&](int node) { return !treePlaces(node, nodes)[tree].parent; });
                QCOMPARE(roots.size(), 1U);
                std::vector<int> reached = subtreeOf(roots.front(), nodes, tree);
                std::ranges::sort(reached);
                QVERIFY(reached == all);
            }
        }
    }

    void alternatingRingsStayOnTheirRail() {
        const CollectivePlan plan = planOf("dgx-h100", 2);
        const std::vector<Channel>& rings = plan.graphs.at(GraphKind::Ring).channels;
        QVERIFY(rings.front().netIn != rings.front().netOut);
        for (int ring = 0; ring < plan.channelsPerGraph; ++ring)
            QVERIFY(rings[ringChannelOf(plan, 0, ring)].netOut == rings[ringChannelOf(plan, 1, ring)].netIn);
    }
};

REGISTER_TEST(PredictionTest)
#include "prediction_test.moc"
