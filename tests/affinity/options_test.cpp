#include "affinity/layout_table.h"
#include "affinity/rank_maps.h"
#include "project/evaluation.h"
#include "support/random_node.h"
#include "support/samples.h"
#include "support/test.h"

#include <set>

using namespace clustertune;
using namespace clustertune::tests;

namespace {

Evaluation laidOut(const std::string& node, const std::string& flags) {
    return evaluate(withFlags(projectFor(node), flags), catalogue(), {ProjectCommand::Affinity});
}

std::string mapFor(RankPart part, const std::string& node, const std::string& flags = "") {
    const Evaluation result = laidOut(node, flags);
    return mapOf(*result.node, *result.layout, part);
}

std::string faultsWith(const std::string& node, const std::string& flags) {
    return codesOf(filtered(laidOut(node, flags).layout->findings,
                            [](const Finding& one) { return one.severity != Severity::Note; }));
}

/// Empty if the layout is sound.
std::string flawIn(const Node& node, const Layout& layout) {
    std::set<GpuIndex> used;
    CpuSet taken = layout.reservedCpus | CpuSet(layout.commCpus);
    for (const Placement& rank : layout.ranks) {
        if (rank.cpus.empty() || rank.cpus.count() != layout.ranks.front().cpus.count())
            return "unequal ranks";
        for (const CoreIndex core : rank.cores) {
            if (node.cores[core].threads.intersects(taken))
                return "a shared or reserved core";
            taken |= node.cores[core].threads;
        }
        if (rank.gpus.empty() && !node.jobGpus().empty())
            return "a rank without a GPU";
        if (std::ranges::any_of(rank.ports, [&](PortId port) { return node.port(port).state == PortState::Down; }))
            return "a port that is down";
        used.insert(rank.gpus.begin(), rank.gpus.end());
    }
    if (used.size() < std::min(layout.ranks.size(), node.jobGpus().size()))
        return "a shared GPU while one is free";
    return codesOf(filtered(layout.findings, [](const Finding& one) {
        return one.severity == Severity::Error || one.code == "far-memory";
    }));
}

using enum RankPart;

} // namespace

class OptionsTest : public QObject {
    Q_OBJECT

private slots:
    void auroraGetsItsPublishedMaps() {
        COMPARE_TEXT(mapFor(Cpus, "aurora", "--ranks-per-node 12"),
                     "1-8:9-16:17-24:25-32:33-40:41-48:53-60:61-68:69-76:77-84:85-92:93-100");
        COMPARE_TEXT(mapFor(Gpus, "aurora", "--ranks-per-node 12"), "0.0:0.1:1.0:1.1:2.0:2.1:3.0:3.1:4.0:4.1:5.0:5.1");
        COMPARE_TEXT(mapFor(Cpus, "aurora", "--cores-per-rank 16"), "1-16:17-32:33-48:53-68:69-84:85-100");
        COMPARE_TEXT(mapFor(Cpus, "aurora", "--ranks-per-node 2"), "1-51:53-103");
        COMPARE_TEXT(mapFor(Memory, "aurora", "--ranks-per-node 2 --mem-policy hbm"), "2:3");
    }

    void cpuOrderGivesTheSitesGpuLists() {
        COMPARE_TEXT(mapFor(Gpus, "frontier", "--rank-order cpu"), "4:5:2:3:6:7:0:1");
        COMPARE_TEXT(mapFor(Gpus, "polaris", "--rank-order cpu"), "3:2:1:0");
        COMPARE_TEXT(mapFor(Cpus, "perlmutter", "--rank-order cpu"), "0-15:16-31:32-47:48-63");
        COMPARE_TEXT(mapFor(Gpus, "perlmutter", "--rank-order cpu"), "3:2:1:0");
    }

    void tilesGoRoundOrFirstTilesComeFirst() {
        COMPARE_TEXT(mapFor(Gpus, "aurora", "--gpus 0-2 --ranks-per-node 7"), "0.0:0.1:1.0:1.1:2.0:2.1:0.0");
        COMPARE_TEXT(mapFor(Gpus, "aurora", "--gpus 0,1,3,4 --tile-order first-tiles"),
                     "0.0:1.0:3.0:4.0:0.1:1.1:3.1:4.1");
    }

    void gpusAndRanksNeedNotBeEquallyMany() {
        COMPARE_TEXT(mapFor(Gpus, "dgx-a100", "--ranks-per-node 2"), "0,1,2,3:4,5,6,7");
        COMPARE_TEXT(mapFor(Gpus, "polaris", "--ranks-per-node 8"), "0:0:1:1:2:2:3:3");
        COMPARE_TEXT(faultsWith("dgx-a100", "--ranks-per-node 3"), "idle-gpus");
    }

