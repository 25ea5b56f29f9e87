#pragma once

#include "gui/fleet/fleet_page.h"
#include "gui/widgets/banner.h"
#include "gui/widgets/splitter.h"
#include "gui/window/command_bar.h"
#include "gui/window/findings_panel.h"
#include "gui/window/opener.h"

#include <QListWidget>
#include <QMainWindow>
#include <QStackedWidget>

namespace clustertune::gui {

class Menus;

/// Wires the pages and panels to the workspace, which must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    static constexpr QSize usualSize{1440, 900};

    explicit MainWindow(Workspace& workspace);

    /// As --page takes them.
    QStringList pageNames() const;
    void showPage(const QString& name);
    /// Of the current page, if it has so many.
    void showTab(int position);
    QString currentPageName() const { return currentPage()->objectName(); }
    FleetPage& fleetPage() { return *m_fleet; }
    Opener& opener() { return *m_opener; }
    void rememberLayout();
    void restoreDefaultLayout();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void layOutCentre();
    void addPanels(const Menus* menus);
    void addPage(Page* page);
    void connectMessages();
    Page* currentPage() const { return m_pages.at(m_pageStack->currentIndex()); }
    void switchTo(int position);
    void surroundCurrentPage();
    void connectOpening();
    void updateTitle();
    /// The welcome page has none. Those that the user has closed stay so.
    void setPanelsAway(bool away);
    void placePanels();
    void sizePanels();

    Workspace& m_workspace;
    Session& m_session;
    FileDialogs* m_dialogs;
    Opener* m_opener;
    Banner* m_banner;
    QListWidget* m_pageList;
    QStackedWidget* m_pageStack;
    QWidget* m_sidePanel;
    QWidget* m_nodeDetails = nullptr;
    QDockWidget* m_side = nullptr;
    QDockWidget* m_whatIf = nullptr;
    FindingsPanel* m_findings;
    CommandBar* m_commandBar;
    FleetPage* m_fleet;
    SplitterShares* m_splitters;
    std::vector<Page*> m_pages;
    std::vector<QDockWidget*> m_panelsAway;
    bool m_mayClose = false;
};

} // namespace clustertune::gui
