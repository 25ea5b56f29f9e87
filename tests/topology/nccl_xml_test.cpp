#include "support/samples.h"
#include "support/test.h"
#include "topology/counts.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

std::string dump() {
    return sampleText("two-gpus-nccl.xml");
}

constexpr const char* vendorsFile = R"(<system version="1"><cpu numaid="0" affinity="0f0f">
  <pci busid="0002:00:00.0" class="0x030200"/> <pci busid="0001:00:00.0" class="0x030200"/>
  <pci busid="0101:00:00.0" class="0x020700"/> <pci busid="0102:00:00.0"/>
</cpu></system>)";

} // namespace

class NcclXmlTest : public QObject {
    Q_OBJECT

private slots:
    void whatTheFileLacksIsUnknownNotZero() {
        const Node node = nodeFrom(dump());
        const Counts counts = countParts(node);
        QVERIFY(!counts.packages && !counts.cores && !node.memory());
        QVERIFY(counts.numaNodes == 2 && counts.gpus == 2 && counts.nics == 1 && counts.hardwareThreads == 8);
        QCOMPARE(node.findLink(GpuIndex(1), LinkTarget::Gpu, GpuIndex(0))->count, 12);
    }

    void aGpuWithoutARankIsNotInTheJob() {
        QCOMPARE(nodeFrom(replaced(dump(), " rank=\"0\"", "")).jobGpus().size(), 1U);
    }

    void aVendorsFileGetsAStatedGuessUntilTheModelIsNamed() {
        const Node bare = nodeFrom(vendorsFile);
        COMPARE_TEXT(bare.pci[bare.gpus[bare.jobGpus().front()].pci].busId, "0001:00:00.0");
        QVERIFY(bare.gpus.front().modelKey.empty() && bare.gpuLinks.empty());
        VERIFY_HAS(codesOf(bare.findings), "assumed-gpu-generation");
        VERIFY_HAS(codesOf(bare.findings), "devices-unknown");

        const Node named = nodeFrom(vendorsFile, {.gpuModel = "A100"});
        COMPARE_TEXT(named.gpus.front().architecture, "sm80");
        QCOMPARE(named.gpuLinks.size(), 2U);
    }

    void siblingThreadsAreGuessedFromTheMasks() {
        const Node node = nodeFrom(vendorsFile);
        COMPARE_TEXT(node.cores[CoreIndex(1)].threads.list(), "1,9");
        VERIFY_HAS(codesOf(node.findings), "assumed-cores numa-nodes-missing");
    }

    void rcclsOldNumbersBecomeNames() {
        const Node node = nodeFrom(
            replacedEverywhere(replacedEverywhere(dump(), "sm=\"80\"", R"(sm="110" gcn="910")"), "nvlink", "xgmi"));
        COMPARE_TEXT(node.gpus.front().architecture, "gfx90a");
        QVERIFY(!node.gpus.front().computeCapability());
    }

    void aLinkThatOneEndListsIsAnError() {
        const Node node =
            nodeFrom(replaced(dump(), R"(<nvlink target="0000:11:00.0" count="12" tclass="0x030200"/>)", ""));
        const Finding first = sortedByUrgency(node.findings).front();
        QVERIFY(first.code == "one-sided-link" && first.severity == Severity::Error);
    }

    void damageIsRefusedWithItsLine() {
        const auto after = [](std::string_view from, std::string_view to) {
            return refusal([&] { nodeFrom(replaced(dump(), from, to)); });
        };
        VERIFY_HAS(after("count=\"12\"", "count=\"twelve\""), "sample:5: The count of this <nvlink> is \"twelve\"");
        VERIFY_HAS(after("0000000f", "0-3"), "sample:2: The affinity");
        VERIFY_HAS(after("dev=\"1\"", "dev=\"0\""), "sample:16: Two GPUs have the number 0");
        VERIFY_HAS(refusal([] { nodeFrom("<graphs version='1'><graph id='0'/></graphs>"); }), "graph dump");
        VERIFY_HAS(refusal([] { nodeFrom("<system/>"); }), "no <cpu>");
    }

    void tooManyGpusAreRefused() {
        std::string xml = "<system><cpu>";
        for (int count = 0; count < 129; ++count)
            xml += "<pci class='0x030200'/>";
        VERIFY_HAS(refusal([&] { nodeFrom(xml + "</cpu></system>"); }), "limit of 128");
    }
};

REGISTER_TEST(NcclXmlTest)
#include "nccl_xml_test.moc"
