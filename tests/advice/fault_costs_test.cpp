#include "advice/fault_costs.h"
#include "advice/repairs.h"
#include "support/samples.h"
#include "support/test.h"
#include "topology/checks/node_checks.h"

#include <fmt/format.h>

using namespace clustertune;
using namespace clustertune::tests;

namespace {

std::string costAfter(const char* name, const char* edit, int hosts) {
    for (const Finding& finding : withCosts(edited(name, {edit}), hosts, {}, catalogue()))
        if (finding.cost)
            return fmt::format("{:.0f} of {:.0f} on {}", finding.cost->gbs, finding.cost->withoutFaultGbs,
                               finding.cost->nodes);
    return "none";
}

} // namespace

class FaultCostsTest : public QObject {
    Q_OBJECT

private slots:
    void aRepairRemovesItsFinding() {
        for (const auto& [name, edit] : {std::pair("dgx-h100", "set gpu3 width=8"),
                                         {"dgx-h100", "set gpu3 nvswitch links=9"},
                                         {"dgx1-v100", "cut gpu0 gpu3"},
                                         {"dgx-h100", "set mlx5_3 state=down"},
                                         {"dgx-h100", "set mlx5_3 speed=200G"},
                                         {"dgx-a100", "remove mlx5_3"},
                                         {"dgx-a100", "set nics speed=400G"},
                                         {"dgx-a100", "set nics gpudirect=off"}}) {
            const Node node = edited(name, {edit});
            Node mended = repaired(node, sortedByUrgency(node.findings).front(), catalogue().devices()).value();
            mended.findings = checkNode(mended, catalogue().devices());
            COMPARE_TEXT(edit + faultsOf(mended), edit);
        }
    }

    void aFaultIsPricedAgainstTheHealthyNode() {
        COMPARE_TEXT(costAfter("dgx-h100", "set mlx5_3 state=down", 4), "336 of 384 on 4");
        COMPARE_TEXT(costAfter("dgx-a100", "set gpu3 nvswitch links=6", 1), "120 of 240 on 1");
        VERIFY_HAS(costAfter("dgx-a100", "set nics gpudirect=off", 1), " of 192 on 2");
        COMPARE_TEXT(costAfter("dgx-a100", "reserve 0", 1), "none");
    }

    void underAPresetTheLinksDecideNotTheNominalFigure() {
        // Four NICs at the 48 GB/s of their slots, and four at 12.5.
        COMPARE_TEXT(costAfter("mi300x", "set mlx5_0 mlx5_1 mlx5_2 mlx5_3 speed=100G", 2), "242 of 336 on 2");
    }
};

REGISTER_TEST(FaultCostsTest)
#include "fault_costs_test.moc"
