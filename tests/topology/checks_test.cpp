#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

std::string faultsAfter(const std::string& name, const std::string& edit) {
    return faultsOf(edited(name, {edit}));
}

} // namespace

class ChecksTest : public QObject {
    Q_OBJECT

private slots:
    void builtInNodesAreHealthyAndNameTheirSources() {
        const KnownNodes known = listKnownNodes(catalogue());
        COMPARE_TEXT(codesOf(known.findings), "");
        QVERIFY(known.nodes.size() >= 22);
        for (const auto& [name, node] : known.nodes) {
            COMPARE_TEXT(name + faultsOf(node), name);
            QVERIFY2(!node.sources.empty(), name.c_str());
        }
    }

    void eachFaultGetsItsOneFinding() {
        COMPARE_TEXT(faultsAfter("dgx-h100", "set gpu3 width=8"), "slow-pci-link");
        COMPARE_TEXT(faultsAfter("dgx-h100", "set gpu3 gen=4"), "slow-pci-link");
        COMPARE_TEXT(faultsAfter("dgx-h100", "set gpu3 nvswitch links=17"), "gpu-links-missing");
        COMPARE_TEXT(faultsAfter("dgx1-v100", "cut gpu0 gpu1"), "gpu-links-missing");
        COMPARE_TEXT(faultsAfter("frontier", "set gpu0 gpu1 links=3"), "gpu-links-missing");
        COMPARE_TEXT(faultsAfter("dgx-h100", "set mlx5_3 state=down"), "port-down");
        COMPARE_TEXT(faultsAfter("dgx-h100", "set mlx5_3 speed=200G"), "slow-port");
        COMPARE_TEXT(faultsAfter("dgx-h100", "remove mlx5_3"), "gpu-lacks-nic");
        COMPARE_TEXT(faultsAfter("dgx-a100", "set nics speed=400G"), "nic-outruns-slot");
        COMPARE_TEXT(faultsAfter("dgx-a100", "set nics gpudirect=off"), "gpudirect-off");
        COMPARE_TEXT(faultsAfter("dgx-a100", "set gpu1 gpudirect=off"), "gpudirect-off");
    }

    void aSlowLinkThatNoRouteUsesIsANote() {
        const Node node = edited("dgx-h100", {"set switch0 width=4"});
        COMPARE_TEXT(faultsOf(node), "");
        VERIFY_HAS(codesOf(node.findings), "slow-link-unused");
        VERIFY_HAS(faultsOf(edited("dgx-h100", {"set switch0 width=4", "set nics gpudirect=off"})), "slow-pci-link");
    }

    void aLinkThatOneEndListsIsAnError() {
        const Node node = nodeFrom(replaced(sampleText("two-gpus-nccl.xml"), "<nvlink", "<other"));
        COMPARE_TEXT(faultsOf(node), "one-sided-link");
    }

    void assumeUpOverridesAPortThatIsDown() {
        const std::string text = replaced(sampleText("formats/host-report-1.txt"), "1 up 100000", "1 down 10000");
        VERIFY_HAS(faultsOf(nodeFrom(text)), "port-down");
        const Node node = nodeFrom(text, {.assumeUp = true});
        QVERIFY(!has(faultsOf(node), "port-down"));
        VERIFY_HAS(codesOf(node.findings), "assumed-ports-up");
    }

    void aMissingModuleUnbalancesMemoryButTheKernelsShareDoesNot() {
        const auto withFirst = [](const char* bytes) {
            return faultsOf(nodeFrom(replaced(sampleText("two-gpus-hwloc.xml"), "64000000000", bytes)));
        };
        COMPARE_TEXT(withFirst("48000000000"), "unbalanced-memory");
        COMPARE_TEXT(withFirst("61500000000"), "");
    }

    void aFlatTreeNeedsASecondSignOfAVirtualMachine() {
        const std::string flat =
            "format = 1\n[cpu]\ncores_per_numa = 8\n[nics]\nlist = [{ name = 'mlx5_0', numa = 0 }]\n"
            "[gpus]\nmodel = 'h100'\nlist = [{ numa = 0 }, { numa = 0 }]\n";
        COMPARE_TEXT(faultsOf(nodeFrom(flat + "links.to_switch = 18")), "flat-vm-tree");
        COMPARE_TEXT(faultsOf(nodeFrom(flat + "links.all_pairs = 6")), "");
    }

    void anUnknownLinkSpeedIsSaid() {
        const std::string text = replacedEverywhere(sampleText("two-gpus-nccl.xml"), "16.0 GT/s PCIe", "Unknown");
        VERIFY_HAS(codesOf(nodeFrom(text).findings), "link-speed-unknown");
    }
};

REGISTER_TEST(ChecksTest)
#include "checks_test.moc"
