#include "gui/driver.h"

#include "gui/window/inspector.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>
#include <QTabBar>
#include <QTest>
#include <QToolButton>

namespace clustertune::tests {
namespace {

constexpr int patienceMs = 60'000;

} // namespace

Driver::Driver(const std::filesystem::path& ownFolder)
    : m_workspace(Catalogue(), ownFolder.empty() ? m_scratch.path() : ownFolder) {
    window().resize(1280, 800);
    window().show();
    QVERIFY(QTest::qWaitForWindowActive(&window()));
    session().startAfresh();
    window().showPage(QStringLiteral("node"));
    settle();
}

void Driver::settle() {
    // What is queued may start further work.
    for (int round = 0; round < 3; ++round) {
        QVERIFY(QTest::qWaitFor([this] { return m_workbench.isIdle(); }, patienceMs));
        QCoreApplication::processEvents();
    }
}

void Driver::clickButton(const QString& text) {
    const auto buttons =
        filtered(allShown<QAbstractButton>(), [&](const QAbstractButton* button) { return button->text() == text; });
    QVERIFY2(!buttons.empty(), qPrintable(text));
    QTest::mouseClick(buttons.front(), Qt::LeftButton);
    settle();
}

void Driver::goToTab(const QString& title) {
    auto* tabs = shown<QTabBar>(shown<gui::Page>());
    for (int tab = 0; tab < tabs->count(); ++tab)
        if (tabs->tabText(tab) == title)
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
    settle();
}

QTableView* Driver::tableNamed(const QString& accessibleName) {
    return filtered(allShown<QTableView>(),
                    [&](const QTableView* table) { return table->accessibleName() == accessibleName; })
        .at(0);
}

void Driver::answerFileDialog(const std::string& path) {
    auto* dialog = shown<QFileDialog>();
    QVERIFY(dialog);
    auto* name = dialog->findChild<QLineEdit*>(QStringLiteral("fileNameEdit"));
    name->setText(QString::fromStdString(path));
    QTest::keyClick(name, Qt::Key_Return);
    settle();
}

void Driver::openWithDialog(const std::string& path) {
    clickButton(QStringLiteral("Open…"));
    answerFileDialog(path);
}

void Driver::exportWithDialog(const std::string& folder) {
    clickButton(QStringLiteral("Export…"));
    answerFileDialog(folder);
}

void Driver::drop(const std::string& path) {
    QMimeData dragged;
    dragged.setUrls({QUrl::fromLocalFile(QString::fromStdString(path))});
    // Through the window system's window, so that Qt decides which widget gets it.
    const QPoint middle = window().rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QDragMoveEvent move(middle, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QDropEvent release(middle, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &release})
        QCoreApplication::sendEvent(window().windowHandle(), event);
    settle();
}

void Driver::paste(const std::string& text) {
    QApplication::clipboard()->setText(QString::fromStdString(text));
    press(Qt::Key_V, Qt::ControlModifier);
}

void Driver::pickNode(const QString& title) {
    auto* picker = window().findChild<QComboBox*>(QStringLiteral("node-picker"));
    for (int step = picker->findText(title) - picker->currentIndex(); step != 0; step += step > 0 ? -1 : 1)
        QTest::keyClick(picker, step > 0 ? Qt::Key_Down : Qt::Key_Up);
    settle();
}

void Driver::goToPage(const QString& name) {
    auto* list = window().findChild<QListWidget*>(QStringLiteral("pages"));
    const QRect entry = list->visualItemRect(list->item(static_cast<int>(window().pageNames().indexOf(name))));
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, entry.center());
    settle();
}

void Driver::type(const QString& flag, const QString& text, bool pressReturn) {
    auto* field = window().findChild<QWidget*>(flag);
    for (QWidget* namesake : window().findChildren<QWidget*>(flag))
        field = namesake->isVisible() ? namesake : field;
    QVERIFY(field && field->isVisible());
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(field, Qt::Key_Delete);
    QTest::keyClicks(field, text);
    if (pressReturn)
        QTest::keyClick(field, Qt::Key_Return);
    settle();
}

void Driver::clickRow(QTableView* table, int row) {
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(table->model()->index(row, 0)).center());
    settle();
}

QTableView* Driver::pageTable() {
    return shown<QTableView>(shown<gui::Page>());
}

QTableView* Driver::dockTable(const QString& name) {
    return window().findChild<QDockWidget*>(name)->findChild<QTableView*>();
}

QTableView* Driver::findingsTable() {
    return dockTable(QStringLiteral("findings"));
}

QPoint Driver::middleOf(ObjectId object) {
    const auto* view = shown<gui::TopologyView>();
    return view->mapFromScene(gui::toQt(std::ranges::find(view->picture().boxes, object, &Box::object)->rect).center());
}

void Driver::click(ObjectId object, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(shown<gui::TopologyView>()->viewport(), Qt::LeftButton, modifiers, middleOf(object));
}

void Driver::rightClick(ObjectId object) {
    QWidget* viewport = shown<gui::TopologyView>()->viewport();
    QContextMenuEvent event(QContextMenuEvent::Mouse, middleOf(object), viewport->mapToGlobal(middleOf(object)));
    QCoreApplication::sendEvent(viewport, &event);
}

void Driver::choose(const QString& text) {
    const auto actions = window().findChildren<QAction*>();
    const auto found = std::ranges::find(actions, text, &QAction::text);
    QVERIFY(found != actions.end());
    (*found)->trigger();
    if (auto* menu = shown<QMenu>())
        menu->close();
    settle();
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    window().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window()));
    QTest::keyClick(&window(), key, modifiers);
    settle();
}

gui::PlotView* Driver::plotTitled(const QString& start) {
    auto plots = filtered(allShown<gui::PlotView>(),
                          [&](const gui::PlotView* plot) { return plot->accessibleName().startsWith(start); });
    std::ranges::sort(plots, {}, [](const gui::PlotView* plot) { return plot->accessibleName().size(); });
    return plots.at(0);
}

std::string Driver::inspected() {
    return window().findChild<gui::Inspector*>()->toPlainText().toStdString();
}

std::string Driver::commandLine() {
    return window().findChild<QLineEdit*>(QStringLiteral("command-line"))->text().toStdString();
}

std::string Driver::banner() {
    const auto* visible = shown<gui::Banner>();
    return visible ? visible->text().toStdString() : std::string();
}

std::string cellsOf(const QTableView* table) {
    std::string text;
    const QAbstractItemModel* model = table->model();
    for (int row = 0; row < model->rowCount(); ++row)
        for (int column = 0; column < model->columnCount(); ++column)
            text += model->index(row, column).data().toString().toStdString() +
                    (column + 1 < model->columnCount() ? " " : ";");
    return text;
}

} // namespace clustertune::tests
