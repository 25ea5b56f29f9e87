#include "hpl/check.h"
#include "hpl/dat_writer.h"
#include "project/evaluation.h"
#include "support/random_node.h"
#include "support/samples.h"
#include "support/test.h"

#include <fmt/format.h>

using namespace clustertune;
using namespace clustertune::tests;

namespace {

HplResult resultFor(const Node& node, int nodes) {
    return planHpl(node, planLayout(node, {}), nodes, catalogue().hpl());
}

HplStudy studyOf(const Project& project, const std::string& flags) {
    return *evaluate(withFlags(project, flags), catalogue(), {ProjectCommand::HplPlan}).hplStudy;
}

Node withGpus(const std::string& model, int count) {
    return nodeFrom(
        fmt::format("format = 1\n[cpu]\ncores_per_numa = 64\nmemory = '512G'\n[gpus]\nmodel = '{}'\nlist = [{}]", model,
                    fmt::join(std::vector<std::string>(count, "{ numa = 0 }"), ",")));
}

/// The first word of lines 3 to 31, which is all that HPL reads.
std::string valuesOf(const HplPlan& plan) {
    const std::string text = writeHplDat(plan);
    std::vector<std::string> values;
    for (const std::string_view line : split(trimmed(text), '\n') | std::views::drop(2))
        values.emplace_back(line.substr(0, line.find(' ')));
    return join(values, " ");
}

bool isWithin(std::int64_t n, double published, double share) {
    return std::abs(static_cast<double>(n) - published) <= share * published;
}

} // namespace

class PlanTest : public QObject {
    Q_OBJECT

private slots:
    void dgxA100MatchesNvidiasPublishedFiles() {
        const Node node = nodeNamed("dgx-a100");
        for (const auto& [nodes, n, grid] :
             {std::tuple(1, 200448, Grid{4, 2}), {2, 281088, {4, 4}}, {4, 400896, {8, 4}}, {8, 571392, {8, 8}}}) {
            const HplPlan plan = resultFor(node, nodes).plan.value();
            QVERIFY(plan.grid == grid && plan.build.nb == 288);
            QVERIFY2(isWithin(plan.n, n, 0.02), std::to_string(plan.n).c_str());
        }
    }

    void theFileHasEveryValueOnItsLine() {
        COMPARE_TEXT(valuesOf(resultFor(nodeNamed("dgx-a100"), 1).plan.value()),
                     "HPL.out 6 1 199296 1 288 0 1 4 2 16.0 1 2 1 2 1 2 1 0 1 1 1 0 1 192 1 0 1 8");
    }

    void rocHplGetsAmdsPublishedSettings() {
        const HplPlan plan = resultFor(withGpus("mi250x", 8), 1).plan.value();
        QVERIFY(plan.grid == (Grid{2, 4}) && plan.build.nb == 512 && isWithin(plan.n, 256000, 0.02));
        const HplAlgorithm& lines = plan.build.algorithm;
        QVERIFY(lines.depth == 1 && lines.swap == 1 && lines.u == 0 && lines.equilibration == 0);
        QVERIFY(resultFor(withGpus("mi250x", 2), 1).plan->grid == (Grid{2, 1}));
    }

    void cpusAreSizedFromHostMemory() {
        const Node broadwell = nodeFrom(
            "format = 1\n[cpu]\nmaker = 'intel'\nfamily = 6\nmodel = 79\npackages = 2\ncores_per_numa = 16\nmemory = '128G'");
        const HplPlan plan = resultFor(broadwell, 1).plan.value();
        QVERIFY(plan.grid == (Grid{1, 2}) && plan.build.nb == 192 && isWithin(plan.n, 115584, 0.02));
    }

    void anApuLeavesRoomForTheHost() { QVERIFY(resultFor(withGpus("mi300a", 4), 1).plan->memoryFraction() <= 0.8); }

    void theSmallestGpuDecides() {
        QVERIFY(resultFor(nodeNamed("formats/node-1.toml"), 1).plan->memoryPerRank == 40 * gibibyte);
    }

    void panelBuffersCountTowardsMemory() {
        // 8 x (rows x columns + 2 x NB x (rows + columns + NB)), with 8960 rows and 5888 columns on the first rank.
        QCOMPARE(rankMemory(70000, 256, {8, 12}, 1).bytes(), 483'917'824.0);
    }

