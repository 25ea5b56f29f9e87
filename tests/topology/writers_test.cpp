#include "support/process.h"
#include "support/random_node.h"
#include "support/round_trip.h"
#include "support/samples.h"
#include "support/test.h"
#include "topology/locality.h"
#include "topology/writers/write_node.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

WrittenNode forGuest(const Node& host, const GuestAddresses& guest) {
    return writeNode(host, TopologyFormat::NcclTree, catalogue().devices(), guest);
}

constexpr const char* flatGuest = R"(<system version="1"><cpu numaid="0" affinity="0f">
  <pci busid="0001:00:00.0" class="0x030200"/> <pci busid="0002:00:00.0" class="0x030200"/>
  <pci busid="0101:00:00.0" class="0x020700"/>
</cpu><cpu numaid="1" affinity="f0"/></system>)";

} // namespace

class WritersTest : public QObject {
    Q_OBJECT

private slots:
    void everyBuiltInNodeSurvivesEveryFormat() {
        std::string losses;
        for (const std::string& name : catalogue().nodes() | std::views::keys)
            losses += lossInRoundTrips(nodeNamed(name));
        COMPARE_TEXT(losses, "");
    }

    void samplesAndWhatIfsSurviveEveryFormat() {
        std::string losses =
            lossInRoundTrips(edited("dgx-a100", {"remove gpu2 mlx5_5", "add nic numa0", "set gpu1 gen=3"}));
        for (const char* name : {"dgx1-v100-nccl.xml", "gh200-quad-nccl.xml", "power9-6xv100-nccl.xml",
                                 "two-gpus-hwloc.xml", "two-gpus-smi.txt", "formats/host-report-1.txt"})
            losses += lossInRoundTrips(nodeNamed(name));
        COMPARE_TEXT(losses, "");
    }

    void randomNodesSurviveEveryFormat() {
        Dice dice(11);
        for (int round = 0; round < 40; ++round) {
            const std::string description = randomNode(dice, 0, 6);
            const std::string losses = lossInRoundTrips(nodeFrom(description));
            QVERIFY2(losses.empty(), (losses + description).c_str());
        }
    }

    void lstopoReadsTheHwlocXml() {
        const Scratch scratch;
        for (const std::string& name : catalogue().nodes() | std::views::keys) {
            const Node node = nodeNamed(name);
            const std::string file =
                scratch.write(name, writeNode(node, TopologyFormat::Hwloc, catalogue().devices()).text);
            const Finished run = runProgram({"lstopo-no-graphics", "--if", "xml", "-i", file, "--only", "core"});
            COMPARE_TEXT(run.err, "");
            QCOMPARE(std::ranges::count(run.out, '\n'), node.cores.count());
        }
    }

    void theXmlForNcclKeepsToItsNarrowParser() {
        const Node node = nodeFrom(replaced(sampleText("formats/node-1.toml"), "mlx5_0", "a<b\\\"c"));
        const std::string text = writeNode(node, TopologyFormat::Nccl, catalogue().devices()).text;
        QVERIFY(text.starts_with("<system version=\"1\">") || text.starts_with("<!--"));
        for (const char* unknownToIt : {"<?", "\t", "\r", " />", "='"})
            QVERIFY2(!has(text, unknownToIt), unknownToIt);
        QCOMPARE(nodeFrom(text).jobGpus().size(), 3U);
    }

    void aGuestGetsTheHostsTreeUnderItsOwnAddresses() {
        const WrittenNode written =
            forGuest(nodeNamed("two-gpus-nccl.xml"), {nodeFrom(flatGuest), {"gpu1=0001:00:00.0"}});
        const Node back = nodeFrom(written.text);
        COMPARE_TEXT(back.deviceOf(back.jobGpus().at(0)).busId, "0001:00:00.0");
        QVERIFY(back.numaNodes[back.deviceOf(back.jobGpus().at(0)).numa].osIndex == 1);
        COMPARE_TEXT(back.deviceOf(back.jobGpus().at(1)).busId, "0002:00:00.0");
        COMPARE_TEXT(back.pci[back.nics.front().pci.value()].busId, "0101:00:00.0");

        VERIFY_HAS(codesOf(written.findings), "assumed-guest-order");
    }

    void addressesThatCannotBeRightAreRefusedOrFlagged() {
        const Node host = nodeNamed("two-gpus-nccl.xml");
        VERIFY_HAS(refusal([&] { forGuest(host, {{}, {"gpu0=zz"}}); }), "zz");
        VERIFY_HAS(refusal([&] { forGuest(host, {{}, {"gpu0=0001:00:00.0", "gpu1=0001:00:00.0"}}); }), "0001:00:00.0");
        VERIFY_HAS(refusal([&] { forGuest(nodeNamed("skylake"), {}); }), "no GPU");
        VERIFY_HAS(codesOf(forGuest(nodeNamed("two-gpus-smi.txt"), {}).findings), "invented-addresses");
    }
};

REGISTER_TEST(WritersTest)
#include "writers_test.moc"
