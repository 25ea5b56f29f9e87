#include "affinity/layout_table.h"
#include "support/random_node.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

enum Column : std::uint8_t { CpusColumn = 1, Threads, Numa, GpusColumn, NicsColumn };

/// One column, with colons between the ranks as hpl.sh takes it.
std::string column(const Node& node, Column which, const LayoutOptions& options = {}) {
    return join(mapped(layoutTable(node, planLayout(node, options)).rows, [&](const auto& row) { return row[which]; }),
                ":");
}

Node nodeWith(const std::string& cpu, const std::string& gpus, const std::string& nics = "") {
    return nodeFrom("format = 1\n[cpu]\n" + cpu + "\n[gpus]\nmodel = 'a100'\nlist = [" + gpus + "]\n[nics]\nlist = [" +
                    nics + "]");
}

Node juwelsBooster() {
    return nodeWith("packages = 2\nnuma_per_package = 4\ncores_per_numa = 6\nthreads_per_core = 2",
                    "{ numa = 3 }, { numa = 1 }, { numa = 7 }, { numa = 5 }");
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void dgxA100GetsItsPublishedMap() {
        const Node node = nodeNamed("dgx-a100");
        COMPARE_TEXT(column(node, CpusColumn), "32-47:48-63:0-15:16-31:96-111:112-127:64-79:80-95");
        COMPARE_TEXT(column(node, Numa), "2:3:0:1:6:7:4:5");
        COMPARE_TEXT(column(node, GpusColumn), "0:1:2:3:4:5:6:7");
        COMPARE_TEXT(column(node, NicsColumn), "mlx5_0:mlx5_1:mlx5_2:mlx5_3:mlx5_4:mlx5_5:mlx5_6:mlx5_7");
        COMPARE_TEXT(codesOf(planLayout(node, {}).findings), "borrowed-numa");
    }

    void theMapFollowsTheTopologyNotTheName() {
        const std::string rewired =
            replaced(replaced(catalogue().nodes().at("dgx-a100").text, "\"a\", numa = 3", "\"a\", numa = 0"),
                     "\"b\", numa = 1", "\"b\", numa = 2");
        COMPARE_TEXT(column(nodeFrom(rewired), Numa), "0:1:2:3:6:7:4:5");
    }

    void dgxH100GetsItsPublishedMap() {
        const Node node = nodeNamed("dgx-h100");
        COMPARE_TEXT(column(node, CpusColumn), "0-13:14-27:28-41:42-55:56-69:70-83:84-97:98-111");
        COMPARE_TEXT(column(node, Numa), "0:0:0:0:1:1:1:1");
        COMPARE_TEXT(column(node, NicsColumn), "mlx5_0:mlx5_3:mlx5_4:mlx5_5:mlx5_6:mlx5_9:mlx5_10:mlx5_11");
    }

    void spreadBorrowsWhereNearestLeavesIdle() {
        COMPARE_TEXT(column(juwelsBooster(), CpusColumn), "12-23:0-11:36-47:24-35");
        COMPARE_TEXT(column(juwelsBooster(), Numa), "2-3:0-1:6-7:4-5");
        COMPARE_TEXT(column(juwelsBooster(), CpusColumn, {Policy::Nearest}), "18-23:6-11:42-47:30-35");
        COMPARE_TEXT(codesOf(planLayout(juwelsBooster(), {Policy::Nearest}).findings), "idle-cores");
    }

    void smtAddsTheSiblings() {
        VERIFY_HAS(column(juwelsBooster(), CpusColumn, {.smt = true}), "12-23,60-71:0-11,48-59:");
    }

    void localityGoesDownToTheCacheAndAroundReservedCores() {
        const Node node = nodeWith(
            "numa_per_package = 2\ncores_per_numa = 16\nthreads_per_core = 2",
            "{ numa = 1, cpus = '24-31' }, { numa = 1, cpus = '16-23' }, { numa = 0, cpus = '0-7' }, { numa = 0, cpus = '8-15' }");
        // CPU 56 is the second thread of core 24.
        COMPARE_TEXT(column(node, CpusColumn, {.reservedCpus = {0, 8, 16, 56}}), "25-31:17-23:1-7:9-15");
        VERIFY_HAS(refusal([&] { planLayout(node, {.reservedCpus = {64}}); }), "CPUs 64 cannot be reserved");
        VERIFY_HAS(refusal([&] { planLayout(node, {.reservedCpus = CpuSet::range(0, 31)}); }), "leave no core");
    }

    void withoutGpusEachNumaNodeGetsARankAndItsNearestNic() {
        const Node node = nodeWith("packages = 2\nnuma_per_package = 2\ncores_per_numa = 3", "",
                                   "{ name = 'far', numa = 3 }, { name = 'near', numa = 0 }");
        COMPARE_TEXT(column(node, CpusColumn), "0-2:3-5:6-8:9-11");
        COMPARE_TEXT(column(node, NicsColumn), "near:near:far:far");
    }

    void aGpuWithoutANearNicGetsTheLeastUsed() {
        const Node node = nodeWith("numa_per_package = 4\ncores_per_numa = 2", "{ numa = 2 }, { numa = 0 }",
                                   "{ name = 'a', numa = 0 }, { name = 'b', numa = 3 }");
        COMPARE_TEXT(column(node, NicsColumn), "b:a");
        VERIFY_HAS(codesOf(node.findings), "no-near-nic");
    }

    void aSharedNicIsTheOneOnTheGpusOwnSwitch() {
        VERIFY_HAS(column(nodeNamed("dgx2"), NicsColumn), "mlx5_0:mlx5_0:mlx5_1:mlx5_1:mlx5_2:mlx5_2:");
    }

    void builtInNodesGetTheirSitesMaps() {
        COMPARE_TEXT(column(nodeNamed("dgx-a100-slot5"), NicsColumn),
                     "mlx5_0:mlx5_1:mlx5_2:mlx5_3:mlx5_6:mlx5_7:mlx5_8:mlx5_9");
        COMPARE_TEXT(column(nodeNamed("frontier"), CpusColumn), "49-55:57-63:17-23:25-31:1-7:9-15:33-39:41-47");
        COMPARE_TEXT(column(nodeNamed("perlmutter"), Numa), "3:2:1:0");
        COMPARE_TEXT(column(nodeNamed("polaris"), CpusColumn), "24-31:16-23:8-15:0-7");
        COMPARE_TEXT(column(nodeNamed("gh200-quad"), CpusColumn), "0-71:72-143:144-215:216-287");
        COMPARE_TEXT(column(nodeNamed("juwels-booster"), CpusColumn, {Policy::Nearest}), "18-23:6-11:42-47:30-35");
    }

    void coresAreSharedOnlyWhenThereAreTooFew() {
        const Node node = nodeWith("cores_per_numa = 2", "{ numa = 0 }, { numa = 0 }, { numa = 0 }, { numa = 0 }");
        COMPARE_TEXT(column(node, CpusColumn), "0:0:1:1");
        COMPARE_TEXT(codesOf(planLayout(node, {}).findings), "shared-cores");
    }

    void aFileWithoutCpusStillGivesDevices() {
        const Node node = nodeFrom(replacedEverywhere(sampleText("two-gpus-nccl.xml"), "affinity", "other"));
        COMPARE_TEXT(column(node, CpusColumn) + " " + column(node, Numa) + " " + column(node, GpusColumn),
                     "-:- 0:1 0:1");
        VERIFY_HAS(codesOf(planLayout(node, {}).findings), "cpus-unknown");
    }

    void onAnyNodeRanksAreEqualAndApart() {
        Dice dice(3);
        for (int round = 0; round < 300; ++round) {
            const std::string description = randomNode(dice, 0, 8);
            const Node node = nodeFrom(description);
            const CpuSet reserved =
                node.cores.count() > 1 ? node.cores[CoreIndex(dice.below(node.cores.size()))].threads : CpuSet();
            const Layout layout =
                planLayout(node, {dice.pick({Policy::Spread, Policy::Nearest}), reserved, dice.oneIn(2)});
            const bool enough = node.cores.count() - (reserved.empty() ? 0 : 1) >= layout.ranks.count();
            QVERIFY2(node.gpus.empty() || layout.ranks.size() == node.gpus.size(), description.c_str());
            CpuSet taken = reserved;
            for (const Placement& rank : layout.ranks) {
                QVERIFY2(!rank.cpus.empty() && rank.cpus.count() == layout.ranks.front().cpus.count(),
                         description.c_str());
                QVERIFY2(!rank.cpus.intersects(enough ? taken : reserved) && !rank.memory.empty() &&
                             rank.ports.size() == 1,
                         description.c_str());
                taken |= rank.cpus;
            }
        }
    }
};

REGISTER_TEST(LayoutTest)
#include "layout_test.moc"
