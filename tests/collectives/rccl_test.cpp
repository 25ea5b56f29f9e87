#include "collectives/plans.h"
#include "collectives/tuning_table.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

std::string choiceAt(const CollectivePlan& plan, Collective collective, Bytes bytes) {
    const Choice choice = plan.choose(collective, bytes).value();
    return fmt::format("{} {}", choice.method().name(), choice.channels);
}

std::string findingsOf(const char* name, int hosts, const LibrarySettings& settings) {
    const Findings findings = predict(nodeNamed(name), hosts, settings).findings;
    return codesOf(findings) + " " + Message::joined(mapped(findings, &Finding::withFix), " ").english();
}

int simulatedChannels(const char* name, int hosts) {
    return predictPlan(nodeNamed(name), hosts, {Library::TopoExpl}, catalogue()).value().commChannels;
}

} // namespace

class RcclTest : public QObject {
    Q_OBJECT

private slots:
    // The figures are those of RCCL 2.27.3's own planning code on such nodes.
    void presetsGiveTheirNominalFigures() {
        COMPARE_TEXT(graphsOf(planOf("mi300x", 1)), "ring 28x12/12 NVL/PIX; tree 28x12/12 NVL/PIX; 56");
        COMPARE_TEXT(graphsOf(planOf("mi300x", 2)), "ring 64x5.25/5.25 NVL/PXB; tree 64x5.25/5.25 NVL/PXB; 64");
        QCOMPARE(planOf("mi350x", 2).tuning->table, 6);
        QCOMPARE(planOf("frontier", 2).rings().count(), 8);
        QCOMPARE(planOf("frontier", 2).tuning->table, 3);
        QCOMPARE(planOf("mi100", 2).rings().count(), 4);
    }

    void theLibraryDiffersFromItsSimulator() {
        QVERIFY(planOf("mi350x", 1).commChannels == 112 && simulatedChannels("mi350x", 1) == 56);
        QVERIFY(planOf("mi300a", 1).commChannels == 24 && simulatedChannels("mi300a", 1) == 12);
    }

    void rangesAndDirectOverruleTheCheapestEntry() {
        const CollectivePlan two = planOf("mi300x", 2);
        COMPARE_TEXT(choiceAt(two, Collective::AllReduce, 4 * mebibyte), "Tree LL128 64");
        const Choice overruled = two.choose(Collective::AllReduce, 4 * mebibyte).value();
        COMPARE_TEXT(fmt::format("{} {:.6f}", overruled.cheapest.value().name(), overruled.timeUs),
                     "Tree Simple 326.164490");
        COMPARE_TEXT(choiceAt(two, Collective::AllGather, 64 * gibibyte), "Ring Simple 64");
        COMPARE_TEXT(choiceAt(planOf("mi300x", 8), Collective::AllGather, 4 * mebibyte), "Direct Simple 64");
        COMPARE_TEXT(choiceAt(planOf("mi300x", 2, {{"NCCL_PXN_DISABLE", "0"}}), Collective::AllGather, 64),
                     "Direct Simple 64");
        VERIFY_HAS(choiceAt(planOf("mi300x", 32), Collective::AllGather, 4 * mebibyte), "Ring");
        COMPARE_TEXT(choiceAt(planOf("mi300x", 2, {{"RCCL_OVERRIDE_PROTO", "ll"}}), Collective::AllReduce, gibibyte),
                     "Ring LL 64");
    }

    void whatLosesAPresetIsNamed() {
        VERIFY_HAS(findingsOf("mi350x", 1, {{"NCCL_P2P_DISABLE", "1"}}),
                   "With NCCL_P2P_DISABLE, RCCL loses its preset");
        VERIFY_HAS(findingsOf("mi300x", 2, {{"RCCL_MODEL_MATCHING_DISABLE", "1"}}), "preset-lost");
        for (const char* edit : {"remove mlx5_7", "set nics gpudirect=off"}) {
            Project project = projectFor("mi300x", 2);
            project.edits = {edit};
            VERIFY_HAS(codesOf(evaluate(project, catalogue()).findings()), "preset-lost");
        }
        VERIFY_HAS(findingsOf("mi300a", 2, {}), "no-preset");
        QVERIFY(predict(edited("mi300x", {"set nics speed=100G"}), 2).plan->isNominal());
    }

    void whatRcclIgnoresIsSaid() {
        QCOMPARE(planOf("mi300a", 1, {{"NCCL_MIN_NCHANNELS", "64"}}).commChannels, 64);
        QCOMPARE(planOf("mi300a", 1, {{"NCCL_MIN_NCHANNELS", "112"}}).commChannels, 24);
        VERIFY_HAS(findingsOf("mi300a", 1, {{"NCCL_MIN_NCHANNELS", "112"}}), "The most that works is 64.");
        QCOMPARE(planOf("mi300x", 1, {{"NCCL_MAX_NCHANNELS", "30"}}).commChannels, 30);
        VERIFY_HAS(findingsOf("mi300x", 1, {{"NCCL_P2P_DISABLE", "1"}}), "NCCL_P2P_DISABLE is ignored");
        VERIFY_HAS(findingsOf("mi300x", 2, {{"NCCL_PROTO", "Simple"}}), "NCCL_PROTO is ignored");
        VERIFY_HAS(findingsOf("dgx-h100", 2, {{"RCCL_OVERRIDE_ALGO", "Tree"}}), "only RCCL reads it");
        VERIFY_HAS(findingsOf("dgx-h100", 1, {{"NCCL_PXN_DISABLE", "0"}}), "setting-no-effect");
    }

    void settingsThatLeaveNothingAreErrors() {
        VERIFY_HAS(findingsOf("mi300x", 1, {{"NCCL_PROTO", "LL128"}}), "no-algorithm");
        VERIFY_HAS(findingsOf("mi300x", 1, {{"NCCL_ALGO", "allreduce:tree"}}), "AllReduce below 64 bytes");
    }

    void theUsersRingsReplaceTheSearch() {
        const CollectivePlan plan = planOf("mi300a", 2, {{"NCCL_RINGS", "N0 0 1 2 3 N3|N3 3 2 1 0 N0"}});
        QVERIFY(plan.rings().count() == 2 && plan.rings().totalGbs(true) == 144 &&
                plan.rings().channels.back().netIn == 3);
        for (const char* bad : {"0 1 2", "0 1 2 9", "N9 0 1 2 3 N0", "N0 0 1 2 3", "0 1 x 3"})
            VERIFY_HAS(refusal([&] { planOf("mi300a", 2, {{"NCCL_RINGS", bad}}); }), "NCCL_RINGS");
    }

    void anotherVersionOrTheWrongLibraryIsSaid() {
        const auto codes = [](const char* name, const CollectiveOptions& options) {
            return codesOf(predictCollectives(nodeNamed(name), 1, options, catalogue()).findings);
        };
        COMPARE_TEXT(codes("mi300x", {.version = "2.22.3"}), "version-not-modelled");
        COMPARE_TEXT(codes("dgx-a100", {.version = "2.3"}), "version-not-modelled");
        COMPARE_TEXT(codes("dgx-a100", {.version = "v2.30.7-1+cuda13.0"}), "");
        COMPARE_TEXT(codes("dgx-a100", {Library::Rccl}), "library-not-modelled");
    }
};

REGISTER_TEST(RcclTest)
#include "rccl_test.moc"
