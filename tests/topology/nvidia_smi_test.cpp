#include "support/random_node.h"
#include "support/samples.h"
#include "support/test.h"
#include "topology/counts.h"
#include "topology/locality.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

std::string smiSample() {
    return sampleText("two-gpus-smi.txt");
}

std::string rowsOf(const DeviceMatrix& matrix) {
    return join(mapped(matrix.cells, [](const auto& row) { return join(row, " "); }), ";");
}

/// As nvidia-smi would print the node.
std::string printed(const Node& node) {
    const DeviceMatrix matrix = deviceMatrix(node);
    std::string text = "\t" + join(matrix.labels, "\t") + "\tCPU Affinity\tNUMA Affinity\n";
    for (size_t row = 0; row < matrix.labels.size(); ++row) {
        text += matrix.labels[row] + "\t" + join(matrix.cells[row], "\t");
        if (const ObjectId object = matrix.objects[row]; object.kind == ObjectKind::Gpu) {
            const NumaNode& numa = node.numaNodes[node.deviceOf(GpuIndex(object.position)).numa];
            text += "\t" + numa.cpus.list() + "\t" + std::to_string(numa.osIndex.value());
        }
        text += "\n";
    }
    return text;
}

} // namespace

class NvidiaSmiTest : public QObject {
    Q_OBJECT

private slots:
    void theMatrixBecomesANodeWithStatedAssumptions() {
        const Node node = nodeFrom(smiSample());
        COMPARE_TEXT(rowsOf(deviceMatrix(node)), "X NV8 PHB;NV8 X SYS;PHB SYS X");
        COMPARE_TEXT(node.portLabel(node.ports().at(0)), "mlx5_0");
        COMPARE_TEXT(node.deviceOf(GpuIndex(1)).localCpus.list(), "4-7");
        QVERIFY(!countParts(node).cores && !node.memory());
        VERIFY_HAS(codesOf(node.findings), "assumed-pci-tree");
        COMPARE_TEXT(faultsOf(node), "");
    }

    void theAssumedTreeGivesTheSameMatrix() {
        Dice dice(12);
        std::vector nodes{nodeNamed("dgx-a100"), nodeNamed("dgx2"), nodeNamed("dgx1-v100"), nodeNamed("gh200-quad")};
        for (int round = 0; round < 100; ++round)
            nodes.push_back(nodeFrom(randomNode(dice, 1, 8)));
        for (const Node& node : nodes)
            QVERIFY2(rowsOf(deviceMatrix(nodeFrom(printed(node)))) == rowsOf(deviceMatrix(node)),
                     printed(node).c_str());
    }

    void itMayBePastedFromAnywhere() {
        const std::string underlined =
            replaced(replaced(smiSample(), "GPU0", "\033[4mGPU0"), "NUMA ID", "NUMA ID\033[0m");
        for (const std::string& text :
             {"$ nvidia-smi topo -m\n" + smiSample() + "$ ", replacedEverywhere(smiSample(), "\t", "   "), underlined,
              replacedEverywhere(smiSample(), "\n", "\r\n\r\n"), replacedEverywhere(smiSample(), "\t", " | "),
              lowerCase(smiSample()), "> " + replacedEverywhere(smiSample(), "\n", "\n> ")})
            COMPARE_TEXT(printed(nodeFrom(text)), printed(nodeFrom(smiSample())));
    }

    void aDamagedMatrixNamesItsLine() {
        const auto after = [](std::string_view from, std::string_view to) {
            return refusal([&] { nodeFrom(replaced(smiSample(), from, to)); });
        };
        VERIFY_HAS(after("GPU1\tNV8\t X \tSYS", "GPU1\tNV8\t X "), "sample:3: ");
        VERIFY_HAS(after("GPU1\tNV8\t X \tSYS", "GPU1\tNV8\t X \tFAR"), "sample:3: ");
        VERIFY_HAS(after("GPU1\tNV8\t X \tSYS\t4-7\t1\t\tN/A\n", ""), "GPU1");
    }
};

REGISTER_TEST(NvidiaSmiTest)
#include "nvidia_smi_test.moc"
