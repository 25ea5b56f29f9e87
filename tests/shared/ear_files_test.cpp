#include "learning/policies.h"
#include "learning/signature_reader.h"
#include "learning/study.h"
#include "shared/shared_files.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

LearningStudy studyOf(const std::string& name) {
    return studyLearning(readLearningRuns({shared("ear/" + name).string()}), {});
}

bool near(double value, double wanted) {
    return std::abs(value - wanted) <= 1e-8 * std::max(1.0, std::abs(wanted));
}

} // namespace

class EarFilesTest : public QObject {
    Q_OBJECT

private slots:
    void everyReferenceCoefficientIsMatched() {
        int records = 0;
        for (const auto& entry : std::filesystem::directory_iterator(shared("ear/reference"))) {
            const std::string name = entry.path().filename();
            if (!entry.is_regular_file())
                continue;
            const auto parts = split(name, '.');
            const LearningStudy study =
                studyOf(fmt::format("{}/{}.csv", parts.size() == 4 ? "synthetic" : "measured", parts[0]));
            const NodeFit* node =
                findFirst(study.nodes, [&](const NodeFit& one) { return parts.size() == 3 || one.name == parts[1]; });
            const std::string text = contentOf(entry);
            const auto lines = words(text);
            QCOMPARE(node->coefficients.size(), lines.size() - 1);
            for (size_t line = 1; const Coefficients& one : node->coefficients) {
                const auto cells =
                    mapped(split(lines[line++], ';'), [](std::string_view cell) { return parseReal(cell).value(); });
                QVERIFY2(one.from == cells[0] && one.to == cells[1] &&
                             std::ranges::equal(one.values, std::span(cells).subspan(3, 6), near),
                         name.c_str());
                const Accuracy accuracy = node->pair(one.from, one.to).accuracy;
                for (size_t column = 10;
                     const Score score : {Score::TrainingCpi, Score::TrainingTime, Score::TrainingPower})
                    QVERIFY2(std::abs(accuracy.mean(score).value_or(0) - cells[column++]) < 1e-4, name.c_str());
                ++records;
            }
        }
        QVERIFY(records > 200);
        QVERIFY(std::ranges::equal(studyOf("synthetic/complete.csv").mean,
                                   readCoefficients(shared("ear/reference/complete/island0/coeffs.default")),
                                   [](const Coefficients& a, const Coefficients& b) {
                                       return a.from == b.from && a.to == b.to &&
                                              std::ranges::equal(a.values, b.values, near);
                                   }));
        VERIFY_HAS(refusal([] { requireFitted(studyOf("synthetic/too-few.csv"), {}); }), "Too few kernels at 2.2 GHz");
    }

    void binaryFilesAreRewrittenByteForByte() {
        for (const char* name :
             {"reference/complete/island0/coeffs.default", "reference/complete/island0/coeffs.node1001",
              "reference/complete/island0/coeffs.node1002", "exports/coeffs.basic_perc.amd_genoa"}) {
            const auto path = shared(std::string("ear/") + name);
            QVERIFY(coefficientBytes(readCoefficients(path)) == contentOf(path));
            QCOMPARE(hasFaults(checkCoefficients(readCoefficients(path))), has(name, "genoa"));
        }
    }

    void theErrorsOnRealSweepsAreThoseWorkedOutIndependently() {
        for (const auto& [name, errors] :
             {std::pair{"cortex-a15-cbench", "6.98 4.95 (21) 4.18 (21) 2.02 (14) 1.94 (12)"},
              {"cortex-a15-powmon", "8.62 16.88 (190) 7.32 (51) 2.82 (38) 1.60 (10)"},
              {"gpu-gtx1080ti", "5.08 2.72 (18) 2.22 (18) 2.69 (43) 1.57 (9)"},
              {"gpu-p100", "11.85 6.19 (47) 4.70 (39) 6.23 (83) 4.10 (39)"},
              {"gpu-v100", "8.65 3.33 (23) 2.25 (23) 8.78 (91) 6.91 (72)"}}) {
            const Accuracy accuracy = studyOf(fmt::format("measured/{}.csv", name)).accuracy;
            std::string row = fmt::format("{:.2f}", *accuracy.mean(Score::ClockTime));
            for (const Score score : {Score::Time, Score::BoundedTime, Score::Power, Score::PerCyclePower})
                row += fmt::format(" {:.2f} ({:.0f})", *accuracy.mean(score), *accuracy.worst(score));
            COMPARE_TEXT(row, errors);
        }
    }

    void thePoliciesPickAsEarsRulesDo() {
        const NodeFit node = studyOf("synthetic/complete.csv").nodes.at(0);
        const auto picks = [&](EnergyPolicy policy, const LearningOptions& options) {
            return join(mapped(filtered(previewPolicies(node, options),
                                        [&](const PolicyPick& one) { return one.policy == policy; }),
                               [](const PolicyPick& one) { return formatGhz(one.picked); }),
                        " ");
        };
        COMPARE_TEXT(picks(EnergyPolicy::MinEnergy, {}), "2.4 2.3 2.3 2.4 2.3 2.1 2.3 1.9");
        COMPARE_TEXT(picks(EnergyPolicy::MinEnergy, {.penalty = 0.1}), "2.4 2.2 2.2 2.4 2.1 1.9 2.3 1.9");
        COMPARE_TEXT(picks(EnergyPolicy::MinTime, {.defaultGhz = 2.0}), "2.4 2.4 2.4 2.4 2.0 2.0 2.4 2.0");
    }

    void eachRealExportIsReadOrRefusedWithItsReason() {
        for (const auto& [name, first] :
             {std::pair{"ear4-vasp-6freq", "10 of 12: vasp-asis 2200000 2161.508057 493.893127"},
              {"ear4-bqcd-bad-header", "4 of 10: bqcd_4n 2401000 118.183051 325.517379"},
              {"ear5-dgemm-apps", "0 of 3: dgemm_4096 2451000 327 337.767578"},
              {"ear4-vasp-policies", "2 of 8: vasp-asis 2400000 2094.544189 536.096558"},
              {"ear5-lu-mz-apps", "6 of 22: nas-lu 2400000 463 717.663879"}}) {
            const LearningRuns runs = studyOf(fmt::format("exports/{}.csv", name)).runs;
            const LearningRun& run = runs.nodes.at(0).runs.at(0);
            COMPARE_TEXT(fmt::format("{} of {}: {} {} {} {}",
                                     sumOf(runs.nodes,
                                           [](const NodeRuns& node) {
                                               return std::ranges::count(node.runs, Drop::Kept, &LearningRun::drop);
                                           }),
                                     sumOf(runs.nodes, [](const NodeRuns& node) { return node.runs.size(); }),
                                     runs.kernels[run.kernel], run.khz, run.signature.seconds, run.signature.watts),
                         first);
        }
        for (const auto& [name, cause] : {std::pair{"ear4-bt-loops", "loops"},
                                          {"ear5-dgemm-loops", "loops"},
                                          {"ear4-summary-comma", "summary"},
                                          {"coeffs.basic_perc.amd_genoa", "No line names"}})
            VERIFY_HAS(refusal([file = name] { studyOf(fmt::format("exports/{}.csv", file)); }), cause);
    }
};

REGISTER_TEST(EarFilesTest)
#include "ear_files_test.moc"
