#include "gui/driver.h"
#include "gui/node/heat_map.h"
#include "gui/window/chip_bar.h"
#include "support/pictures.h"
#include "support/samples.h"
#include "support/test.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTreeView>
#include <qcustomplot.h>

using namespace clustertune;
using namespace clustertune::tests;
using namespace Qt::StringLiterals;

/// Questioning and comparing nodes in the window.
class ExploringTest : public QObject {
    Q_OBJECT

private slots:
    void aRightClickMakesAWhatIfThatCanBeUndone() {
        Driver driver;
        driver.rightClick(idOf(GpuIndex(3)));
        driver.choose(u"Remove GPU 3"_s);

        QCOMPARE(driver.allShown<gui::TopologyView>().size(), 2U);
        VERIFY_HAS(cellsOf(driver.dockTable(u"what-if-effects"_s)), "GPU 3 present missing;Ranks on each node 8 7;");
        VERIFY_HAS(driver.commandLine(), "--edit 'remove gpu3'");

        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.allShown<gui::TopologyView>().size(), 1U);
        QVERIFY(!driver.dockTable(u"what-if-effects"_s)->isVisible());
        driver.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(driver.session().evaluation()->node->gpus.count(), 7);

        driver.shown<gui::ChipBar>()->actions().at(0)->trigger();
        driver.settle();
        QVERIFY(driver.session().project().edits.empty() && !driver.shown<gui::ChipBar>());
    }

    void everyPageShowsBeforeAndAfter() {
        Driver driver;
        driver.type(u"nodes"_s, u"4"_s);
        driver.type(u"edit"_s, u"remove gpu9"_s);
        VERIFY_HAS(driver.banner(), "remove gpu9");
        driver.type(u"edit"_s, u"remove gpu0 mlx5_0 mlx5_1 mlx5_2"_s);

        driver.goToPage(u"affinity"_s);
        const auto tables = driver.allShown<QTableView>(driver.shown<gui::Page>());
        QCOMPARE(tables.at(0)->model()->rowCount() + tables.at(1)->model()->rowCount(), 15);
        driver.session().selection().select({idOf(GpuIndex(0))});
        QVERIFY(driver.session().selectionBefore().objects() == std::vector{idOf(GpuIndex(1))});

        driver.goToPage(u"collectives"_s);
        const auto plots = driver.allShown<QCustomPlot>();
        QVERIFY(plots.at(0)->graph(0)->dataMainValue(29) != plots.at(1)->graph(0)->dataMainValue(29));
        QCOMPARE(plots.at(0)->yAxis->range().upper, plots.at(1)->yAxis->range().upper);

        driver.goToPage(u"job"_s);
        for (const QPlainTextEdit* script : driver.allShown<QPlainTextEdit>())
            QVERIFY(std::ranges::any_of(script->extraSelections(), [](const QTextEdit::ExtraSelection& mark) {
                return mark.cursor.block().text().contains(u"--ntasks-per-node=");
            }));
        QCOMPARE(driver.allShown<QPlainTextEdit>().size(), 2U);
    }

    void pictureTreeSearchAndHeatMapFollowOneSelection() {
        Driver driver;
        driver.click(idOf(GpuIndex(0)));
        driver.click(idOf(NicIndex(1)), Qt::ControlModifier);
        VERIFY_HAS(driver.inspected(), "GPU 0 to mlx5_1");
        VERIFY_HAS(driver.inspected(), "Narrowest link");
        QCOMPARE(driver.shown<QTreeView>()->selectionModel()->selectedRows().size(), 2);

        driver.type(u"search"_s, u"mlx5_6"_s);
        QVERIFY(driver.session().selection().objects() == std::vector{idOf(NicIndex(6))});

        driver.goToTab(u"Heat map"_s);
        QTableView* map = driver.pageTable();
        const QAbstractItemModelTester tester(map->model());
        driver.clickRow(map, 5);
        VERIFY_HAS(driver.inspected(), "GPU 5 to GPU 0");
        QCOMPARE(map->model()->index(0, 5).data(Qt::BackgroundRole).value<QBrush>(), map->palette().highlight());
    }

    void aNodeAndASecondViewCanBePasted() {
        Driver driver;
        QApplication::clipboard()->setText(QString::fromStdString(sampleText("two-gpus-smi.txt")));
        driver.press(Qt::Key_V, Qt::ControlModifier);
        VERIFY_HAS(driver.inspected(), "pasted");

        driver.drop(samplePath("two-gpus-hwloc.xml"));
        driver.press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(driver.session().evaluation()->node->linksBetween(GpuIndex(0), GpuIndex(1)), 8);

        QApplication::clipboard()->setText(u"a shopping list"_s);
        driver.press(Qt::Key_V, Qt::ControlModifier);
        VERIFY_HAS(driver.banner(), "pasted.txt");
    }

    void theNodeIsSavedWithItsWhatIfs() {
        const Scratch scratch;
        Driver driver;
        driver.type(u"edit"_s, u"remove gpu0"_s);
        driver.choose(u"Save the no&de as…"_s);
        driver.answerFileDialog(scratch / "seven");
        QTRY_VERIFY(!driver.banner().empty());
        QCOMPARE(nodeFrom(contentOf(scratch / "seven.toml")).gpus.count(), 7);
    }

    void aDroppedFolderIsComparedOnTheFleetPage() {
        const Scratch folder;
        const std::string report = sampleText("formats/host-report-1.txt");
        folder.write("n1.txt", report);
        folder.write("n2.txt", replaced(report, "up 100000", "up 40000"));
        folder.write("n3.txt", report);
        Driver driver;

        driver.drop(folder.path());

        const std::string tables = join(mapped(driver.allShown<QTableView>(driver.shown<gui::Page>()), cellsOf), "");
        VERIFY_HAS(tables, "2 n[1,3] ;1 n2 ");
        VERIFY_HAS(tables, "Speed of mlx5_0 100 Gbit/s 40 Gbit/s;");
        VERIFY_HAS(cellsOf(driver.findingsTable()), "n2 differs from the 2 nodes like n1");
        QVERIFY(driver.window().fleetPage().selection().objects() == std::vector{idOf(NicIndex(0))});
        VERIFY_HAS(driver.commandLine(), "clustertune diff /");
        driver.drop(Scratch().path());
        QVERIFY(!driver.banner().empty() && driver.shown<gui::TopologyView>());
    }

    void noLabelOverlapsAnotherInTheWindowsOwnFont() {
        for (Driver driver; const std::string& name : catalogue().nodes() | std::views::keys) {
            driver.session().open(name);
            driver.settle();
            COMPARE_TEXT(name + flawIn(driver.shown<gui::TopologyView>()->picture()), name);
        }
    }

    /// Also those in the folder that CLUSTERTUNE_BAD_INPUT names.
    void theWindowSurvivesBadInput() {
        const Scratch scratch;
        std::vector<std::string> files{scratch.write("empty", ""), scratch.write("zeros", std::string(999, '\0')),
                                       scratch.write("half", sampleText("two-gpus-smi.txt").substr(0, 90))};
        if (const std::string folder = qgetenv("CLUSTERTUNE_BAD_INPUT").toStdString(); !folder.empty())
            for (const auto& entry : std::filesystem::directory_iterator(folder))
                files.push_back(entry.path());
        Driver driver;
        for (const std::string& file : files) {
            driver.drop(file);
            const bool opened = driver.session().project().source.file == file;
            QVERIFY2(opened == driver.banner().empty(), file.c_str());
            for (const QString& page : driver.window().pageNames())
                driver.goToPage(page);
        }
    }
};

REGISTER_TEST(ExploringTest)
#include "exploring_test.moc"
