#pragma once

#include "gui/widgets/plot_view.h"
#include "gui/workbench.h"
#include "support/samples.h"

#include <QTableView>

namespace clustertune::tests {

/// The real window, worked by mouse and keyboard. Each step returns when the window has finished what it set off.
class Driver {
public:
    /// Shows the window on dgx-a100. It remembers nothing but what it finds in `ownFolder`.
    explicit Driver(const std::filesystem::path& ownFolder = {});

    gui::Session& session() { return m_workspace.session; }
    gui::Workspace& workspace() { return m_workspace; }
    gui::Workbench& workbench() { return m_workbench; }
    gui::MainWindow& window() { return m_workbench.window(); }

    void openWithDialog(const std::string& path);
    void drop(const std::string& path);
    void paste(const std::string& text);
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
        return filtered((within ? within : &window())->findChildren<Widget*>(), &QWidget::isVisible);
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
    Scratch m_scratch;
    gui::Workspace m_workspace;
    gui::Workbench m_workbench{m_workspace};
};

/// All cells, with blanks between columns and semicolons between rows.
std::string cellsOf(const QTableView* table);

} // namespace clustertune::tests
