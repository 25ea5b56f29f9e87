#include "support/samples.h"
#include "support/test.h"
#include "topology/locality.h"
#include "topology/object_names.h"
#include "topology/route.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

std::string stopsOf(const std::string& name, const char* ends) {
    const Node node = nodeNamed(name);
    return join(mapped(routeNamed(node, ends), [&](const Hop& hop) { return nameOf(node, hop.to); }), " ");
}

std::string found(const Node& node, const char* query) {
    return titlesOf(node, searchObjects(node, query)).english();
}

} // namespace

class RouteTest : public QObject {
    Q_OBJECT

private slots:
    void gpuLinksComeBeforePci() {
        COMPARE_TEXT(stopsOf("dgx-a100", "gpu0,gpu7"), "nvswitch gpu7");
        COMPARE_TEXT(stopsOf("dgx1-v100", "gpu0,gpu3"), "gpu3");
        COMPARE_TEXT(stopsOf("dgx1-v100", "gpu0,gpu7"), "gpu4 gpu7");
        COMPARE_TEXT(stopsOf("two-gpus-hwloc.xml", "gpu1 mlx5_0"), "numa1 numa0 mlx5_0");
        COMPARE_TEXT(stopsOf("dgx-a100", "GPU0, mlx5_1"), "switch1 switch0 mlx5_1");
    }

    void theNarrowestLinkIsNamedFirst() {
        const Node node = edited("dgx-a100", {"set switch1 width=4"});
        const Property first = propertiesOf(node, routeNamed(node, "gpu0,mlx5_1")).front();
        COMPARE_TEXT(first.name.english(), "Narrowest link");
        VERIFY_HAS(first.value.english(), "Switch 1 to Switch 0; 7.");
        VERIFY_HAS(refusal([&] { routeNamed(node, "gpu0,gpu0"); }), "two different");
    }

    void aMoreDirectWayIsWarmer() {
        const std::vector<double> row = deviceMatrix(nodeNamed("dgx1-v100")).warmth.at(0);
        // NV2, NV1, PIX and SYS
        QVERIFY(row[3] > row[1] && row[1] > row[8] && row[8] > row[7]);
    }

    void searchFindsNamesAddressesAndCpus() {
        const Node node = nodeNamed("two-gpus-hwloc.xml");
        COMPARE_TEXT(found(node, "81:00"), "GPU 1");
        COMPARE_TEXT(found(node, "connectx"), "mlx5_0");
        COMPARE_TEXT(found(node, "gpu 1"), "GPU 1");
        QVERIFY(contains(searchObjects(node, "5"), idOf(CoreIndex(2))));
        QVERIFY(searchObjects(node, "nothing").empty());
    }
};

REGISTER_TEST(RouteTest)
#include "route_test.moc"
