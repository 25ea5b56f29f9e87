#include "support/samples.h"
#include "support/test.h"
#include "topology/fleet/fleet.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

std::string reportOf(const std::string& host) {
    return replaced(replaced(sampleText("formats/host-report-1.txt"), "gpu017", host), "node01", host);
}

std::string reasonsOf(const std::vector<Difference>& differences) {
    return join(mapped(differences, [](const Difference& one) { return summaryOf(one).english(); }), "; ");
}

std::string changeBy(const char* name, const char* edit) {
    return reasonsOf(differencesBetween(nodeNamed(name), edited(name, {edit})));
}

} // namespace

class FleetTest : public QObject {
    Q_OBJECT

private slots:
    void eachChangeIsOneDifference() {
        COMPARE_TEXT(changeBy("dgx-a100", "remove gpu3"), "GPU 3: missing instead of present");
        COMPARE_TEXT(changeBy("dgx-a100", "set mlx5_2 width=8"),
                     "PCI link of mlx5_2: Gen4 x8 (15.8 GB/s) instead of Gen4 x16 (31.5 GB/s)");
        VERIFY_HAS(changeBy("dgx-a100", "set mlx5_2 speed=100G"), "100 Gbit/s instead of 200 Gbit/s");
        VERIFY_HAS(changeBy("dgx1-v100", "set gpu0 gpu3 links=1"), "GPU 3");
    }

    void equalNodesAreGroupedAndTheOddOnesNamed() {
        const Scratch folder;
        for (int number = 1; number <= 12; ++number) {
            const std::string host = (number < 10 ? "n0" : "n") + std::to_string(number);
            // The kernel takes a little more or less memory on each.
            std::string text = replaced(reportOf(host), "64000000000", std::to_string(64'000'000'000 - number * 4096L));
            if (number == 4 || number == 9)
                text = replaced(text, "up 100000", "up 40000");
            if (number == 7)
                text = replaced(text, "550.54", "535.10");
            folder.write(host + ".txt", text);
        }
        folder.write("n13.txt", reportOf("n13").substr(0, 500));

        const Fleet fleet = compareFleet({folder.path()}, catalogue());

        COMPARE_TEXT(join(mapped(fleet.groups, &FleetGroup::memberList), " "), "n[01-03,05-06,08,10-12] n[04,09] n07");
        VERIFY_HAS(reasonsOf(fleet.groups[1].differences), "40 Gbit/s instead of 100 Gbit/s");
        COMPARE_TEXT(reasonsOf(fleet.groups[2].differences), "Version of NVIDIA driver: 535.10 instead of 550.54");
        COMPARE_TEXT(codesOf(fleet.findings), "node-unreadable nodes-differ nodes-differ");
    }

    void whatOnlyOneFileSaysIsNoDifference() {
        COMPARE_TEXT(reasonsOf(differencesBetween(nodeNamed("two-gpus-hwloc.xml"), nodeNamed("two-gpus-nccl.xml"))),
                     "");
    }

    void tooFewNodesAreRefusedAndAStopIsObeyed() {
        const Scratch empty;
        VERIFY_HAS(refusal([&] { compareFleet({"dgx2"}, catalogue()); }), "at least two");
        VERIFY_HAS(refusal([&] { compareFleet({"dgx2", "dgx2", empty / "absent.xml"}, catalogue()); }), "absent.xml");
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, compareFleet({"dgx2", "knl"}, catalogue(), {.stop = stop.get_token()}));
    }
};

REGISTER_TEST(FleetTest)
#include "fleet_test.moc"
