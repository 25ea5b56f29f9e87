#include "gui/driver.h"
#include "gui/widgets/grid_view.h"
#include "learning/example.h"
#include "support/process.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;
using namespace Qt::StringLiterals;

class LearningTest : public QObject {
    Q_OBJECT

private slots:
    void aClickedRunIsNamedLeftOutAndBroughtBack() {
        Driver driver;
        driver.goToPage(u"learning"_s);
        VERIFY_HAS(cellsOf(driver.findingsTable()), "synthetic");
        driver.goToTab(u"Kernels"_s);
        const gui::PlotView* power = driver.plotTitled(u"Power"_s);
        const auto factor = [&] { return driver.session().evaluation()->learning->study.mean.at(1).values[0]; };
        const double before = factor();
        const Point point = power->plot().curves.at(0).points.at(0);
        QTest::mouseClick(power->findChildren<QWidget*>().front(), Qt::LeftButton, {}, power->placeOf(point));
        driver.clickButton(u"Leave it out"_s);
        VERIFY_HAS(driver.commandLine(), "--leave-out 'example01/bt-mz@2400000#");
        QVERIFY(factor() != before);
        QCOMPARE(power->plot().curves.at(0).points.size(), 17U);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(factor(), before);
    }

    void aCellOfTheHeatMapOpensItsFit() {
        Driver driver;
        driver.goToPage(u"learning"_s);
        driver.goToTab(u"Errors"_s);
        const auto* grid = driver.shown<gui::GridView>();
        const Rect cell = CellGrid::frameOf(0, 5);
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, grid->mapFromScene(cell.centreX(), cell.y + 5));
        QCOMPARE(driver.plotTitled(u"Time: predicted"_s)->plot().table().rows.size(), 8U + 2U);
    }

    void itExportsWhatTheCommandsWrite() {
        const Scratch scratch;
        const Scratch window;
        const std::string runs = scratch.write("runs.csv", syntheticRunsCsv(1));
        Driver driver;
        driver.goToPage(u"learning"_s);
        driver.clickButton(u"Load runs…"_s);
        driver.answerFileDialog(runs);
        driver.settle();
        driver.type(u"hosts"_s, u"n[1-3]"_s);
        for (const QString& button : {u"Export the coefficients…"_s, u"Export the jobs…"_s}) {
            driver.clickButton(button);
            driver.answerFileDialog(window.path());
        }
        QTRY_VERIFY(has(driver.banner(), "submit.sh"));
        runCli({"learn", "fit", runs, "-o", scratch / "cli"});
        runCli({"learn", "plan", "dgx-a100", "--hosts", "n[1-3]", "-o", scratch / "cli"});
        for (const std::string name : {"island0/coeffs.default", "node.sbatch", "submit.sh"})
            QVERIFY(contentOf(window / name) == contentOf(scratch / ("cli/" + name)));
    }
};

REGISTER_TEST(LearningTest)
#include "learning_test.moc"
