#include "picture/highlight.h"
#include "picture/model_plots.h"
#include "picture/node/node_picture.h"
#include "picture/node_trees.h"
#include "picture/svg.h"
#include "picture/winner_map.h"
#include "support/pictures.h"
#include "support/random_node.h"
#include "support/samples.h"
#include "support/test.h"

#include <QXmlStreamReader>

using namespace clustertune;
using namespace clustertune::tests;

namespace {

std::ptrdiff_t boxesOf(const Picture& picture, ObjectKind kind) {
    return std::ranges::count_if(picture.boxes, [&](const Box& box) {
        return box.object && box.object->kind == kind && box.paint.role != Role::Fault;
    });
}

/// The texts of an SVG, or the parser's complaint.
std::string textsOf(const std::string& svg) {
    QXmlStreamReader reader(QByteArray::fromStdString(svg));
    QString texts;
    while (!reader.atEnd())
        if (reader.readNext() == QXmlStreamReader::Characters)
            texts += reader.text();
    return (reader.hasError() ? reader.errorString() : texts).toStdString();
}

} // namespace

class PictureTest : public QObject {
    Q_OBJECT

private slots:
    void everyPartIsDrawnOnceAndNothingOverlaps() {
        Dice dice(5);
        for (int round = 0; round < 100; ++round) {
            const std::string description = randomNode(dice, 0, 8);
            const Node node = nodeFrom(description);
            const Picture picture =
                drawNode(node, dice.oneIn(2) ? rankOverlay(planLayout(node, {})) : Overlay(), plainTextTools());
            QVERIFY2(flawIn(picture).empty(), (flawIn(picture) + " in\n" + description).c_str());
            QCOMPARE(boxesOf(picture, ObjectKind::Core), node.cores.count());
            QCOMPARE(boxesOf(picture, ObjectKind::Numa), node.numaNodes.count());
            QCOMPARE(boxesOf(picture, ObjectKind::Gpu), node.gpus.count());
            QCOMPARE(boxesOf(picture, ObjectKind::Nic), node.nics.count());
        }
    }

    void everyBuiltInNodeIsDrawnCleanly() {
        for (const KnownNodes known = listKnownNodes(catalogue()); const Node& node : known.nodes | std::views::values)
            for (const Overlay& overlay : {Overlay(), rankOverlay(planLayout(node, {}))})
                COMPARE_TEXT(node.name + flawIn(drawNode(node, overlay, plainTextTools())), node.name);
    }

    void coresFoldFromAfarAndShowTheirThreadsUpClose() {
        const Picture picture = drawNode(nodeNamed("dgx-a100"), {}, plainTextTools());
        const auto wordsAt = [&](Zoom zoom) { return join(mapped(seenAt(zoom, picture).labels, &Label::text), "|"); };
        QCOMPARE(boxesOf(seenAt(Zoom::Far, picture), ObjectKind::Core), 0);
        VERIFY_HAS(wordsAt(Zoom::Far), "NUMA 1|16 cores|");
        VERIFY_HAS(wordsAt(Zoom::Near), "|16|17|18|");
        VERIFY_HAS(wordsAt(Zoom::Close), "|16|144|17|145|");
    }

    void unusualCoresCxlMemoryAndFaultsAreMarked() {
        const auto count = [](const std::string& name, Role role) {
            return std::ranges::count_if(seenAt(Zoom::Far, drawNode(nodeNamed(name), {}, plainTextTools())).boxes,
                                         [&](const Box& box) { return box.object && box.paint.role == role; });
        };
        QCOMPARE(count("frontier", Role::ReservedCore), 8);
        QCOMPARE(count("formats/node-1-long.toml", Role::SlowCore), 2);
        QVERIFY(count("formats/node-1.toml", Role::Fault) > 0 && count("dgx-a100", Role::Fault) == 0);
        VERIFY_HAS(textsOf(toSvg(drawNode(nodeNamed("formats/node-1-long.toml"), {}, plainTextTools()))), "CXL memory");
    }