    void workersTakeTheSeventhCoreOfEachPackage() {
        for (const auto& [node, workers, cpus] : {std::array{"skylake", "6,34", "0-5,7-33,35-55"},
                                                  {"cascade-lake-ap", "6,30,54,78", "0-5,7-29,31-53,55-77,79-95"},
                                                  {"knl", "6,7", "0-5,8-67"}}) {
            COMPARE_TEXT(laidOut(node, "--preset cpu-training").layout->commList(), workers);
            COMPARE_TEXT(mapFor(Cpus, node, "--preset cpu-training"), cpus);
        }
        COMPARE_TEXT(mapFor(Cpus, "skylake", "--comm-cores 2 --smt"), "0-5,7-27,56-61,63-83:28-33,35-55,84-89,91-111");
    }

    void publishedMapsGetNoWarning() {
        for (const std::string& name : catalogue().nodes() | std::views::keys)
            for (const char* flags : {"", "--policy nearest", "--rank-order cpu --smt"})
                QVERIFY2(faultsWith(name, flags).empty(),
                         (name + " " + flags + ": " + faultsWith(name, flags)).c_str());
    }

    void mapsByHandAreChecked() {
        const std::string inOrder = "--cpu-map 0-7:8-15:16-23:24-31 ";
        COMPARE_TEXT(faultsWith("polaris", inOrder + "--gpu-map 3:2:1:0"), "");
        COMPARE_TEXT(faultsWith("polaris", inOrder + "--gpu-map 0:1:2:3"), "far-gpu");
        COMPARE_TEXT(faultsWith("polaris", inOrder + "--gpu-map 3:2:1:0 --mem-map 0:0:2:3"), "far-memory");
        VERIFY_HAS(faultsWith("polaris", inOrder + "--gpu-map 3:3:1:0"), "idle-gpus");
        COMPARE_TEXT(faultsWith("polaris", "--cpu-map 0-7:8-15:16-23:23-31"), "shared-cores");
        COMPARE_TEXT(faultsWith("perlmutter", "--nic-map cxi0:cxi1:cxi2:cxi3"), "far-nic");
        COMPARE_TEXT(faultsWith("skylake", "--cpu-map 0-13:14-41:42-55"), "across-sockets");
        COMPARE_TEXT(faultsWith("aurora", "--cpu-map 0-51:53-103"), "reserved-cores");
        VERIFY_HAS(refusal([] { laidOut("polaris", "--cpu-map 0-7:900"); }), "this node's CPUs");
    }

    void anEditChangesOnlyWhatItNames() {
        const Node node = nodeNamed("polaris");
        const Layout dealt = planLayout(node, {});
        const Layout typed = planLayout(node, withEntry({}, node, dealt, LocalRank(3), Cpus, "0-3"));
        COMPARE_TEXT(mapOf(node, typed, Cpus), "24-31:16-23:8-15:0-3");
        const Layout given =
            planLayout(node, withObjects({}, node, dealt, LocalRank(0), {idOf(GpuIndex(1)), idOf(CoreIndex(23))}));
        COMPARE_TEXT(mapOf(node, given, Cpus) + " " + mapOf(node, given, Gpus), "23-31:16-22:8-15:0-7 1:0:2:3");
    }

    void everyNodeAndRankCountGivesASoundLayout() {
        Dice dice(5);
        std::vector<Node> nodes = toVector(listKnownNodes(catalogue()).nodes | std::views::values);
        while (nodes.size() < 80)
            nodes.push_back(nodeFrom(randomNode(dice, 0, 8)));
        for (const Node& node : nodes) {
            const int spare = node.cores.count() - std::ssize(coresOf(node, node.reservedCpus)) - 2;
            for (int ranks = 1; ranks <= spare; ranks += 1 + ranks / 9) {
                const LayoutOptions options{.policy = dice.pick({Policy::Spread, Policy::Nearest}),
                                            .reservedCpus =
                                                node.cores[CoreIndex(dice.below(node.cores.size()))].threads,
                                            .smt = dice.oneIn(2),
                                            .ranksPerNode = ranks,
                                            .order = dice.pick({RankOrder::Gpu, RankOrder::Cpu}),
                                            .commCores = dice.between(0, 1)};
                const Layout layout = planLayout(node, options);
                const std::string flaw = flawIn(node, layout);
                QCOMPARE(layout.ranks.count(), ranks);
                QVERIFY2(
                    flaw.empty(),
                    fmt::format("{} with {} ranks: {}: {}", node.name, ranks, flaw, mapOf(node, layout, Cpus)).c_str());
            }
        }
    }
};

REGISTER_TEST(OptionsTest)
#include "options_test.moc"
