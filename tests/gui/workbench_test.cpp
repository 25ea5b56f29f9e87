#include "gui/driver.h"
#include "gui/welcome/node_gallery.h"
#include "gui/widgets/glossary.h"
#include "gui/widgets/splitter.h"
#include "gui/window/progress_strip.h"
#include "support/process.h"
#include "support/samples.h"
#include "support/test.h"

#include <QAccessible>
#include <QApplication>
#include <QFileDialog>
#include <QMenuBar>
#include <QScrollArea>

using namespace clustertune;
using namespace clustertune::tests;
using namespace Qt::StringLiterals;

namespace {

/// Whatever on screen has less room than its text needs.
QStringList clippedIn(Driver& driver) {
    QStringList clipped;
    const auto check = [&](const QWidget* widget, const QString& name) {
        if (widget->width() < widget->sizeHint().width() ||
            widget->visibleRegion().boundingRect().width() + 1 < widget->width())
            clipped << name;
    };
    for (const QWidget* widget : driver.allShown<QWidget>()) {
        if (widget->visibleRegion().isEmpty())
            continue;
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget);
            button && !button->text().isEmpty() && !qobject_cast<QTabBar*>(widget->parent()))
            check(button, button->text());
        if (const auto* label = qobject_cast<const QLabel*>(widget); label && !label->wordWrap())
            check(label, label->text());
        if (const auto* tabs = qobject_cast<const QTabBar*>(widget))
            check(tabs, tabs->tabText(0));
    }
    return clipped;
}

void onEveryTab(Driver& driver, const std::function<void()>& look) {
    for (const QString& page : driver.window().pageNames()) {
        driver.goToPage(page);
        for (QToolButton* fold : driver.allShown<QToolButton>())
            if (fold->arrowType() == Qt::RightArrow && fold->isCheckable())
                fold->click();
        const auto* tabs = driver.shown<QTabBar>(driver.shown<gui::Page>());
        for (int tab = 0; tab < (tabs ? tabs->count() : 1); ++tab) {
            driver.window().showTab(tab);
            driver.settle();
            look();
        }
    }
}

} // namespace

class WorkbenchTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() {
        gui::applyLanguage(gui::Language::English);
        gui::applyColourScheme(gui::ColourScheme::System);
    }

    void theWelcomePageLeadsToNodes() {
        Driver driver;
        driver.drop(samplePath("two-gpus-hwloc.xml"));
        driver.press(Qt::Key_Home, Qt::AltModifier);
        auto* gallery = driver.shown<gui::NodeGallery>();
        QCOMPARE(static_cast<size_t>(gallery->count()), catalogue().nodes().size());
        gallery->setCurrentItem(gallery->findItems(u"DGX H100"_s, Qt::MatchExactly).at(0));
        QTest::keyClick(gallery, Qt::Key_Return);
        driver.settle();
        QCOMPARE(driver.window().currentPageName(), u"node"_s);
        VERIFY_HAS(driver.inspected(), "DGX H100");

        driver.goToPage(u"welcome"_s);
        driver.clickButton(u"Examine this machine"_s);
        COMPARE_TEXT(driver.session().project().source.argument, "live");
        driver.goToPage(u"welcome"_s);
        auto* recent = driver.shown<QListWidget>(driver.shown<gui::Page>());
        QCOMPARE(recent->count(), 1);
        QTest::mouseClick(recent->viewport(), Qt::LeftButton, {}, recent->visualItemRect(recent->item(0)).center());
        driver.settle();
        VERIFY_HAS(driver.inspected(), "node01");
    }

    void theLayoutAndTheColoursAreRemembered() {
        const Scratch own;
        {
            Driver driver(own.path());
            driver.choose(u"D&ark"_s);
            driver.choose(u"Findings and assumptions"_s);
            driver.goToPage(u"welcome"_s);
            driver.window().resize(790, 700);
            QVERIFY(driver.window().close());
        }
        gui::Workspace workspace(Catalogue(), own.path());
        const gui::Workbench workbench(workspace);
        gui::MainWindow& window = workbench.window();
        window.showPage(u"node"_s);
        QCOMPARE(workspace.preferences.colours(), gui::ColourScheme::Dark);
        QCOMPARE(window.height(), 700);
        QVERIFY(window.findChild<QDockWidget*>(u"side"_s)->isVisibleTo(&window));
        QVERIFY(!window.findChild<gui::FindingsPanel*>()->isVisibleTo(&window));
        window.restoreDefaultLayout();
        QVERIFY(window.findChild<gui::FindingsPanel*>()->isVisibleTo(&window));
    }

    void aDraggedHandleIsRemembered() {
        const Scratch own;
        const auto ranksOf = [](Driver& driver) {
            driver.session().open("dgx-h100");
            driver.settle();
            driver.goToPage(u"affinity"_s);
            return driver.window().findChild<gui::Splitter*>(u"ranks"_s);
        };
        int usual = 0;
        int dragged = 0;
        {
            Driver driver(own.path());
            const gui::Splitter* splitter = ranksOf(driver);
            usual = splitter->sizes().front();
            QTest::mousePress(splitter->handle(1), Qt::LeftButton, {}, {9, 1});
            QTest::mouseMove(splitter->handle(1), {9, -60});
            QTest::mouseRelease(splitter->handle(1), Qt::LeftButton, {}, {9, 1});
            dragged = splitter->sizes().front();
            QVERIFY(dragged < usual - 30);
            driver.window().rememberLayout();
        }
        Driver driver(own.path());
        const gui::Splitter* splitter = ranksOf(driver);
        const auto share = [&] { return 1.0 * splitter->sizes().front() / splitter->height(); };
        QVERIFY(std::abs(share() - 0.7 * dragged / usual) < 0.02);
        driver.window().restoreDefaultLayout();
        driver.settle();
        QVERIFY(std::abs(share() - 0.7) < 0.02);
    }

    void theStoredPreferencesOpen() {
        const gui::Preferences stored(samplePath("formats/window-1.ini"));
        QVERIFY(stored.colours() == gui::ColourScheme::Dark && stored.language() == gui::Language::German);
        QCOMPARE(stored.recentFiles().value(1), u"/data/b, c.toml"_s);
    }

    void longWorkCanBeCancelled() {
        Driver driver;
        // It lasts until it is told to stop, however fast the machine.
        driver.session().open("dgx-h100");
        driver.session().worker().calculate([](const std::stop_token& stop, const gui::Worker::Progress& progress) {
            progress(msg("Reading the node"));
            while (!stop.stop_requested())
                std::this_thread::sleep_for(std::chrono::milliseconds(5));
            return [] { QFAIL("A cancelled result arrived."); };
        });
        QTRY_VERIFY(driver.shown<gui::ProgressStrip>());
        driver.clickButton(u"Cancel"_s);
        VERIFY_HAS(driver.banner(), "Cancelled");
        driver.type(u"nodes"_s, u"2"_s);
        VERIFY_HAS(driver.inspected(), "DGX A100");
        QVERIFY(!driver.shown<gui::ProgressStrip>());
    }

    void aLongExportCanBeCancelled() {
        Driver driver;
        const Scratch scratch;
        gui::Worker& worker = driver.session().worker();
        // It holds the export back until the user cancels, however fast the machine.
        worker.write([stop = worker.writingStop()] {
            while (!stop.stop_requested())
                std::this_thread::sleep_for(std::chrono::milliseconds(5));
            return Message();
        });
        driver.session().saveCollectives(scratch / "best.rings");
        QTRY_VERIFY(driver.shown<gui::ProgressStrip>());
        driver.clickButton(u"Cancel"_s);
        QTRY_VERIFY(worker.isIdle());
        VERIFY_HAS(driver.banner(), "Nothing was written");
        QVERIFY(!std::filesystem::exists(scratch / "best.rings"));
        QVERIFY(!driver.shown<gui::ProgressStrip>());

        driver.session().saveCollectives(scratch / "best.rings");
        QTRY_VERIFY(worker.isIdle());
        VERIFY_HAS(contentOf(scratch / "best.rings"), "NCCL_RINGS");
    }

    void aFindingLeadsToItsObjects() {
        Driver driver;
        driver.type(u"edit"_s, u"set mlx5_0 width=4"_s);
        driver.goToPage(u"job"_s);
        driver.clickRow(driver.findingsTable(), 0);
        QTest::keyClick(driver.findingsTable(), Qt::Key_Return);
        driver.settle();
        QCOMPARE(driver.window().currentPageName(), u"node"_s);
        VERIFY_HAS(driver.inspected(), "mlx5_0");
    }

    void tooltipsExplainTheTerms() {
        Driver driver;
        driver.goToPage(u"hpl"_s);
        VERIFY_HAS(driver.window().findChild<QWidget*>(u"nb"_s)->toolTip().toStdString(), "size of the blocks");
        VERIFY_HAS(driver.window().findChild<QWidget*>(u"p-states"_s)->toolTip().toStdString(), "CPU frequency");
        QCOMPARE(gui::explainTerms(u"<img src=x> LL128 over PXN"_s).count(u"<p>"_s), 2);
        QVERIFY(!gui::explainTerms(u"<img src=x> PXN"_s).contains(u"img"));
    }

    void everyControlHasANameAndIsReachedByTab() {
        Driver driver;
        QStringList faults;
        onEveryTab(driver, [&] {
            for (QWidget* widget : driver.allShown<QWidget>()) {
                const auto* button = qobject_cast<QAbstractButton*>(widget);
                const bool takesTab = (widget->focusPolicy() & Qt::TabFocus) != 0;
                if (takesTab && !widget->focusProxy() &&
                    QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                    faults << driver.window().currentPageName() + u": a nameless "_s +
                                  QLatin1String(widget->metaObject()->className());
                if (button && !button->text().isEmpty() && !takesTab)
                    faults << u"Tab passes by "_s + button->text();
            }
        });
        faults.removeDuplicates();
        QCOMPARE(faults.join(u"; "), QString());
    }

    void nothingIsClippedOnASmallScreen_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("firstMenu");
        QTest::newRow("en") << u"English"_s << u"&File"_s;
        QTest::newRow("de") << u"Deutsch (maschinell übersetzt)"_s << u"&Datei"_s;
        QTest::newRow("zh") << u"简体中文（机器翻译）"_s << u"文件(&F)"_s;
    }

    void nothingIsClippedOnASmallScreen() {
        QFETCH(const QString, language);
        QFETCH(const QString, firstMenu);
        Driver driver;
        driver.type(u"nodes"_s, u"1200"_s);
        driver.choose(language);
        QCOMPARE(driver.window().menuBar()->actions().at(0)->text(), firstMenu);
        driver.window().resize(1280, 720);
        QStringList clipped;
        onEveryTab(driver, [&] { clipped << clippedIn(driver); });
        clipped.removeDuplicates();
        QCOMPARE(clipped.join(u"; "), QString());
        QCOMPARE(driver.window().size(), QSize(1280, 720));

        const Scratch fromWindow;
        const Scratch fromCli;
        driver.press(Qt::Key_E, Qt::ControlModifier);
        driver.answerFileDialog(fromWindow.path());
        runCli({"tune", "dgx-a100", "--nodes", "1200", "-o", fromCli.path()});
        QVERIFY(!filesIn(fromCli.path()).empty() && filesIn(fromWindow.path()) == filesIn(fromCli.path()));
    }

    void undoAndExportWorkFromWithinAField() {
        Driver driver;
        driver.type(u"nodes"_s, u"2"_s);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Z, Qt::ControlModifier);
        driver.type(u"memory"_s, u"2T"_s);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Z, Qt::ControlModifier);
        driver.settle();
        QVERIFY(!driver.session().project().supplements.memory && driver.session().project().nodes == 1);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_E, Qt::ControlModifier);
        QVERIFY(driver.shown<QFileDialog>());
    }

    void namesFromFilesStayText() {
        const Scratch scratch;
        const std::string name = "=<img src=x>";
        Driver driver;
        driver.drop(scratch.write(
            name + ".xml", replacedEverywhere(sampleText("two-gpus-hwloc.xml"), "mlx5_0", "=&lt;img src=x&gt;")));
        VERIFY_HAS(driver.commandLine(), name);
        QStringList markup;
        onEveryTab(driver, [&] {
            for (const QLabel* label : driver.allShown<QLabel>())
                markup << (label->textFormat() == Qt::PlainText ? QString() : label->text());
            for (const QWidget* widget : driver.allShown<QWidget>())
                markup << widget->toolTip();
            for (const QAbstractItemView* view : driver.allShown<QAbstractItemView>())
                markup << view->model()->index(0, 0).data(Qt::ToolTipRole).toString();
        });
        QCOMPARE(markup.filter(u"<img"_s).join(u' '), QString());

        driver.goToPage(u"node"_s);
        driver.pageTable()->actions().at(0)->trigger();
        driver.answerFileDialog(scratch / "heat.csv");
        VERIFY_HAS(contentOf(scratch / "heat.csv"), "\n'" + name + ",");
    }
};

REGISTER_TEST(WorkbenchTest)
#include "workbench_test.moc"
