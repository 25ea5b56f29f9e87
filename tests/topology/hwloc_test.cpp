#include "support/samples.h"
#include "support/test.h"
#include "topology/counts.h"
#include "topology/outline.h"

#include <QRegularExpression>
#include <QStringEncoder>

#include <fmt/format.h>
#include <sched.h>

using namespace clustertune;
using namespace clustertune::tests;

namespace {

std::string clean() {
    return sampleText("two-gpus-hwloc.xml");
}

/// Every fact that the tree shows.
std::string describe(const Node& node, const std::vector<Outline>& parts) {
    std::string text;
    for (const Outline& part : parts)
        text += fmt::format("{} {} [{}] ", titleOf(node, part.object).english(), briefOf(node, part.object).english(),
                            describe(node, part.children));
    return text;
}

std::string factsOf(const std::string& xml) {
    const Node node = nodeFrom(xml);
    return node.hostName + " " + describe(node, outlineOf(node));
}

std::string withPattern(const std::string& text, const char* pattern, const char* replacement) {
    return QString::fromStdString(text).replace(QRegularExpression(pattern), replacement).toStdString();
}

std::string withMatrix(const std::string& values) {
    std::string xml = replaced(clean(), R"(name="nvml0")", R"(name="nvml0" gp_index="900")");
    xml = replaced(xml, R"(name="nvml1")", R"(name="nvml1" gp_index="901")");
    return replaced(xml, "</topology>",
                    R"(<distances2 type="OSDev" nbobjs="2" kind="9" name="NVLinkBandwidth" indexing="gp">
<indexes length="1">900 901</indexes><u64values length="1">)" +
                        values + "</u64values></distances2></topology>");
}

} // namespace

class HwlocTest : public QObject {
    Q_OBJECT

private slots:
    void aProcessorIsHybridOnlyIfItsCoresReallyDiffer() {
        const auto classOfLastCore = [](const std::string& megahertz) {
            const std::string kinds = "<cpukind cpuset='0x0f'><info name='FrequencyMaxMHz' value='3400'/></cpukind>"
                                      "<cpukind cpuset='0xf0'><info name='FrequencyMaxMHz' value='" +
                                      megahertz + "'/></cpukind></topology>";
            return nodeFrom(replaced(sampleText("two-gpus-hwloc.xml"), "</topology>", kinds))
                .cores.back()
                .performanceClass;
        };
        QVERIFY(!classOfLastCore("3474"));
        QVERIFY(classOfLastCore("5000") == 1);
    }

    void readsCpusMemoryAndDevices() {
        const Node node = nodeFrom(clean());
        const Counts counts = countParts(node);
        COMPARE_TEXT(fmt::format("{} {} {} {} {} {}", *counts.packages, counts.numaNodes, *counts.cores,
                                 *counts.hardwareThreads, counts.gpus, counts.nics),
                     "2 2 4 8 2 1");
        QVERIFY(node.memory() == 128'000'000'000U);
        const PciDevice& second = node.pci[node.gpus[GpuIndex(1)].pci];
        COMPARE_TEXT(second.busId + " " + second.localCpus.list(), "0000:81:00.0 4-7");
        QVERIFY(!second.parent); // A root port is no switch.
        COMPARE_TEXT(node.portLabel(node.ports().at(0)), "mlx5_0");
    }

    void aResavedFileGivesTheSameNode_data() {
        QTest::addColumn<QByteArray>("xml");
        const auto row = [](const char* name, const std::string& xml) {
            QTest::newRow(name) << QByteArray::fromStdString(xml);
        };
        row("CRLF and a byte order mark", "\xEF\xBB\xBF" + replacedEverywhere(clean(), "\n", "\r\n"));
        row("single quotes", replacedEverywhere(clean(), "\"", "'"));
        row("a comment before the devices",
            replaced(clean(), "<object type=\"Bridge\"", "<!-- note --><object type=\"Bridge\""));
        row("the type last", withPattern(clean(), R"(<object (type="\w+") ([^>]*?)(/?)>)", R"(<object \2 \1\3>)"));
        row("a comment with years", replaced(clean(), "<topology", "<!--\n2024: made\n2025: edited\n--><topology"));
        row("no DTD", replaced(clean(), " SYSTEM \"hwloc2.dtd\"", ""));
        row("prompts and task labels",
            "[me@login ~]$ srun -l lstopo --of xml\n 7: " + replacedEverywhere(clean(), "\n", "\n 7: ") + "\n$ ");
        row("decimal commas", replacedEverywhere(clean(), "31.507692", "31,507692"));
        row("an info after the objects",
            replaced(replaced(clean(), R"(<info name="HostName" value="node01"/>)", ""), "</object>\n</topology>",
                     R"(<info name="HostName" value="node01"/></object></topology>)"));
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromStdString(clean())));

