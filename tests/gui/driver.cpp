#include "gui/driver.h"

#include "gui/window/inspector.h"

#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QTabBar>
#include <QTest>
#include <QToolButton>

namespace clustertune::tests {
namespace {

constexpr int patienceMs = 60'000;

} // namespace

Driver::Driver() : m_session(Catalogue()), m_window(m_session) {
    m_window.resize(1280, 800);
    m_window.show();
    QVERIFY(QTest::qWaitForWindowActive(&m_window));
    m_session.open("dgx-a100");
    settle();
}

void Driver::settle() {
    QTRY_VERIFY_WITH_TIMEOUT(!m_session.isBusy() && !m_window.fleetPage().worker().isBusy(), patienceMs);
    QCoreApplication::processEvents();
}

void Driver::clickButton(const QString& text) {
    for (QAbstractButton* button : allShown<QAbstractButton>())
        if (button->text() == text)
            QTest::mouseClick(button, Qt::LeftButton);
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
}

void Driver::openWithDialog(const std::string& path) {
    clickButton(QStringLiteral("Open…"));
    answerFileDialog(path);
    settle();
}

void Driver::exportWithDialog(const std::string& folder) {
    clickButton(QStringLiteral("Export…"));
    answerFileDialog(folder);
    QTRY_VERIFY_WITH_TIMEOUT(!banner().empty() || shown<QMessageBox>(), patienceMs);
}

void Driver::drop(const std::string& path) {
    QMimeData dragged;
    dragged.setUrls({QUrl::fromLocalFile(QString::fromStdString(path))});
    // Through the window system's window, so that Qt decides which widget gets it.
    const QPoint middle = m_window.rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QDragMoveEvent move(middle, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QDropEvent release(middle, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &release})
        QCoreApplication::sendEvent(m_window.windowHandle(), event);
    settle();
}

void Driver::pickNode(const QString& title) {
    auto* picker = m_window.findChild<QComboBox*>(QStringLiteral("node-picker"));
    for (int step = picker->findText(title) - picker->currentIndex(); step != 0; step += step > 0 ? -1 : 1)
        QTest::keyClick(picker, step > 0 ? Qt::Key_Down : Qt::Key_Up);
    settle();
}

void Driver::goToPage(const QString& name) {
    auto* list = m_window.findChild<QListWidget*>();
    const QRect entry = list->visualItemRect(list->item(static_cast<int>(m_window.pageNames().indexOf(name))));
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, entry.center());
    settle();
}

void Driver::type(const QString& flag, const QString& text, bool pressReturn) {
    auto* field = m_window.findChild<QWidget*>(flag);
    for (QWidget* namesake : m_window.findChildren<QWidget*>(flag))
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
    return m_window.findChild<QDockWidget*>(name)->findChild<QTableView*>();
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
    const auto actions = m_window.findChildren<QAction*>();
    const auto found = std::ranges::find(actions, text, &QAction::text);
    QVERIFY(found != actions.end());
    (*found)->trigger();
    if (auto* menu = shown<QMenu>())
        menu->close();
    settle();
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    m_window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&m_window));
    QTest::keyClick(&m_window, key, modifiers);
    settle();
}

gui::PlotView* Driver::plotTitled(const QString& start) {
    auto plots = filtered(allShown<gui::PlotView>(),
                          [&](const gui::PlotView* plot) { return plot->accessibleName().startsWith(start); });
    std::ranges::sort(plots, {}, [](const gui::PlotView* plot) { return plot->accessibleName().size(); });
    return plots.at(0);
}

std::string Driver::inspected() {
    return m_window.findChild<gui::Inspector*>()->toPlainText().toStdString();
}

std::string Driver::commandLine() {
    return m_window.findChild<QLineEdit*>(QStringLiteral("command-line"))->text().toStdString();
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
