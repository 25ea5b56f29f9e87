#include "project/bundle.h"
#include "project/file_kinds.h"
#include "project/project_file.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

std::vector<OutputFile> bundleIn(const Project& project, const std::filesystem::path& folder) {
    return bundleFiles(evaluate(project, catalogue()), catalogue(), folder);
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void aProjectMovesWithItsFiles() {
        const Scratch scratch;
        std::filesystem::create_directories(scratch / "old/projects");
        Project project = openProject(scratch.write("old/node.xml", sampleText("two-gpus-hwloc.xml")), catalogue());
        project.logs = {scratch / "old/run.log"};
        project.fleet = {"dgx-h100", scratch / "old/node.xml"};
        VERIFY_HAS(saveProject(project, scratch / "old/projects/p.toml"), "file = \"../node.xml\"");
        std::filesystem::rename(scratch / "old", scratch / "new");

        const Project moved = openProject(scratch / "new/projects/p.toml", catalogue());
        COMPARE_TEXT(*moved.source.text, *project.source.text);
        COMPARE_TEXT(moved.logs.at(0), scratch / "new/run.log");
        COMPARE_TEXT(join(moved.fleet, " "), "dgx-h100 " + (scratch / "new/node.xml").string());
        QCOMPARE(kindOfFile(scratch / "new/projects/p.toml"), FileKind::Project);
    }

    void aNodeThatIsInNoFileIsKeptInTheProject() {
        const Scratch scratch;
        Project project = openProject(scratch.write("node.xml", sampleText("two-gpus-hwloc.xml")), catalogue());
        project.secondView = pastedNode(replacedEverywhere(sampleText("two-gpus-smi.txt"), "\n", "\r\n"));
        scratch.write("node.xml", "changed since");
        saveProject(project, scratch / "p.toml");
        QVERIFY(bundleIn(openProject(scratch / "p.toml", catalogue()), scratch.path()) ==
                bundleIn(project, scratch.path()));

        for (const std::string text : {"\n\"\"\"''' \\\n\t\x01 µ\"", "", "\\"}) {
            saveProject({.source = pastedNode(text)}, scratch / "p.toml");
            COMPARE_TEXT(*openProject(scratch / "p.toml", catalogue()).source.text, text);
        }
    }

    void theStoredSampleOpens() {
        const Project project = openProject(samplePath("formats/project-1-inline.toml"), catalogue());
        QCOMPARE(evaluate(project, catalogue()).node->cores.count(), 6);
        COMPARE_TEXT(join(project.fleet, " ") + " " + project.fleetHosts,
                     "dgx-a100 " + samplePath("formats/node-1.toml") + " gpu[01-04]");
    }

    void aProjectThatCannotBeOpenedIsNeverReplaced() {
        const Scratch scratch;
        const std::string newer = scratch.write("project.toml", "format = 2\n[node]\nbuiltin = 'dgx-a100'\n");
        const std::string orphan = scratch.write("orphan.toml", "format = 1\n[node]\nfile = 'gone.xml'\n");
        VERIFY_HAS(refusal([&] { refuseToReplaceUnopenable(newer, catalogue()); }), "needs a newer ClusterTune");
        VERIFY_HAS(refusal([&] { refuseToReplaceUnopenable(orphan, catalogue()); }), "gone.xml: Cannot read it");
        const Evaluation result = evaluate(projectFor("dgx-a100"), catalogue());
        VERIFY_HAS(refusal([&] { writeBundle(result, catalogue(), scratch.path(), Replacing::Anything); }),
                   "needs a newer");
        QCOMPARE(filesIn(scratch.path()).size(), 2U);
    }

    void anEditedProjectRewritesItsOwnFolderAndStaysAsItIs() {
        const Scratch scratch;
        writeBundle(evaluate(projectFor("two-gpus-hwloc.xml"), catalogue()), catalogue(), scratch.path());
        const std::string mine =
            replaced(contentOf(scratch / "project.toml"), "nodes = 1", "nodes = 7 # for the night");
        Project project = openProject(scratch.write("project.toml", mine), catalogue());
        writeBundle(evaluate(project, catalogue()), catalogue(), scratch.path());
        VERIFY_HAS(contentOf(scratch / "job.sbatch"), "--nodes=7");
        COMPARE_TEXT(contentOf(scratch / "project.toml"), mine);

        project.nodes = 8;
        VERIFY_HAS(refusal([&] { writeBundle(evaluate(project, catalogue()), catalogue(), scratch.path()); }),
                   "project.toml. To replace");
    }

    void aLogThatQuotesItsJobIsStillALog() {
        QCOMPARE(kindOfText("#SBATCH -N 2\nsrun ./app\n"), FileKind::Script);
        QCOMPARE(kindOfText("#SBATCH -N 2\n# size count type redop root time algbw busbw\n"), FileKind::BenchmarkLog);
    }
};

REGISTER_TEST(SavingTest)
#include "saving_test.moc"
