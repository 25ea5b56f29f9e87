#include "learning/check.h"
#include "learning/made_runs.h"
#include "support/mutator.h"
#include "support/random_node.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

std::string fitOf(const std::string& text) {
    return coefficientBytes(studyFrom(text).mean);
}

} // namespace

class ReaderTest : public QObject {
    Q_OBJECT

private slots:
    void aFileAsPeopleSaveItGivesTheSameFit() {
        const std::string clean = syntheticRunsCsv(1);
        const std::string quoted =
            '"' + replacedAll(replacedAll(replacedAll(clean, ".", ","), ";", "\",\""), "\n", "\"\n\"") + '"';
        for (const std::string& text :
             {replacedAll(clean, ";", ","), replacedAll(clean, ";", "\t"), replacedAll(clean, ".", ","),
              lowerCase(clean), upperCase(clean), quoted,
              "\xef\xbb\xbfRuns of May;;\r\n;;\r\n" + replacedAll(clean, "\n", "\r\n\r\n"), clean + clean,
              "+--+\n| " + replacedAll(replacedAll(clean, ";", " | "), "\n", " |\n| ")})
            QVERIFY2(fitOf(text) == fitOf(clean), text.substr(0, 300).c_str());
    }

    void columnsAreFoundByTheirNameInEveryRelease() {
        for (const char* header :
             {"NODE_ID;APP_ID;DEF.FREQ;TIME;CPI;TPI;DC-NODE-POWER;AVG.FREQ;X",
              "node_id;app_id;def_f;time;CPI;TPI;DC_power;avg_f;x",
              "NODENAME;JOBNAME;DEF_FREQ_KHZ;TIME_SEC;CPI;TPI;DC_NODE_POWER_W;APPID;NODEMGR_TIME_SEC"}) {
            const LearningRuns runs = runsFrom(std::string(header) + "\nn1;ep;2400000;80;0.5;2;300;7;9\n");
            const LearningRun& run = runs.nodes.at(0).runs.at(0);
            QVERIFY(runs.kernels.at(0) == "ep" && run.khz == 2400000 && run.signature.seconds == 80 &&
                    run.signature.watts == 300);
        }
    }

    void theThreeTablesOfTheDatabaseAreJoined() {
        const Scratch scratch;
        const auto applications =
            scratch.write("a.csv", "job_id,step_id,node_id,signature_id\n7,0,n1,11\n7,1,n1,NULL\n");
        scratch.write("b.csv", "id\tstep_id\tapp_id\tpolicy\tdef_f\n7\t0\tep\tmonitoring\t1\n7\t1\tep\t\t1\n");
        scratch.write("c.csv", "id;DC_power;time;CPI;TPI;def_f\n11;300;80;0.5;2;2400000\n");
        const auto runs = readLearningRuns({scratch.path()}).nodes.at(0).runs;
        QVERIFY(runs.size() == 2 && runs[0].khz == 2400000 && runs[0].drop == Drop::Kept &&
                runs[1].drop == Drop::NoLibrary);
        VERIFY_HAS(refusal([&] { readLearningRuns({applications}); }), "all three tables");
    }

    void badInputNamesItsLineAndCause() {
        const std::string header = "NODENAME,JOBNAME,DEF_FREQ_KHZ,TIME_SEC,CPI,TPI,DC_NODE_POWER_W\n";
        for (const auto& [text, cause] : std::vector<std::pair<std::string, const char*>>{
                 {header + "n,ep,2400000,80,x,2,300\n", "runs.csv:2: \"x\" is not a number"},
                 {header + "n,ep,2.4,80,1,2,300\n", "not in kHz"},
                 {header + "n,ep,2400000,80,5,0,5,2,300\n", "9 cells"},
                 {header + "n,ep,2400000,-80,1,2,300\n", "at least 0"},
                 {header, "no rows"},
                 {replaced(header, "TPI", "GBS"), "lacks the columns TPI"},
                 {replaced(header, "TIME", "ITER_TIME"), "loops"},
                 {"hello\n", "No line names"}})
            VERIFY_HAS(refusal([&, input = text] { runsFrom(input); }), cause);
        COMPARE_TEXT(codesOf(runsFrom(header + "n,ep,2400000,80,1,2,300\nn,ep,24").findings), "row-cut-short");
    }

    void eachKindOfUnusableRowIsDroppedWithItsReason() {
        const LearningStudy study = studyFrom(
            "NODENAME;JOBNAME;POLICY;DEF_FREQ_KHZ;TIME_SEC;CPI;TPI;DC_NODE_POWER_W;CPU_GFLOPS;EAR_LEARNING_PHASE;GPU0_POWER_W\n"
            "n;ep;monitoring;2400000;80;1;2;300;5;1;50\nn;tuning.ep;monitoring;2400000;80;1;2;300;5;1;0\nn;ep; ;2400000;80;0;0;300;0;1;0\n"
            "n;ep;min_time;2400000;80;1;2;300;5;1;0\nn;ep;monitoring;2400000;80;1;2;300;5;0;0\nn;ep;monitoring;2400000;80;1;2;0;5;1;0\n"
            "n;ep;monitoring;2400000;80;1;2;300;0;1;0\nn;ep;monitoring;2401000;80;1;2;300;5;1;0\n");
        for (int drop = 0; const LearningRun& run : study.runs.nodes.at(0).runs)
            QCOMPARE(static_cast<int>(run.drop), drop++);
        QCOMPARE(study.runs.nodes[0].runs[0].signature.watts, 250.0);
    }

    void damagedFilesAreReadOrRefused() {
        Dice dice(7);
        int read = 0;
        const std::string text = editedRuns(1, [](auto& cells) {
            if (parseInteger(cells[StepCell]) >= 16)
                cells.clear();
        });
        for (int round = 0; round < mutationCount(); ++round)
            read += static_cast<int>(refusal([&] {
                                         checkLearning(studyFrom(mutated(text, dice)), {}, {}, catalogue().kernels());
                                     }) == "no error");
        QVERIFY(read > 0 && read < mutationCount());
    }
};

REGISTER_TEST(ReaderTest)
#include "reader_test.moc"
