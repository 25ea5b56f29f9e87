#include "support/samples.h"
#include "support/test.h"
#include "topology/locality.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

std::string sample() {
    return sampleText("formats/node-1.toml");
}

} // namespace

class DescriptionTest : public QObject {
    Q_OBJECT

private slots:
    void format1OpensWhole() {
        const Node node = nodeFrom(sample());
        COMPARE_TEXT(node.name + "; " + node.summary + "; " + node.sources.at(0),
                     "Sample node; Every key of format 1; Made up for the tests");
        COMPARE_TEXT(codesOf(filtered(node.findings, &Finding::isAssumption)), "assumed-by-description");
        QVERIFY(node.processor.maker == CpuMaker::Amd && node.processor.family == 25 && node.processor.model == 1);
        QVERIFY(node.packages.count() == 2 && node.caches.count() == 8 && node.cores.count() == 16);
        COMPARE_TEXT(node.numaNodes[NumaIndex(3)].cpus.list(), "12-15,28-31");
        QVERIFY(node.numaNodes[NumaIndex(3)].memory == 64 * gibibyte);
        QVERIFY(node.gpus[GpuIndex(0)].memory == 40 * gibibyte && node.gpus[GpuIndex(1)].memory == 80 * gibibyte);
        const Gpu& last = node.gpus[GpuIndex(2)];
        COMPARE_TEXT(node.pci[last.pci].localCpus.list(), "14-15,30-31");
        QVERIFY(last.gpuDirect == false && node.pci[last.pci].link.gbs < 16);
        QVERIFY(node.port(node.ports().at(1)).megabits == 100'000 && node.nics.back().fabric == Fabric::Ethernet);

        const DeviceMatrix matrix = deviceMatrix(node);
        COMPARE_TEXT(join(matrix.labels, " "), "GPU0 GPU1 GPU2 mlx5_0 mlx5_1");
        COMPARE_TEXT(join(matrix.cells[0], " "), "X NV2 NV4 PIX SYS");
        COMPARE_TEXT(join(matrix.cells[1], " "), "NV2 X SYS PXB SYS");
    }

    void theLongFormOfFormat1OpensWhole() {
        const Node node = nodeNamed("formats/node-1-long.toml");
        COMPARE_TEXT(node.versions.at("kernel"), "6.1");
        COMPARE_TEXT(node.cores[CoreIndex(1)].threads.list(), "1,9");
        QVERIFY(node.cores.count() == 6 && node.cores.back().performanceClass == 0 && node.caches.count() == 8);
        COMPARE_TEXT(node.reservedCpus.list() + " " + node.unavailableCpus.list(), "0 6-7");
        QVERIFY(node.numaNodes.back().kind == MemoryKind::HighBandwidth && !node.numaNodes.back().primary);
        QVERIFY(node.pci[node.devicesOf(PciRole::CxlMemory).at(0)].memory == 128 * gibibyte);
        QVERIFY(node.pci[PciIndex(0)].crossLinks == std::vector{PciIndex(1)});
        const Gpu& first = node.gpus.front();
        QVERIFY(first.number == 4 && first.rank == 1 && first.units == 2 && first.linksElsewhere == 2);
        QVERIFY(node.jobGpus().size() == 2 && node.findLink(GpuIndex(0), LinkTarget::Gpu, GpuIndex(1))->gbs == 50);
        QVERIFY(node.ports().size() == 3 && node.port(node.ports().at(1)).state == PortState::Down);
        QVERIFY(node.port(node.ports().front()).rail == 3 && !node.nics.back().pci);
    }

    void theSmallestDescriptionIsThreeLines() {
        COMPARE_TEXT(nodeFrom("format = 1\n[cpu]\ncores_per_numa = 4").cpus().list(), "0-3");
    }

    void cpusAreNumberedAsTheFirmwareDoes() {
        const auto secondCore = [](const std::string& numbering) {
            const std::string shape = "format = 1\n[cpu]\npackages = 2\ncores_per_numa = 8\nthreads_per_core = 2\n";
            return nodeFrom(shape + "numbering = '" + numbering + "'").cores[CoreIndex(1)].threads.list();
        };
        COMPARE_TEXT(secondCore("cores-first"), "1,17");
        COMPARE_TEXT(secondCore("threads-first"), "2-3");
        COMPARE_TEXT(secondCore("packages-alternate"), "2,18");
    }

    void caseLineEndsAndAByteOrderMarkDoNotMatter() {
        const std::string resaved =
            "\xEF\xBB\xBF# title\r\n\r\n" +
            replacedEverywhere(replaced(replaced(sample(), "[gpus]", "[GPUs]"), "\"amd\"", "\"AMD\""), "\n", "\r\n");
        QVERIFY(deviceMatrix(nodeFrom(resaved)).cells == deviceMatrix(nodeFrom(sample())).cells);
    }

    void aMistakeNamesItsLine() {
        const auto after = [](std::string_view from, std::string_view to) {
            return refusal([&] { nodeFrom(replaced(sample(), from, to)); });
        };
        VERIFY_HAS(after("packages = 2", "sockets = 2"),
                   "sample:12: The key \"sockets\" is not known here; the keys are name,");
        VERIFY_HAS(after("packages = 2", "packages = 2.5"),
                   "sample:12: The value of \"packages\" must be a whole number from 1 to 64");
        VERIFY_HAS(after("\"256G\"", "256"), "sample:18: The value of \"memory\" must be a size with its unit");
        VERIFY_HAS(after("\"256G\"", "256G"), "sample:18: This is not valid TOML");
        VERIFY_HAS(after("numa = 3", "numa = 4"), "sample:36: The node has no NUMA node 4");
        VERIFY_HAS(after("\"14-15\"", "\"0-1\""), "which has 12-15,28-31");
        VERIFY_HAS(after("{ switch = \"below\"", "{ switch = \"above\""), "sample:35: No switch named \"above\"");
        VERIFY_HAS(after("[0, 2, 4]", "[0, 3, 4]"), "sample:32: Each pair");
        VERIFY_HAS(after("\"a100\"", "\"z9\""), "sample:28: The model \"z9\" is not known");
        VERIFY_HAS(after("format = 1", "format = 2"), "needs a newer ClusterTune");
        VERIFY_HAS(after("cores_per_numa = 4", "cores_per_numa = 4096"), "limit of 16384");
    }

    void theBuiltInDgxA100HasTheRoutesThatNvidiaSmiShows() {
        COMPARE_TEXT(join(deviceMatrix(nodeNamed("dgx-a100")).cells.at(2), " "),
                     "NV12 NV12 X NV12 NV12 NV12 NV12 NV12 SYS SYS PXB PXB SYS SYS SYS SYS");
    }
};

REGISTER_TEST(DescriptionTest)
#include "description_test.moc"
