#include "gui/driver.h"
#include "support/made_log.h"
#include "support/pictures.h"
#include "support/samples.h"
#include "support/test.h"

#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <qcustomplot.h>

using namespace clustertune;
using namespace clustertune::tests;
using namespace Qt::StringLiterals;

namespace {

std::string wordsOnPage(Driver& driver) {
    const auto* page = driver.shown<gui::Page>();
    std::string words = join(mapped(driver.allShown<QTableView>(page), cellsOf), " ");
    for (const QLabel* label : driver.allShown<QLabel>(page))
        words += label->text().toStdString();
    for (const gui::PictureView* view : driver.allShown<gui::PictureView>(page))
        words += join(mapped(view->picture().labels, &Label::text), "|");
    return words;
}

} // namespace

class CollectivesPageTest : public QObject {
    Q_OBJECT

private slots:
    void theTableSortsAndItsRowIsExplained() {
        Driver driver;
        driver.goToPage(u"collectives"_s);
        QTableView* table = driver.tableNamed(u"Tuning table"_s);
        table->sortByColumn(0, Qt::DescendingOrder);
        QVERIFY(cellsOf(table).starts_with("4 GiB Ring Simple"));
        driver.clickRow(table, 1);
        VERIFY_HAS(wordsOnPage(driver), "AllReduce of 2 GiB runs as Ring Simple");
        VERIFY_HAS(wordsOnPage(driver), "It needs an NVSwitch, and Hopper or newer.");
    }

    void aKeptConfigurationIsLaidOverTheNext() {
        Driver driver;
        driver.goToPage(u"collectives"_s);
        driver.clickButton(u"Keep this curve for comparison"_s);
        const double kept = driver.shown<QCustomPlot>()->graph(0)->dataMainValue(29);
        driver.type(u"nodes"_s, u"8"_s);
        const QCPGraph* last = driver.shown<QCustomPlot>()->graph();
        QVERIFY(last->name() == u"Kept: 1 x DGX A100" && last->dataMainValue(29) == kept);
        driver.goToTab(u"Time"_s);
        QCOMPARE(driver.shown<QCustomPlot>()->yAxis->scaleType(), QCPAxis::stLogarithmic);
    }

    void theMapTheChannelsAndTheTreesShowThePlan() {
        Driver driver;
        driver.type(u"nodes"_s, u"6"_s);
        driver.goToPage(u"collectives"_s);
        driver.goToTab(u"Winner map"_s);
        QTRY_VERIFY_WITH_TIMEOUT(has(wordsOnPage(driver), "|4096|"), 60'000);
        COMPARE_TEXT(flawIn(driver.shown<gui::PictureView>()->picture()), "");

        driver.goToTab(u"Channels"_s);
        VERIFY_HAS(wordsOnPage(driver), "Full: PCI from ");
        driver.shown<QSpinBox>(driver.shown<gui::Page>())->stepUp();
        VERIFY_HAS(wordsOnPage(driver), "Stop 8");

        driver.goToTab(u"Trees"_s);
        QCOMPARE(driver.shown<gui::PictureView>()->picture().boxes.size(), 12U);
    }

    void theBestRingsAreFoundExportedAndChecked() {
        const Scratch scratch;
        Driver driver;
        driver.pickNode(u"Frontier"_s);
        driver.goToPage(u"collectives"_s);
        driver.goToTab(u"Best rings"_s);
        driver.clickButton(u"Find the best rings that the links allow"_s);
        VERIFY_HAS(wordsOnPage(driver), "Upper bound   144;");
        VERIFY_HAS(driver.commandLine(), "--best");

        driver.clickButton(u"Export the table, tuner or rings…"_s);
        driver.answerFileDialog(scratch / "rings.xml");
        QTRY_VERIFY(has(driver.banner(), "Wrote "));
        driver.type(u"edit"_s, u"remove gpu7"_s);
        driver.clickButton(u"Check a graph file…"_s);
        driver.answerFileDialog(scratch / "rings.xml");
        QTRY_VERIFY(has(driver.banner(), "It names GPU 7"));
    }

    void aDroppedLogIsJudgedAndCalibratedOn() {
        const Scratch scratch;
        Driver driver;
        driver.session().change("forecast", u"true"_s);
        driver.settle();
        const Forecast forecast = *driver.session().evaluation()->forecast;
        Dice dice(1);
        driver.drop(
            scratch.write("run.out", madeLog(forecast.basis, forecast.constants, 8, dice, [](Bytes) { return 3; })));
        VERIFY_HAS(cellsOf(driver.findingsTable()), "below the forecast");
        COMPARE_TEXT(driver.shown<gui::PlotView>()->plot().curves.back().name.english(), "Measured");
        driver.clickButton(u"Measured logs"_s);
        driver.clickButton(u"Save the calibration…"_s);
        driver.answerFileDialog(scratch / "fit.toml");
        QTRY_VERIFY(has(driver.banner(), "Wrote"));
        driver.type(u"calibration"_s, QString::fromStdString(scratch / "fit.toml"));
        QVERIFY(driver.session().evaluation()->forecast->at(Collective::AllReduce, gibibyte).us >
                2 * forecast.at(Collective::AllReduce, gibibyte).us);
    }
};

REGISTER_TEST(CollectivesPageTest)
#include "collectives_test.moc"
