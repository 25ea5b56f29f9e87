#pragma once

#include "gui/widgets/plot_view.h"
#include "gui/window/main_window.h"

#include <QTableView>

namespace clustertune::tests {

/// The real window, worked by mouse and keyboard. Each step returns when the window has finished what it set off.
class Driver {
public:
    /// Shows the window on dgx-a100.
    Driver();

    gui::Session& session() { return m_session; }
    gui::MainWindow& window() { return m_window; }

    void openWithDialog(const std::string& path);
    void drop(const std::string& path);
    void pickNode(const QString& title);
    void goToPage(const QString& name);
    /// Replaces the text of the field for this flag, and presses Return unless told not to.
    void type(const QString& flag, const QString& text, bool pressReturn = true);
    /// Stops at the question about replacing files, if it comes.
    void exportWithDialog(const std::string& folder);
    void clickRow(QTableView* table, int row);
    /// In the picture of the node, after any what-ifs.
    QPoint middleOf(ObjectId object);
    void click(ObjectId object, Qt::KeyboardModifiers modifiers = {});
    void rightClick(ObjectId object);
    /// The entry with this text in any menu.
    void choose(const QString& text);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers);
    void answerFileDialog(const std::string& path);
    void clickButton(const QString& text);
    void goToTab(const QString& title);
    void settle();

    template <typename Widget>
    std::vector<Widget*> allShown(const QWidget* within = nullptr) {
        return filtered((within ? within : &m_window)->findChildren<Widget*>(), &QWidget::isVisible);
    }
    /// The first one on screen, or null.
    template <typename Widget>
    Widget* shown(const QWidget* within = nullptr) {
        const auto all = allShown<Widget>(within);
        return all.empty() ? nullptr : all.front();
    }
    std::string inspected();
    std::string commandLine();
    QTableView* dockTable(const QString& name);
    QTableView* pageTable();
    QTableView* tableNamed(const QString& accessibleName);
    QTableView* findingsTable();
    /// The plot on screen whose title starts so.
    gui::PlotView* plotTitled(const QString& start);
    /// Empty while no banner is shown.
    std::string banner();

private:
    gui::Session m_session;
    gui::MainWindow m_window;
};

/// All cells, with blanks between columns and semicolons between rows.
std::string cellsOf(const QTableView* table);

} // namespace clustertune::tests