    void twoSelectedDevicesLightUpTheirRouteAndItsNarrowestLink() {
        const Node node = edited("dgx-h100", {"set mlx5_0 width=8"});
        const Highlight highlight(node, {idOf(GpuIndex(0)), idOf(NicIndex(0))});
        const auto paths = drawNode(node, {}, plainTextTools()).paths;
        const auto lit = [&](Highlight::Light light) {
            return filtered(paths, [&](const Path& path) { return highlight.lightOf(path) == light; });
        };
        QCOMPARE(lit(Highlight::Light::On).size() + 1, routeNamed(node, "gpu0,mlx5_0").size());
        QCOMPARE(lit(Highlight::Light::Narrowest).size(), 1U);
        QVERIFY(contains(lit(Highlight::Light::Narrowest).front().objects, idOf(NicIndex(0))));
    }

    void gpuLinksAreDrawnAndAssumedOnesDashed() {
        const auto linksOf = [](const std::string& name) {
            return filtered(drawNode(nodeNamed(name), {}, plainTextTools()).paths,
                            [](const Path& path) { return path.paint.role == Role::GpuLink && !path.objects.empty(); });
        };
        QCOMPARE(linksOf("dgx1-v100-nccl.xml").size(), 16U);
        QCOMPARE(linksOf("dgx-a100").size(), 8U);
        QVERIFY(linksOf("two-gpus-nccl.xml").at(0).dash == Dash::Solid);
        QVERIFY(linksOf("two-gpus-hwloc.xml").at(0).dash == Dash::Dashed);
    }

    void aRanksCoresAndGpuShareItsColour() {
        const Node node = nodeNamed("dgx-a100");
        const Picture picture = drawNode(node, rankOverlay(planLayout(node, {})), plainTextTools());
        const auto seriesOf = [&](ObjectId object) {
            return std::ranges::find(picture.boxes, object, &Box::object)->paint.series;
        };
        QVERIFY(seriesOf(idOf(CoreIndex(0))) == 2 && seriesOf(idOf(GpuIndex(2))) == 2 &&
                seriesOf(idOf(NicIndex(2))) == 2);
        QVERIFY(seriesOf(idOf(CoreIndex(32))) == 0);
    }

    void namesStayTextAndLongOnesAreCut() {
        const Node node = nodeFrom(
            "format = 1\nname = '</svg><b>&'\n[cpu]\ncores_per_numa = 1\n[nics]\nlist = [{ numa = 0, name = 'ääääääääääääääääääääääää' }]");
        const std::string texts = textsOf(toSvg(drawNode(node, {}, plainTextTools())));
        VERIFY_HAS(texts, "</svg><b>&");
        VERIFY_HAS(texts, "ää…");
    }

    void mapsTreesAndChannelsAreDrawnCleanly() {
        for (const char* name : {"dgx-h100", "mi300x"}) {
            const Node node = nodeNamed(name);
            const auto plans = predictAcrossSizes(node, 100'000, {}, catalogue());
            QCOMPARE(plans.size(), 14U);
            for (const Collective collective : collectiveNames.values())
                COMPARE_TEXT(flawIn(drawWinnerMap(plans, collective, 100'000, plainTextTools())), "");
            ChannelGraph one = plans[1].rings();
            one.channels.resize(1);
            const Picture picture = drawNode(node, channelOverlay(plans[1], one), plainTextTools());
            COMPARE_TEXT(flawIn(picture), "");
            VERIFY_HAS(textsOf(toSvg(picture)), "Stop 8");
        }
        for (const int nodes : {1, 2, 7, 32, 33, 1'000'000})
            COMPARE_TEXT(flawIn(drawNodeTrees(nodes, plainTextTools())), "");
        QCOMPARE(drawNodeTrees(13, plainTextTools()).boxes.size(), 26U);
    }

    void theChosenCurveIsTheUpperEdgeOfTheOthers() {
        const Plot plot = modelPlot(evaluate(projectFor("dgx-h100", 4), catalogue()).collectives->plan.value(),
                                    Collective::AllReduce);
        QCOMPARE(plot.curves.size(), 8U);
        for (size_t size = 0; size < tuningSizes().size(); ++size) {
            const auto rates = mapped(plot.curves, [&](const Plot::Curve& curve) { return curve.points.at(size).y; });
            QCOMPARE(rates.front(), *std::max_element(rates.begin() + 1, rates.end()));
        }
        const Picture picture = drawPlot(plot, plainTextTools());
        COMPARE_TEXT(flawIn(picture), "");
        VERIFY_HAS(textsOf(toSvg(picture)), "Predicted bus bandwidth (GB/s)");
    }
};

REGISTER_TEST(PictureTest)
#include "picture_test.moc"
