#include "collectives/explanation.h"
#include "collectives/plans.h"
#include "support/random_node.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

std::string standingsOf(const CollectivePlan& plan, Collective collective) {
    return join(mapped(standingsTable(explain(plan, collective, mebibyte)).rows,
                       [](const auto& row) { return row[0] + ": " + row[2]; }),
                "\n");
}

} // namespace

class ExplanationTest : public QObject {
    Q_OBJECT

private slots:
    void everyEntryIsChosenBeatenOrOffForAReason() {
        const std::string h100 = standingsOf(planOf("dgx-h100", 4, {{"NCCL_PROTO", "^LL"}}), Collective::AllReduce);
        for (const char* part : {": Chosen", ": Runner-up", "Ring LL: Off. NCCL_PROTO leaves it out.",
                                 "NVLS Simple: Off. Across nodes it needs CollNet.",
                                 "CollNetChain Simple: Off. It needs NCCL_COLLNET_ENABLE=1"})
            VERIFY_HAS(h100, part);
        VERIFY_HAS(
            standingsOf(predict(edited("dgx-h100", {"set nics gpudirect=off"}), 2).plan.value(), Collective::AllGather),
            "Ring LL128: Off. It needs PXN or better to the network, and these channels go by PHB.");
        VERIFY_HAS(standingsOf(planOf("mi300x", 1), Collective::AllReduce),
                   "Tree Simple: Off. RCCL does not use it on a single node");
    }

    void theWinnerChangesExactlyAtEachCrossover() {
        for (const CollectivePlan& plan : {planOf("dgx-a100", 16), planOf("mi300x", 8)}) {
            const auto all = crossovers(plan, Collective::AllReduce);
            QVERIFY(all.size() >= 3);
            for (const Crossover& one : all)
                QVERIFY(plan.choose(Collective::AllReduce, one.bytes - 1)->method() == one.before &&
                        plan.choose(Collective::AllReduce, one.bytes)->method() == one.after);
        }
        VERIFY_HAS(summaryOf(explain(planOf("mi300x", 8), Collective::AllReduce, 4 * mebibyte)).english(),
                   "From 34.2 MiB on it is Tree Simple.");
    }

    void theFullLinkIsNamed() {
        const auto limitOf = [](const Node& node, int hosts) {
            const CollectivePlan plan = predict(node, hosts).plan.value();
            return whatLimits(plan, node, plan.rings()).english();
        };
        VERIFY_HAS(limitOf(nodeNamed("dgx-a100"), 1), "Full: NVLink from ");
        VERIFY_HAS(limitOf(edited("dgx-h100", {"set nics speed=100G"}), 2), "Full: The port ");
    }

    void noSearchedGraphOverloadsALink() {
        Dice dice(22);
        for (int round = 0; round < 60; ++round) {
            const std::string description = randomNode(dice, 1, 6);
            const auto plan = predictPlan(nodeFrom(description), dice.between(1, 2),
                                          {{}, {{"NCCL_COLLNET_ENABLE", "1"}}}, catalogue())
                                  .value();
            for (const ChannelGraph& graph : plan.graphs | std::views::values)
                for (const LinkLoad& load : loadsOf(*plan.links, graph))
                    QVERIFY2(load.fullness() < 1.002, description.c_str());
        }
    }
};

REGISTER_TEST(ExplanationTest)
#include "explanation_test.moc"