    void anUnknownSizeNamesItsFlag() {
        const auto advice = [](const std::string& text) {
            const HplResult result = resultFor(nodeFrom(text), 1);
            return result.plan ? "a plan" : result.findings.front().withFix().english();
        };
        VERIFY_HAS(advice("format = 1\n[cpu]\ncores_per_numa = 1"), "--memory");
        VERIFY_HAS(advice(replacedEverywhere(sampleText("two-gpus-nccl.xml"), "0x20b0", "0x0001")), "--gpu-memory");
        VERIFY_HAS(advice("format = 1\n[cpu]\ncores_per_numa = 1\nmemory = '1K'"), "too little");
    }

    void aPrimeNodeCountGetsASuggestion() {
        VERIFY_HAS(resultFor(nodeNamed("dgx-a100"), 101).findings.at(0).withFix().english(),
                   "101 x 8, which communicates more than a square one. A node count of 100");
    }

    void optionsShapeThePlan() {
        const auto planWith = [](const std::string& flags) {
            return studyOf(projectFor("dgx-a100", 4), flags).candidates.front();
        };
        QVERIFY(std::abs(planWith("--fill 50%").plan.memoryFraction() - 0.5) < 0.02);
        QVERIFY(planWith("--smoke").plan.memoryFraction() < 0.3);
        QVERIFY(planWith("--sweep").plan.runs() >= 4);
        const HplCandidate hurried = planWith("--time-budget 1m");
        QVERIFY(hurried.estimate->longestSeconds <= 60 && hurried.estimate->longestSeconds > 30);
        QCOMPARE(planWith("--build netlib").plan.ranks(), 512);
        QCOMPARE(std::ranges::count(writeHplDat(planWith("--build netlib --hpcc").plan), '\n'), 36);
        VERIFY_HAS(refusal([&] { planWith("--grid 3x3"); }), "32");
    }

    void everyPlanUsesEveryRankFitsAndPassesOurCheck() {
        Dice dice(4);
        const auto builtIn = toVector(catalogue().nodes() | std::views::values);
        for (int round = 0; round < 200; ++round) {
            const std::string description =
                dice.oneIn(3) ? builtIn[dice.below(builtIn.size())].text : randomNode(dice, 0, 3);
            const Node node = nodeFrom(description);
            const int nodes = dice.pick({1, 3, 7, 99, 140, 999'983, 1'000'000});
            const HplOptions options{
                .build = dice.pick<std::optional<HplBuildKind>>({{}, {}, HplBuildKind::Netlib, HplBuildKind::Intel}),
                .sweep = dice.oneIn(5)};
            const HplStudy study = studyHpl(node, {}, nodes, options, {}, catalogue().hpl());
            QCOMPARE(study.plan()->ranks(), nodes * study.layout.ranks.count());
            for (const HplCandidate& candidate : study.candidates) {
                const HplPlan& plan = candidate.plan;
                QVERIFY2(plan.n % plan.build.nb == 0 && plan.memoryFraction() <= plan.build.fill &&
                             memoryUseOf(plan).first < 1,
                         description.c_str());
                const Findings findings = checkHplInput(readHplDat(writeHplDat(plan), "HPL.dat"), "HPL.dat", node,
                                                        {nodes, plan.ranks(), plan.build.kind}, catalogue().hpl());
                const bool chosen = &plan == study.plan() && !options.sweep && nodes < 1000;
                QVERIFY2(chosen ? !hasFaults(findings)
                                : std::ranges::count(findings, Severity::Error, &Finding::severity) == 0,
                         (codesOf(findings) + description + writeHplDat(plan)).c_str());
            }
        }
    }

    void aPlacesNodeFollowsTheRankOrder() {
        const HplPlan byRow = studyOf(projectFor("dgx-a100", 2), "").candidates.front().plan;
        QVERIFY(byRow.nodeAt(1, 3) == 0 && byRow.nodeAt(2, 0) == 1);
        const HplPlan byColumn = studyOf(projectFor("dgx-h100", 2), "").candidates.front().plan;
        QVERIFY(byColumn.nodeAt(3, 1) == 0 && byColumn.nodeAt(0, 2) == 1);
    }
};

REGISTER_TEST(PlanTest)
#include "plan_test.moc"
