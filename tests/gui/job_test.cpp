#include "gui/driver.h"
#include "gui/widgets/file_view.h"
#include "gui/widgets/plot_view.h"
#include "support/process.h"
#include "support/samples.h"
#include "support/test.h"

#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

using namespace clustertune;
using namespace clustertune::tests;

namespace {

using namespace Qt::StringLiterals;

std::string shownFile(Driver& driver) {
    return driver.shown<gui::FileView>()->toPlainText().toStdString();
}

} // namespace

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void ranksAreEditedInTheTableAndInThePicture() {
        Driver driver;
        driver.goToPage(u"affinity"_s);
        QTableView* table = driver.pageTable();
        table->edit(table->model()->index(0, 1));
        QTest::keyClicks(driver.shown<QLineEdit>(table), u"32-50"_s);
        QTest::keyClick(driver.shown<QLineEdit>(table), Qt::Key_Return);
        QTRY_VERIFY(has(cellsOf(driver.findingsTable()), "share"));
        VERIFY_HAS(driver.commandLine(), "--cpu-map 32-50:48-63:");

        driver.click(idOf(GpuIndex(7)));
        for (const QPushButton* button : driver.allShown<QPushButton>(driver.shown<gui::Page>()))
            if (button->menu())
                emit button->menu()->aboutToShow();
        driver.choose(u"Rank 0"_s);
        VERIFY_HAS(driver.commandLine(), "--gpu-map 7:1:2:3:4:5:6:0");
        driver.clickButton(u"Drop my edits"_s);
        QVERIFY(!has(driver.commandLine(), "-map"));
    }

    void theScriptFollowsTheTyping() {
        Driver driver;
        driver.goToPage(u"job"_s);
        driver.type(u"time"_s, u"2h"_s, false);
        QTRY_VERIFY(has(shownFile(driver), "--time=02:00:00"));
        driver.session().change("scheduler", u"pbs"_s);
        driver.settle();
        VERIFY_HAS(shownFile(driver), "#PBS -l walltime=02:00:00");
        driver.session().change("launcher", u"srun"_s);
        driver.settle();
        VERIFY_HAS(driver.banner(), "cannot work with the scheduler pbs");
    }

    void theHplPageAgreesWithItsCommand() {
        const Scratch scratch;
        Driver driver;
        driver.goToPage(u"hpl"_s);
        driver.type(u"fill"_s, u"60%"_s);
        driver.goToTab(u"File"_s);
        VERIFY_HAS(driver.commandLine(), "hpl plan dgx-a100 --nodes 1 --fill 0.6");
        runCli({"hpl", "plan", "dgx-a100", "--fill", "0.6", "-o", scratch / "HPL.dat"});
        COMPARE_TEXT(shownFile(driver), contentOf(scratch / "HPL.dat"));
        QCOMPARE(driver.shown<QProgressBar>()->value(), 60);

        QTableView* candidates = driver.tableNamed(u"Candidates"_s);
        driver.clickRow(candidates, 1);
        const std::string second = shownFile(driver);
        QTest::keyClick(candidates, Qt::Key_Return);
        driver.settle();
        QVERIFY(shownFile(driver) == second && second != contentOf(scratch / "HPL.dat"));
        driver.clickButton(u"Export the job…"_s);
        driver.answerFileDialog(scratch.path());
        QTRY_VERIFY(has(driver.banner(), "Wrote"));
        VERIFY_HAS(contentOf(scratch / "job.sbatch"), "hpl.sh");
    }

    void loadedResultsLieOnThePlotWhichExports() {
        const Scratch scratch;
        Driver driver;
        driver.goToPage(u"hpl"_s);
        driver.clickButton(u"Load results…"_s);
        driver.answerFileDialog(scratch.write(
            "log",
            "WC0  199296  288  4  2  52.77  1.000e+05 ( 1.250e+04)\n||Ax-b||_oo/(eps*(||A||_oo*||x||_oo+||b||_oo)*N)= 0.1 ...... PASSED\n"));
        driver.settle();
        for (const auto& [name, mark] : {std::pair{"a.csv", "Measured,199.296,100"},
                                         {"a.svg", "Rate against N"},
                                         {"a.pdf", "%PDF"},
                                         {"a.png", "PNG"}}) {
            driver.plotTitled(u"Rate against N"_s)->findChild<QToolButton*>()->click();
            driver.answerFileDialog(scratch / name);
            driver.settle();
            VERIFY_HAS(contentOf(scratch / name), mark);
        }
    }

    void aDroppedScriptIsAuditedAndItsCorrectionAdopted() {
        const Scratch scratch;
        Driver driver;
        driver.drop(scratch.write(
            "job.sbatch",
            "#!/bin/bash\n#SBATCH --ntasks-per-node=2 --gpus-per-node=8 --exclusive\nsrun --cpu-bind=mask_cpu:0xf,0xf ./app\n"));
        VERIFY_HAS(cellsOf(driver.findingsTable()), "share");
        VERIFY_HAS(driver.commandLine(), "clustertune audit dgx-a100 ");
        QTRY_VERIFY(contains(driver.session().selection().objects(), idOf(CoreIndex(3))));
        driver.clickButton(u"Adopt this layout"_s);
        VERIFY_HAS(codesOf(driver.session().evaluation()->layout->findings), "shared-cores");
        driver.clickButton(u"Adopt the corrected one"_s);
        QVERIFY(!has(codesOf(driver.session().evaluation()->layout->findings), "shared-cores"));
    }
};

REGISTER_TEST(JobTest)
#include "job_test.moc"
