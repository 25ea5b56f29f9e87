#include "support/samples.h"
#include "support/test.h"
#include "topology/counts.h"
#include "topology/locality.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

Node merged(const std::string& first, const std::string& second) {
    return loadNode(sourceOf(first), {}, catalogue(), sourceOf(second));
}

std::string disagreementsOf(const Node& node) {
    const auto found = filtered(node.findings, [](const Finding& finding) { return finding.code == "views-disagree"; });
    return Message::joined(mapped(found, &Finding::message), " ").english();
}

std::string lstopo() {
    return sampleText("two-gpus-hwloc.xml");
}

std::string report() {
    return sampleText("formats/host-report-1.txt");
}

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void eachViewGivesWhatItKnowsInEitherOrder() {
        const std::string dump = sampleText("two-gpus-nccl.xml");
        for (const Node& node : {merged(lstopo(), dump), merged(dump, lstopo())}) {
            QVERIFY(countParts(node) == countParts(nodeFrom(lstopo())));
            QVERIFY(node.linksBetween(GpuIndex(0), GpuIndex(1)) == 12 && !node.gpuLinks.front().assumed);
            QVERIFY(!has(codesOf(node.findings), "assumed-nic-speed"));
            COMPARE_TEXT(disagreementsOf(node), "");
        }
    }

    void aDisagreementGivesBothValues() {
        const std::string matrix = sampleText("two-gpus-smi.txt");
        COMPARE_TEXT(disagreementsOf(merged(lstopo(), matrix)), "");
        const std::string other = replacedEverywhere(sampleText("two-gpus-nccl.xml"), "count=\"12\"", "count=\"4\"");
        const std::string said = disagreementsOf(merged(matrix, other));
        QVERIFY2(has(said, "8") && has(said, "4") && has(said, "the second view"), said.c_str());
    }

    void aGpuThatOneViewLacksIsReported() {
        VERIFY_HAS(disagreementsOf(merged(replaced(lstopo(), "0302 [10de:20b0]", "0108 [144d:a808]"),
                                          sampleText("two-gpus-nccl.xml"))),
                   "GPU");
    }

    void aHostReportOfFormat1OpensWhole() {
        const Node node = nodeFrom(report());
        COMPARE_TEXT(node.hostName + " " + node.versions.at("NVIDIA driver"), "gpu017 550.54");
        const Port& port = node.port(node.ports().at(0));
        QVERIFY(port.megabits == 100'000 && port.state == PortState::Up && port.gpuDirect == false);
        QVERIFY(node.deviceOf(GpuIndex(1)).link.lanes == 8 && node.linksBetween(GpuIndex(0), GpuIndex(1)) == 8);
        COMPARE_TEXT(faultsOf(node), "slow-pci-link gpudirect-off");
        for (const char* lineEnd : {"\r\n", "\r"})
            COMPARE_TEXT(faultsOf(nodeFrom(replacedEverywhere(report(), "\n", lineEnd))), faultsOf(node));
    }

    void aDamagedHostReportNamesItsCause() {
        const auto after = [](std::string_view from, std::string_view to) {
            return refusal([&] { nodeFrom(replaced(report(), from, to)); });
        };
        VERIFY_HAS(after("== end", ""), "cut off");
        VERIFY_HAS(after("format 1", "format 2"), "sample:2: The file has format 2");
        VERIFY_HAS(after("1 up 100000", "1 sideways 100000"), "sample:10: The state of a port");
        VERIFY_HAS(refusal([] { nodeFrom(report() + report()); }), "A second report starts here");
    }
};

REGISTER_TEST(MergeTest)
#include "merge_test.moc"
