#include "support/samples.h"
#include "support/test.h"
#include "topology/locality.h"

#include <fmt/format.h>

using namespace clustertune;
using namespace clustertune::tests;

namespace {

Node withGpus(const std::string& model, int count, const std::string& cpuMaker = "intel") {
    std::string list;
    for (int gpu = 0; gpu < count; ++gpu)
        list += fmt::format("{{ numa = {} }},", 2 * gpu / count);
    return nodeFrom(fmt::format(
        "format = 1\n[cpu]\nmaker = '{}'\npackages = 2\ncores_per_numa = 8\n[gpus]\nmodel = '{}'\nlist = [{}]",
        cpuMaker, model, list));
}

std::string firstRow(const Node& node) {
    return join(deviceMatrix(node).cells.at(0), " ");
}

} // namespace

class CompletionTest : public QObject {
    Q_OBJECT

private slots:
    void everyValueFromTheTableIsAnAssumption() {
        const Node node = nodeNamed("two-gpus-hwloc.xml");
        QVERIFY(node.gpus.front().memory == 40 * gibibyte);
        QVERIFY(node.port(node.ports().front()).megabits == 200'000);
        COMPARE_TEXT(codesOf(node.findings),
                     "assumed-gpu-memory assumed-gpu-links assumed-nic-speed assumed-gpudirect no-near-nic");
        QCOMPARE(node.findings.front().objects.size(), 2U);
    }

    void theUsersWordWinsOverTheFileAndTheTable() {
        const Node node = nodeFrom(sampleText("two-gpus-nccl.xml"), {"h100", 94 * gibibyte, 512 * gibibyte, 400'000});
        COMPARE_TEXT(node.gpus.front().architecture, "sm90");
        QVERIFY(node.gpus.back().memory == 94 * gibibyte && node.memory() == 512 * gibibyte);
        QVERIFY(node.port(node.ports().front()).megabits == 400'000);
    }

    void theWiringFollowsFromTheModelTheCountAndTheHost() {
        COMPARE_TEXT(firstRow(withGpus("a100", 4)), "X NV4 NV4 NV4");
        QVERIFY(withGpus("a100", 8).findLink(GpuIndex(7), LinkTarget::Switch));
        COMPARE_TEXT(firstRow(withGpus("v100", 8)), "X NV1 NV1 NV2 NV2 SYS SYS SYS");
        COMPARE_TEXT(firstRow(withGpus("mi250x", 8)), "X XGMI4 XGMI1 PHB SYS SYS XGMI2 SYS");
        COMPARE_TEXT(firstRow(withGpus("v100", 6, "power")), "X NV2 NV2 SYS SYS SYS");
        QCOMPARE(withGpus("v100", 4, "power").findLink(GpuIndex(0), LinkTarget::Cpu)->count, 3);
    }

    void onlyACardThatMayHaveBridgesLeavesADoubt() {
        QVERIFY(!has(codesOf(withGpus("l40s", 4).findings), "assumed-gpu-links"));
        const Node bridged = withGpus("a100-pcie-80gb", 4);
        QVERIFY(bridged.gpuLinks.empty());
        VERIFY_HAS(codesOf(bridged.findings), "assumed-gpu-links");
    }

    void aDumpWithoutLinksHasNone() {
        QVERIFY(nodeFrom(replacedEverywhere(sampleText("two-gpus-nccl.xml"), "<nvlink", "<other")).gpuLinks.empty());
    }

    void builtInGraphicsGetNoRank() {
        const Node node = nodeFrom(replaced(sampleText("two-gpus-hwloc.xml"), "0302 [10de:20b0]", "0300 [1002:164e]"));
        QCOMPARE(node.jobGpus().size(), 1U);
        QVERIFY(node.gpus[node.jobGpus().front()].maker == GpuMaker::Nvidia);
    }

    void aPortThatIsDownIsNotUsable() {
        const Node node = nodeFrom(replaced(sampleText("two-gpus-hwloc.xml"), "osdev_type=\"3\"/>", R"(osdev_type="3">
            <info name="Port1State" value="1"/><info name="Port2State" value="4"/></object>)"));
        COMPARE_TEXT(join(mapped(usablePorts(node), [&](PortId port) { return node.portLabel(port); }), " "),
                     "mlx5_0:2");
        VERIFY_HAS(codesOf(node.findings), "port-down");
    }
};

REGISTER_TEST(CompletionTest)
#include "completion_test.moc"
