#include "base/quoting.h"
#include "learning/check.h"
#include "learning/made_runs.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

LearningCheck checked(const std::string& text, const LearningOptions& options = {},
                      const std::vector<std::string>& hosts = {}) {
    return checkLearning(studyFrom(text, options), options, hosts, catalogue().kernels());
}

std::string adviceOf(const LearningCheck& check) {
    return join(mapped(check.findings, [](const Finding& one) { return one.code + ": " + one.withFix().english(); }),
                "\n");
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void goodRunsGetNoFinding() { COMPARE_TEXT(adviceOf(checked(syntheticRunsCsv(4))), ""); }

    void aKernelOutsideItsTimeGetsTheSizeToUse() {
        for (const auto& [row, better] : {std::pair{"bt-mz.C.200;30", "C:570"},
                                          {"ep.D.36;21", "D:38"},
                                          {"ep.D.37;121", "D:36"},
                                          {"lu.C.250;3", "D:440"},
                                          {"ua.C.200;900", "A:260"},
                                          {"dgemm.20000;10.6", "40000"},
                                          {"stream.400;5", ""},
                                          {"lu-mz.C.800;60", ""}}) {
            const LearningCheck check =
                checked(std::string("JOBNAME;TIME_SEC;NODENAME;DEF_FREQ_KHZ;CPI;TPI;DC_NODE_POWER_W\ntuning.") + row +
                        ";n1;2400000;1;1;301\n");
            COMPARE_TEXT(check.times.at(0).better, better);
            QCOMPARE(hasFaults(check.findings), *better != '\0');
        }
        const std::string fast =
            editedRuns(1, [](auto& cells) { scale(cells[SecondsCell], cells[NameCell] == "sp-mz" ? 0.5 : 1); });
        VERIFY_HAS(adviceOf(checked(fast)), "Assuming that its size was C:2000");
        VERIFY_HAS(adviceOf(checked(fast, {.sizes = {"sp-mz=C:800"}})), "--kernel sp-mz=C:1400");
    }

    void gapsAreNamedByNodeKernelAndFrequency() {
        const LearningCheck check =
            checked(editedRuns(2,
                               [](auto& cells) {
                                   if (cells[KhzCell] == "2200000" ||
                                       (cells[NodeCell] == "example02" && cells[StepCell] == "5"))
                                       cells.clear();
                               }),
                    {}, {"example01", "example07"});
        VERIFY_HAS(adviceOf(check), "Missing on example02: ua (2/3) at 2.4 GHz; every kernel at 2.2 GHz.");
        VERIFY_HAS(adviceOf(check), "no run at all from example07");
        QCOMPARE(check.coverage.gaps.size(), 17U);
    }

    void oddRunsNamesModesAndNodesAreFlagged() {
        VERIFY_HAS(adviceOf(checked(editedRuns(
                       1, [](auto& cells) { scale(cells[SecondsCell], cells[StepCell] == "59" ? 1.2 : 1); }))),
                   "--leave-out 'example01/ep@2300000#2'");
        VERIFY_HAS(adviceOf(checked(editedRuns(1,
                                               [](auto& cells) {
                                                   cells[NameCell] +=
                                                       cells[NameCell] == "lu" && cells[KhzCell] == "2000000" ? "-mpi"
                                                                                                              : "";
                                               }))),
                   "kernel-names-differ: lu, lu-mpi");
        VERIFY_HAS(
            adviceOf(checked(editedRuns(
                1, [](auto& cells) { cells[PolicyCell] = cells[StepCell] == "3" ? "min_time" : "monitoring"; }))),
            "not-learning-mode");
        const LearningCheck hot = checked(
            editedRuns(5, [](auto& cells) { scale(cells[WattsCell], cells[NodeCell] == "example03" ? 1.1 : 1); }));
        COMPARE_TEXT(codesOf(hot.findings), "node-unlike-peers");
        VERIFY_HAS(adviceOf(hot), "example03 differs");
    }

    void aNodesNameStaysOneWordInTheAdvice() {
        const std::string name = "a'; b $c";
        const LearningCheck check = checked(editedRuns(5, [&](auto& cells) {
            if (cells[NodeCell] != "example03")
                return;
            cells[NodeCell] = '"' + name + '"';
            scale(cells[WattsCell], cells[StepCell] == "59" ? 1.3 : 1.1);
        }));
        VERIFY_HAS(adviceOf(check), "--leave-out " + shellWord(name + "/") + ".");
        VERIFY_HAS(adviceOf(check), "--leave-out " + shellWord(name + "/ep@2300000#2") + ".");
    }

    void hostsWithoutAWholeFileAreNamed() {
        const Scratch scratch;
        const LearningStudy study = studyFrom(syntheticRunsCsv(2));
        writeFiles(scratch.path(), coefficientFiles(study, {}));
        COMPARE_TEXT(codesOf(checkCoefficientFolder(scratch.path(), {}, study).findings), "");
        scratch.write("island0/coeffs.example02", "");
        COMPARE_TEXT(
            join(checkCoefficientFolder(scratch.path(), {"example01", "example02", "n9"}, study).hostsWithoutFile, " "),
            "example02 n9");
    }
};

REGISTER_TEST(CheckTest)
#include "check_test.moc"
