#include "base/quoting.h"
#include "gui/driver.h"
#include "gui/widgets/topology_view.h"
#include "support/pictures.h"
#include "support/process.h"
#include "support/samples.h"
#include "support/test.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <qcustomplot.h>

using namespace clustertune;
using namespace clustertune::tests;
using namespace Qt::StringLiterals;

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        // The German run proves nothing unless the locale really took effect.
        if (const QByteArray point = qgetenv("CLUSTERTUNE_DECIMAL_POINT"); !point.isEmpty()) {
            COMPARE_TEXT(std::to_string(0.5).substr(1, 1), point.toStdString());
            QCOMPARE(QLocale().decimalPoint().toUtf8(), point);
        }
    }

    void exportGivesTheFilesOfTheCommandLine_data() {
        QTest::addColumn<QString>("sample");
        for (const char* sample : {"two-gpus-hwloc.xml", "dgx1-v100-nccl.xml", "formats/node-1.toml"})
            QTest::newRow(sample) << QString::fromUtf8(sample);
    }

    void exportGivesTheFilesOfTheCommandLine() {
        QFETCH(const QString, sample);
        const std::string file = samplePath(sample.toStdString());
        const Scratch fromWindow;
        const Scratch fromCli;
        Driver driver;

        driver.openWithDialog(file);
        driver.type(u"nodes"_s, u"1200"_s);
        driver.type(u"gpu-memory"_s, u"37.5G"_s);
        driver.goToPage(u"job"_s);
        driver.type(u"command"_s, u"./app 'a b'"_s, false);
        driver.exportWithDialog(fromWindow.path());

        VERIFY_HAS(driver.banner(), "Wrote job.sbatch");
        QCOMPARE(runCli({"tune", file, "--nodes", "1200", "--gpu-memory", "37.5G", "-o", fromCli.path(), "--", "./app",
                         "a b"})
                     .exitCode,
                 0);
        QCOMPARE(filesIn(fromWindow.path()).size(), 8U);
        for (const auto& [name, content] : filesIn(fromCli.path()))
            COMPARE_TEXT(contentOf(fromWindow / name), content);
    }

    void theShownCommandLineGivesTheShownScript() {
        const Scratch scratch;
        Driver driver;
        driver.goToPage(u"affinity"_s);
        driver.type(u"reserve-cpus"_s, u"0,64"_s);
        driver.goToPage(u"collectives"_s);
        driver.type(u"env"_s, u"NCCL_PROTO=^LL128"_s);
        driver.goToPage(u"job"_s);

        const auto line = splitShellWords(driver.commandLine());
        QCOMPARE(runCli({line.begin() + 1, line.end()}, {scratch.path()}).exitCode, 0);
        COMPARE_TEXT(driver.shown<QPlainTextEdit>()->toPlainText().toStdString(),
                     contentOf(scratch / "out/job.sbatch"));
        VERIFY_HAS(contentOf(scratch / "out/job.sbatch"), "NCCL_PROTO");
    }

    void theNodeCountUpdatesEveryPage() {
        Driver driver;
        driver.goToPage(u"collectives"_s);
        const QAbstractItemModelTester tester(driver.tableNamed(u"Tuning table"_s)->model());
        VERIFY_HAS(cellsOf(driver.tableNamed(u"Tuning table"_s)), "1 KiB Ring LL 1 15.0 ");
        const double peakAlone = driver.shown<QCustomPlot>()->graph(0)->dataMainValue(29);

        driver.type(u"nodes"_s, u"4"_s);

        VERIFY_HAS(cellsOf(driver.tableNamed(u"Tuning table"_s)), "1 KiB Tree LL 1 35.3 ");
        QVERIFY(driver.shown<QCustomPlot>()->graph(0)->dataMainValue(29) < peakAlone);
        driver.goToPage(u"job"_s);
        VERIFY_HAS(driver.shown<QPlainTextEdit>()->toPlainText().toStdString(), "--nodes=4\n");
    }

    void ofManyQuickChangesOnlyTheLastIsShown() {
        Driver driver;
        std::vector<int> shown;
        connect(&driver.session(), &gui::Session::evaluated, this,
                [&] { shown.push_back(driver.session().evaluation()->project.nodes); });
        driver.session().open("dgx-h100");
        for (int nodes = 2; nodes <= 30; ++nodes)
            driver.session().change("nodes", QString::number(nodes));
        driver.settle();
        QVERIFY(shown == std::vector{30});
        VERIFY_HAS(driver.inspected(), "DGX H100");
    }

    void aBadFileGetsABannerAndKeepsTheLastResult() {
        const Scratch scratch;
        Driver driver;
        driver.pickNode(u"DGX H100"_s);
        driver.drop(scratch.write("cut.xml", sampleText("two-gpus-hwloc.xml").substr(0, 900)));
        VERIFY_HAS(driver.banner(), "cut.xml:10: The file ends before");
        VERIFY_HAS(driver.inspected(), "DGX H100");

        driver.type(u"nodes"_s, u"2"_s);
        COMPARE_TEXT(driver.banner(), "");
        VERIFY_HAS(driver.inspected(), "DGX H100");
    }

    void aBadSettingGetsABannerAndIsTakenBack() {
        Driver driver;
        driver.type(u"memory"_s, u"lots"_s);
        VERIFY_HAS(driver.banner(), "\"lots\" is not a memory size");
        driver.goToPage(u"affinity"_s);
        driver.type(u"reserve-cpus"_s, u"999"_s);
        VERIFY_HAS(driver.banner(), "CPUs 999 cannot be reserved");
        QVERIFY(driver.session().project().layout.reservedCpus.empty());
    }

    void aFileCanBeDroppedOnEveryPage() {
        for (Driver driver; const QString& page : driver.window().pageNames()) {
            driver.session().startAfresh();
            driver.goToPage(page);
            driver.drop(samplePath("formats/project-1.toml"));
            VERIFY_HAS(driver.inspected(), "Sample node");
            QCOMPARE(driver.shown<QSpinBox>()->value(), 12);
        }
    }

    void withoutAGpuTheCollectivesPageSaysWhy() {
        const Scratch scratch;
        Driver driver;
        driver.goToPage(u"collectives"_s);
        driver.drop(scratch.write("cpus.toml", "format = 1\nname = '<b>bold</b>'\n[cpu]\ncores_per_numa = 4"));
        QVERIFY(!driver.shown<QCustomPlot>());
        const auto labels = driver.shown<gui::Page>()->findChildren<QLabel*>();
        QVERIFY(std::ranges::any_of(
            labels, [](const QLabel* label) { return label->isVisible() && label->text().contains(u"lists no GPU"); }));
        VERIFY_HAS(driver.inspected(), "<b>bold</b>");
    }

    void oneSelectionLinksPictureTableAndFindings() {
        Driver driver;
        driver.goToPage(u"affinity"_s);
        auto* view = driver.shown<gui::TopologyView>();
        COMPARE_TEXT(flawIn(view->picture()), "");

        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, driver.middleOf(idOf(GpuIndex(5))));
        VERIFY_HAS(driver.inspected(), "GPU 5");
        QCOMPARE(driver.pageTable()->selectionModel()->selectedRows().value(0).row(), 5);

        driver.clickRow(driver.pageTable(), 2);
        QVERIFY(contains(driver.session().selection().objects(), idOf(CoreIndex(0))));

        VERIFY_HAS(cellsOf(driver.findingsTable()), "Note Local ranks 0,2,4,6: Cores and memory beside");
        driver.clickRow(driver.findingsTable(), 0);
        QCOMPARE(driver.pageTable()->selectionModel()->selectedRows().size(), 4);
    }

    void theWheelZoomsAroundThePointerAndDraggingPans() {
        Driver driver;
        auto* view = driver.shown<gui::TopologyView>();
        const ObjectId gpu = idOf(GpuIndex(7));
        const QPoint start = driver.middleOf(gpu);
        const double zoom = view->transform().m11();

        QWheelEvent wheel(start, view->mapToGlobal(start), {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(view->viewport(), &wheel);
        QVERIFY(view->transform().m11() > 1.5 * zoom);
        QVERIFY((driver.middleOf(gpu) - start).manhattanLength() <= 4);

        const QPoint zoomed = driver.middleOf(gpu);
        const QPoint shift(-60, -40);
        QTest::mousePress(view->viewport(), Qt::LeftButton, {}, zoomed);
        QTest::mouseMove(view->viewport(), zoomed + shift);
        QTest::mouseRelease(view->viewport(), Qt::LeftButton, {}, zoomed + shift);
        QCOMPARE(driver.middleOf(gpu), zoomed + shift);
        QVERIFY(driver.session().selection().objects().empty());

        QTest::keyClick(view, Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(driver.middleOf(gpu), start);
    }

    void picturesAndPlotsFollowADarkPalette() {
        const QPalette before = QApplication::palette();
        const auto restore = qScopeGuard([&] { QApplication::setPalette(before); });
        Driver driver;
        driver.goToPage(u"collectives"_s);
        QPalette dark(QColor(0x303238));
        dark.setColor(QPalette::Base, QColor(0x202124));
        QApplication::setPalette(dark);
        driver.settle();
        QCOMPARE(driver.shown<QCustomPlot>()->toPixmap().toImage().pixelColor(1, 1), QColor(0x202124));
        driver.goToPage(u"node"_s);
        auto* view = driver.shown<gui::TopologyView>();
        QVERIFY(
            view->viewport()->grab().toImage().pixelColor(driver.middleOf(gpuSwitchId) + QPoint(100, 0)).lightness() <
            80);
    }

    void exportAsksBeforeItReplacesAJob() {
        const Scratch scratch;
        scratch.write("job.sbatch", "edited by hand");
        Driver driver;
        driver.exportWithDialog(scratch.path());
        auto* question = driver.shown<QMessageBox>();
        QVERIFY(question);
        COMPARE_TEXT(contentOf(scratch / "job.sbatch"), "edited by hand");
        for (QAbstractButton* button : question->buttons())
            if (question->buttonRole(button) == QMessageBox::AcceptRole)
                button->click();
        QTRY_VERIFY(!driver.banner().empty());
        VERIFY_HAS(contentOf(scratch / "job.sbatch"), "#SBATCH");
    }

    void theProgramSavesAScreenshotWithoutADisplay() {
        const Scratch scratch;
        const Surroundings headless{
            scratch.path(), {{"DISPLAY", ""}, {"WAYLAND_DISPLAY", ""}, {"QT_QPA_PLATFORM", ""}, {"LC_ALL", "C.UTF-8"}}};
        const std::string program = BUILD_FOLDER "/bin/clustertune-gui";
        QCOMPARE(
            runProgram({program, "dgx-h100", "--page", "collectives", "--screenshot", "page.png"}, headless).exitCode,
            0);
        QCOMPARE(QImage(QString::fromStdString(scratch / "page.png")).size(), QSize(1440, 900));
        QCOMPARE(runProgram({program, "absent.xml", "--screenshot", "other.png"}, headless).exitCode, 2);
        QVERIFY(!std::filesystem::exists(scratch / "other.png"));
        VERIFY_HAS(runProgram({program}, headless).err, "There is no display");
    }
};

REGISTER_TEST(WindowTest)
#include "window_test.moc"
