#include "project/history.h"
#include "project/project_file.h"
#include "project/what_if.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

std::string allSettingsOf(const Project& project) {
    std::vector<std::string> given;
    for (const Setting& one : allSettings())
        if (const std::string text = settingText(project, one.flag); !text.empty())
            given.push_back(std::string(one.flag) + "=" + text);
    return join(given, "|");
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void format1OpensWhole() {
        const Project project = openProject(samplePath("formats/project-1.toml"), catalogue());
        COMPARE_TEXT(
            allSettingsOf(project),
            "nodes=12|gpu-model=h100|gpu-memory=94G|memory=1T|nic-speed=400G|library=nccl|env='NCCL_ALGO=Ring' 'NCCL_CROSS_NIC=0'|policy=nearest|reserve-cpus=0,8|smt=true|all-gpus-visible=true|command=./app 'two words'");
        COMPARE_TEXT(*project.source.text, sampleText("formats/node-1.toml"));
    }

    void aSecondViewAndWhatIfsAreKept() {
        const Project project = openProject(samplePath("formats/project-1-what-if.toml"), catalogue());
        const Scratch scratch;
        writeFiles(scratch.path(), projectFiles(project));
        const Project reopened = openProject(scratch / "project.toml", catalogue());
        QVERIFY(reopened.supplements.assumeUp && reopened.secondView->name == "matrix");
        QVERIFY(reopened.bestRings && reopened.collectives.version == "2.27.5");
        COMPARE_TEXT(join(reopened.edits, ";"), "add nic gpu1;set gpu0 width=8");
        const Evaluation result = evaluate(reopened, catalogue());
        QCOMPARE(result.node->linksBetween(GpuIndex(0), GpuIndex(1)), 8);
        QVERIFY(result.node->nics.count() == 2 && result.before->node->nics.count() == 1);
    }

    void aWhatIfIsComparedWithTheNodeAsItIs() {
        Project project = projectFor("dgx-h100", 4);
        const Evaluation plain = evaluate(project, catalogue());
        project.edits = {"remove gpu7"};
        const Evaluation edited = evaluate(project, catalogue(), {.previous = &plain});
        QVERIFY(edited.before->collectives == plain.collectives);
        const auto rows =
            mapped(whatIfTable(whatIfEffects(edited)).rows, [](const auto& row) { return join(row, "|"); });
        VERIFY_HAS(join(rows, ";"), "GPU 7|present|missing;Ranks on each node|8|7;");
        QVERIFY(whatIfEffects(plain).empty());
    }

    void undoAndRedoWalkTheHistory() {
        History history;
        for (const int nodes : {1, 2, 2, 3})
            history.record({.nodes = nodes});
        history.undo();
        history.stay();
        QVERIFY(!history.canRedo());
        history.record(Project(history.undo()));
        QCOMPARE(history.redo().nodes, 3);
        history.undo();
        history.record({.nodes = 9});
        QVERIFY(!history.canRedo());
        QCOMPARE(history.undo().nodes, 2);
        QCOMPARE(history.undo().nodes, 1);
        QVERIFY(!history.canUndo());
    }

    void aSavedProjectOpensAnywhere() {
        Project project = openProject(samplePath("formats/project-1.toml"), catalogue());
        project.job.command = {"a\"b\\", "line\nbreak", "中"};
        const Scratch scratch;
        writeFiles(scratch / "first", projectFiles(project));
        std::filesystem::rename(scratch / "first", scratch / "moved");
        const Project reopened = openProject(scratch / "moved/project.toml", catalogue());
        COMPARE_TEXT(allSettingsOf(reopened), allSettingsOf(project));
        QVERIFY(projectFiles(reopened) == projectFiles(project));
    }

    void aMistakeNamesItsLine() {
        const Scratch scratch;
        scratch.write("node-1.toml", sampleText("formats/node-1.toml"));
        const auto after = [&](std::string_view from, std::string_view to) {
            return refusal([&] {
                openProject(scratch.write("p.toml", replaced(sampleText("formats/project-1.toml"), from, to)),
                            catalogue());
            });
        };
        VERIFY_HAS(after("nodes = 12", "nodes = 0"), "p.toml:12: \"0\" is not a node count");
        VERIFY_HAS(after("smt", "hyperthreads"), "p.toml:23: The key \"hyperthreads\" is not known");
        VERIFY_HAS(after("node-1.toml", "gone.xml"),
                   "p.toml:4: " + (scratch / "gone.xml").string() + ": Cannot read it");
        VERIFY_HAS(after("format = 1", "format = 2\nnew_key = 1"),
                   "p.toml:1: The file has format 2 and needs a newer ClusterTune");
    }

    void anotherNodeKeepsTheJobButNotTheOldNodesFacts() {
        const Project before = openProject(samplePath("formats/project-1.toml"), catalogue());
        const Project after = openInto(before, openNodeSource("DGX-H100", catalogue()), catalogue());
        QVERIFY(after.nodes == 12 && after.job == before.job &&
                after.collectives.settings == before.collectives.settings && !after.collectives.library);
        QVERIFY(after.supplements == Supplements() && after.layout.reservedCpus.empty());
    }

    void onlyStagesWhoseInputsChangedAreRedone() {
        Project project = projectFor("dgx-a100");
        Evaluation last = evaluate(project, catalogue());
        const auto redoneAfter = [&](std::string_view flag, std::string_view text) {
            applySettingText(project, flag, text);
            const Evaluation now = evaluate(project, catalogue(), {.previous = &last});
            std::string redone = now.node != last.node ? "node " : "";
            redone += now.layout != last.layout ? "layout " : "";
            redone += now.collectives != last.collectives ? "collectives " : "";
            redone += now.scripts != last.scripts ? "scripts " : "";
            redone += now.hpl != last.hpl ? "hpl" : "";
            last = now;
            return redone;
        };
        COMPARE_TEXT(redoneAfter("command", "./app"), "scripts ");
        COMPARE_TEXT(redoneAfter("nodes", "4"), "collectives scripts hpl");
        COMPARE_TEXT(redoneAfter("env", "NCCL_ALGO=Ring"), "collectives scripts ");
        COMPARE_TEXT(redoneAfter("policy", "nearest"), "layout scripts hpl");
        COMPARE_TEXT(redoneAfter("gpu-memory", "80G"), "node layout collectives scripts hpl");
        COMPARE_TEXT(redoneAfter("gpu-memory", "80 GiB"), "");
    }

    void aStopRequestEndsTheEvaluation() {
        const std::stop_source source;
        const auto stopAtOnce = [&](const Message& /*stage*/) { source.request_stop(); };
        QVERIFY_THROWS_EXCEPTION(Cancelled, evaluate(projectFor("dgx-a100"), catalogue(),
                                                     {.stop = source.get_token(), .onProgress = stopAtOnce}));
    }

    void theCommandLineHasOnlyTheFlagsOfItsCommand() {
        Project project = projectFor("dgx-a100", 4);
        applySettingText(project, "smt", "true");
        applySettingText(project, "command", "./app 'a b'");
        COMPARE_TEXT(commandLineFor(project, ProjectCommand::Show), "clustertune show dgx-a100");
        COMPARE_TEXT(commandLineFor(project, ProjectCommand::Affinity), "clustertune affinity dgx-a100 --smt");
        COMPARE_TEXT(commandLineFor(project, ProjectCommand::Tune),
                     "clustertune tune dgx-a100 --nodes 4 --smt -o out -- ./app 'a b'");
    }
};

REGISTER_TEST(ProjectTest)
#include "project_test.moc"
