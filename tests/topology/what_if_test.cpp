#include "support/random_node.h"
#include "support/samples.h"
#include "support/test.h"
#include "topology/details.h"
#include "topology/locality.h"
#include "topology/object_names.h"
#include "topology/what_if/edit.h"
#include "topology/what_if/offers.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

std::string refusalOf(const std::string& edit) {
    return refusal([&] { edited("dgx-a100", {edit}); });
}

std::vector<EditOffer> everyOffer(const Node& node) {
    std::vector objects = idsOf(node.gpus.indices());
    for (const auto& more : {idsOf(node.nics.indices()), idsOf(node.switches()), idsOf(node.numaNodes.indices())})
        append(objects, more);
    objects.push_back(idOf(CoreIndex(0)));
    std::vector<EditOffer> offers;
    for (const ObjectId object : objects)
        append(offers, offerEdits(node, object, {}));
    return offers;
}

} // namespace

class WhatIfTest : public QObject {
    Q_OBJECT

private slots:
    void aRemovedGpuLeavesTheOthersTheirNumbersAndLinks() {
        const Node before = nodeNamed("dgx1-v100");
        const Node after = edited("dgx1-v100", {"remove gpu1"});
        COMPARE_TEXT(gpuNumbers(after, after.jobGpus()), "0,2-7");
        COMPARE_TEXT(join(deviceMatrix(after).cells.at(0), " ").substr(0, 13), "X NV1 NV2 NV2");
        QVERIFY(!counterpartOf(idOf(GpuIndex(1)), before, after));
        QVERIFY(counterpartOf(idOf(GpuIndex(2)), before, after) == idOf(GpuIndex(1)));
        VERIFY_HAS(codesOf(after.findings), "assumed-what-if");
    }

    void anAddedDeviceIsLikeItsNeighbourUnlessAModelIsNamed() {
        const Node node = edited("dgx-h100", {"add gpu gpu0", "add nic numa1", "add gpu numa0 model=l40s"});
        QCOMPARE(node.linksBetween(GpuIndex(8), GpuIndex(3)), 18);
        QVERIFY(node.deviceOf(GpuIndex(8)).parent == node.deviceOf(GpuIndex(0)).parent);
        QVERIFY(node.gpus.back().modelKey == "l40s" && node.linksBetween(GpuIndex(9), GpuIndex(3)) == 0);
        COMPARE_TEXT(node.portLabel(node.ports().back()), "mlx5_12");
        QVERIFY(node.port(node.ports().back()).megabits == 400'000);
    }

    void spellingIsFree() {
        for (const char* edit : {"set gpu3 width=8", "SET GPU 3 Width = x8", " set: gpu3 pcie=4 x8 "})
            QVERIFY2(edited("dgx-a100", {edit}).deviceOf(GpuIndex(3)).link.lanes == 8, edit);
    }

    void reservedCoresGetNoRank() {
        QVERIFY(!planLayout(edited("skylake", {"reserve 0,28"}), {}).ranks.front().cpus.has(0));
        QVERIFY(planLayout(edited("frontier", {"reserve none"}), {}).ranks.front().cpus.has(48));
    }

    void aBadEditIsQuotedWithItsCause() {
        VERIFY_HAS(refusalOf("delete gpu3"), "\"delete gpu3\": A what-if starts with one of");
        VERIFY_HAS(refusalOf("remove gpu9"), "gpu7");
        VERIFY_HAS(refusalOf("remove numa0"), "Only a GPU or a NIC");
        VERIFY_HAS(refusalOf("cut gpu0 gpu1"), "linked to \"nvswitch\"");
        VERIFY_HAS(refusalOf("set gpu0 width=7"), "a width of 1, 2, 4, 8 or 16");
        VERIFY_HAS(refusalOf("set gpu0 speed=200G"), "has no \"speed\"");
        VERIFY_HAS(refusalOf("reserve 999"), "cannot be reserved");
    }

    void everyOfferOfTheMenuCanBeApplied() {
        for (const char* name : {"dgx1-v100", "frontier", "power9-6xv100-nccl.xml", "two-gpus-smi.txt", "knl"}) {
            const Node node = nodeNamed(name);
            for (const EditOffer& offer : everyOffer(node)) {
                Node copy = node;
                COMPARE_TEXT(refusal([&] { applyEdit(copy, offer.edit, catalogue().devices()); }), "no error");
            }
        }
    }

    void chainsOfOffersLeaveANodeThatIsTuned() {
        Dice dice(13);
        for (int round = 0; round < 40; ++round) {
            Project project{.source = sourceOf(randomNode(dice, 1, 5)), .nodes = 2};
            for (int step = 0; step < 4; ++step) {
                const auto offers = everyOffer(loadNode(project.source, {}, catalogue(), {}, project.edits));
                const EditOffer& offer = offers.at(dice.below(offers.size()));
                if (!offer.edit.starts_with("reserve")) // These small nodes may have one core.
                    project.edits.push_back(offer.edit);
            }
            const Evaluation result = evaluate(project, catalogue());
            QVERIFY(result.node->jobGpus().empty() || result.layout->ranks.size() == result.node->jobGpus().size());
        }
    }
};

REGISTER_TEST(WhatIfTest)
#include "what_if_test.moc"
