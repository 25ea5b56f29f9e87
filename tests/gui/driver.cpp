#include "gui/driver.h"

#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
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

void Driver::answerFileDialog(const QString& buttonText, const std::string& path) {
    for (QToolButton* button : m_window.findChildren<QToolButton*>())
        if (button->text() == buttonText)
            QTest::mouseClick(button, Qt::LeftButton);
    auto* dialog = shown<QFileDialog>();
    QVERIFY(dialog);
    auto* name = dialog->findChild<QLineEdit*>(QStringLiteral("fileNameEdit"));
    name->setText(QString::fromStdString(path));
    QTest::keyClick(name, Qt::Key_Return);
}

void Driver::openWithDialog(const std::string& path) {
    answerFileDialog(QStringLiteral("Open…"), path);
    settle();
}

void Driver::exportWithDialog(const std::string& folder) {
    answerFileDialog(QStringLiteral("Export…"), folder);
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

QTableView* Driver::findingsTable() {
    return m_window.findChild<QDockWidget*>(QStringLiteral("findings"))->findChild<QTableView*>();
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
