#include "gui/driver.h"
#include "support/process.h"
#include "support/samples.h"
#include "support/test.h"

#include <QMessageBox>

using namespace clustertune;
using namespace clustertune::tests;
using namespace Qt::StringLiterals;

namespace {

void saveAs(Driver& driver, const std::string& path) {
    driver.choose(u"Save &as…"_s);
    driver.answerFileDialog(path);
}

} // namespace

class ProjectsTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowAndTheCommandLineWriteTheSameFromOneProject() {
        const Scratch scratch;
        const std::string file = scratch / "p.toml";
        {
            Driver driver;
            driver.paste(sampleText("two-gpus-hwloc.xml"));
            driver.type(u"nodes"_s, u"3"_s);
            driver.type(u"edit"_s, u"set gpu0 gen=3"_s);
            driver.paste("#!/bin/bash\n#SBATCH --nodes=1\nsrun ./app\n");
            QCOMPARE(driver.window().currentPageName(), u"job"_s);
            QVERIFY(driver.window().isWindowModified());
            saveAs(driver, file);
            QVERIFY(!driver.window().isWindowModified());
            driver.exportWithDialog(scratch.path());
        }
        const auto fromWindow = filesIn(scratch.path());
        std::filesystem::remove(scratch / "report.html");
        QCOMPARE(runCli({"tune", file, "-o", scratch.path()}).exitCode, 0);
        QVERIFY(filesIn(scratch.path()) == fromWindow);
        VERIFY_HAS(fromWindow.at("report.html"), "set gpu0 gen=3");
    }

    void unsavedWorkIsAskedAbout() {
        const Scratch scratch;
        Driver driver;
        driver.pickNode(u"DGX H100"_s);
        QVERIFY(!driver.window().isWindowModified());
        driver.type(u"nodes"_s, u"5"_s);

        driver.drop(samplePath("formats/project-1.toml"));
        driver.clickButton(u"Cancel"_s);
        QCOMPARE(driver.session().project().nodes, 5);

        QVERIFY(!driver.window().close());
        driver.clickButton(u"&Save"_s);
        driver.answerFileDialog(scratch / "p.toml");
        VERIFY_HAS(contentOf(scratch / "p.toml"), "nodes = 5");
        QVERIFY(!driver.window().isVisible());
    }

    void undoDoesNotLeadIntoTheProjectBefore() {
        Driver driver;
        driver.type(u"nodes"_s, u"5"_s);
        driver.drop(samplePath("formats/project-1.toml"));
        driver.clickButton(u"&Discard"_s);
        QCOMPARE(driver.session().project().nodes, 12);
        QVERIFY(!driver.session().history().canUndo());
        driver.choose(u"&New project"_s);
        QVERIFY(driver.session().project().nodes == 1 && driver.workspace().document.file().empty());
    }

    void savingSparesFilesThatAreNotOurs() {
        const Scratch scratch;
        Driver driver;
        const std::string newer = scratch.write("newer.toml", "format = 9\n[node]\n");
        driver.drop(newer);
        VERIFY_HAS(driver.banner(), "needs a newer ClusterTune");
        QVERIFY(driver.workspace().document.file().empty());
        driver.workspace().document.saveAs(newer);
        driver.settle();
        VERIFY_HAS(driver.banner(), "never replaced");
        VERIFY_HAS(contentOf(newer), "format = 9");

        saveAs(driver, scratch / "p.toml");
        driver.type(u"nodes"_s, u"2"_s);
        driver.choose(u"&Save the project"_s);
        scratch.write("p.toml", replaced(contentOf(scratch / "p.toml"), "nodes = 2", "nodes = 64"));
        driver.choose(u"&Save the project"_s);
        VERIFY_HAS(driver.banner(), "has changed since");
        VERIFY_HAS(contentOf(scratch / "p.toml"), "nodes = 64");
    }

    void workComesBackAfterTheProgramIsKilled() {
        const Scratch scratch;
        const std::string file = scratch.write("p.toml", "format = 1\n[node]\nbuiltin = 'dgx-h100'\n");
        std::optional<Program> program;
        program.emplace(std::vector<std::string>{BUILD_FOLDER "/bin/clustertune-gui", file, "--edit", "remove gpu3"},
                        Surroundings{.variables = {{"XDG_CONFIG_HOME", scratch.path()}}});
        const auto copyCount = [&] {
            return QDir(gui::fromPath(scratch / "clustertune/unsaved"), u"*.toml"_s).count();
        };
        QTRY_COMPARE_WITH_TIMEOUT(copyCount(), 1U, 60'000);
        Driver driver(scratch / "clustertune");
        driver.workbench().offerRecovery();
        QVERIFY2(!driver.shown<QMessageBox>(), "The work of a running window is no leftover.");
        program.reset();
        driver.workbench().offerRecovery();
        driver.clickButton(u"&Restore"_s);
        QVERIFY(driver.window().isWindowModified());
        driver.choose(u"&Save the project"_s);
        VERIFY_HAS(contentOf(file), "remove gpu3");
        QTRY_COMPARE(copyCount(), 0U);
    }

    void theFleetIsPartOfTheProject() {
        const Scratch scratch;
        Driver driver;
        driver.window().opener().open({"dgx-a100", "dgx-h100"});
        driver.settle();
        saveAs(driver, scratch / "p.toml");
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!driver.pageTable());
        driver.choose(u"&New project"_s);
        driver.clickButton(u"&Discard"_s);
        driver.drop(scratch / "p.toml");
        driver.goToPage(u"fleet"_s);
        VERIFY_HAS(cellsOf(driver.tableNamed(u"Groups of equal nodes"_s)), "dgx-h100");
    }

    void aSaveThatWaitedDoesNotTakeTheNextProject() {
        const Scratch scratch;
        Driver driver;
        saveAs(driver, scratch / "p.toml");
        driver.session().open(samplePath("formats/project-1.toml"));
        driver.workspace().document.save();
        driver.settle();
        VERIFY_HAS(driver.banner(), "nothing was saved");
        VERIFY_HAS(contentOf(scratch / "p.toml"), "dgx-a100");
    }
};

REGISTER_TEST(ProjectsTest)
#include "projects_test.moc"