        std::string third = replaced(replaced(clean(), "version=\"2.0\"", "version=\"3.0\""),
                                     R"(<info name="HostName" value="node01"/>)", "");
        third = replacedEverywhere(replaced(third, "osdev_type=\"3\"", "osdev_type=\"48\""), "osdev_type=\"1\"",
                                   "osdev_type=\"12\"");
        row("format 3", replaced(third, "</topology>",
                                 R"(<info name="HostName" value="node01"/><pci_locality domain="0"/></topology>)"));
    }

    void aResavedFileGivesTheSameNode() {
        QFETCH(const QByteArray, xml);
        COMPARE_TEXT(factsOf(xml.toStdString()), factsOf(clean()));
    }

    void damageIsRefusedWithItsLine() {
        const auto after = [](std::string_view from, std::string_view to) {
            return refusal([&] { nodeFrom(replaced(clean(), from, to)); });
        };
        VERIFY_HAS(after(" complete_nodeset=\"0x00000003\"", ""), "sample:4: Machine 0 has no complete_nodeset");
        VERIFY_HAS(after("cpuset=\"0x0000000c\"", "cpuset=\",0x0000000c\""),
                   "sample:13: The cpuset of this <object> is \",0x0000000c\"");
        VERIFY_HAS(after("\"PU\" os_index=\"1\"", "\"PU\" os_index=\"4000000000\""), "sample:11: The os_index");
        VERIFY_HAS(after("\"PU\" os_index=\"1\"", "\"PU\" os_index=\"0\""), "sample:11: PU 0 is listed twice");
        VERIFY_HAS(after(" cpuset=\"0x0000000c\"", " cpuset=\"0x00000004\""),
                   "sample:13: The cpuset of Core 1 holds CPUs 2, but the PUs inside it are 2-3");
        VERIFY_HAS(after(" pci_type=\"0302 [10de:20b0] [10de:134f] a1\"", ""),
                   "sample:19: PCIDev 0000:11:00.0 has no pci_type");
        VERIFY_HAS(after("type=\"Core\"", "type=\"Kernel\""), "sample:9: The type");
        VERIFY_HAS(after("allowed_cpuset=\"0x000000ff\"", "allowed_cpuset=\"0x0\""), "no CPU that may be used");
        VERIFY_HAS(after("version=\"2.0\"", "version=\"4.0\""), "2.0 or 3.0");
        VERIFY_HAS(refusal([] { nodeFrom(withMatrix("1 2 3")); }), "nbobjs");
    }

    void whatIsNoTopologyGetsOneSentence() {
        const auto about = [](const std::string& text) { return refusal([&] { nodeFrom(text); }); };
        COMPARE_TEXT(about(" \n"), "sample: The file is empty.");
        VERIFY_HAS(about("\x89PNG\r\n"), "This is not a node topology");
        VERIFY_HAS(about("<?xml version='1.0'?><svg/>"), "its root is <svg>");
        VERIFY_HAS(about(clean() + clean()), "A second topology");
        VERIFY_HAS(about("0: <topology>\n1: <topology>\n"), "sample:2: The file mixes the output of several tasks");
        for (const size_t length : {30, 101, 1000, 4000})
            VERIFY_HAS(about(clean().substr(0, length)), "probably cut off");
    }

    void inputPastALimitIsRefusedByName() {
        std::string deep = "<topology>";
        std::string wide = "<topology>";
        for (int count = 0; count < 100'000; ++count)
            deep.append("<a>");
        for (int count = 0; count < 100'000; ++count)
            deep.append("</a>");
        for (int count = 0; count < 1'000'001; ++count)
            wide += "<a/>";
        VERIFY_HAS(refusal([&] { nodeFrom(deep + "</topology>"); }), "limit of 256 levels");
        VERIFY_HAS(refusal([&] { nodeFrom(wide + "</topology>"); }), "limit of 1000000");
    }

    void disallowedCpusAreLeftOutAndReported() {
        const Node node = nodeFrom(replaced(clean(), "allowed_cpuset=\"0x000000ff\"", "allowed_cpuset=\"0x000000fc\""));
        COMPARE_TEXT(node.cpus().list() + " " + node.unavailableCpus.list(), "2-7 0-1");
        VERIFY_HAS(codesOf(node.findings), "cpus-unavailable");
    }

    void theDriversNumbersWinOverPciOrder() {
        const Node node =
            nodeFrom(replaced(replaced(replaced(clean(), "nvml0", "other"), "nvml1", "nvml0"), "other", "nvml1"));
        COMPARE_TEXT(node.pci[node.gpus[node.jobGpus().front()].pci].busId, "0000:81:00.0");
    }

    void aLinkMatrixGivesTheNumberOfLinks() {
        const Node node = nodeFrom(withMatrix("1000000 300000 300000 1000000"));
        QCOMPARE(node.gpuLinks.size(), 2U);
        QCOMPARE(node.gpuLinks.front().count, 12);
        QVERIFY(!has(codesOf(node.findings), "assumed-gpu-links"));
    }

    void thisMachineIsReadLikeAFile() {
        const Node node = loadNode(openNodeSource("live", catalogue()), {}, catalogue());
        cpu_set_t allowed;
        QCOMPARE(sched_getaffinity(0, sizeof allowed, &allowed), 0);
        QVERIFY(node.cpus().count() >= CPU_COUNT(&allowed));
        QVERIFY(node.memory() > mebibyte);
    }
};

REGISTER_TEST(HwlocTest)
#include "hwloc_test.moc"
