#pragma once

#include "gui/fleet/fleet_page.h"
#include "gui/widgets/banner.h"
#include "gui/window/command_bar.h"
#include "gui/window/findings_panel.h"

#include <QListWidget>
#include <QMainWindow>
#include <QStackedWidget>

namespace clustertune::gui {

class Menus;

/// Wires the pages and panels to the session, which must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Session& session);

    /// As --page takes them.
    QStringList pageNames() const;
    void showPage(const QString& name);
    FleetPage& fleetPage() { return *m_fleet; }

protected:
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
    void leaveFleet();
    /// Takes scripts, logs and runs to their page. False if the files are something else.
    bool addData(const std::vector<std::string>& paths);

    Session& m_session;
    Banner* m_banner;
    QListWidget* m_pageList;
    QStackedWidget* m_pageStack;
    QWidget* m_sidePanel;
    QWidget* m_nodeDetails = nullptr;
    QDockWidget* m_whatIf = nullptr;
    FindingsPanel* m_findings;
    CommandBar* m_commandBar;
    FleetPage* m_fleet;
    std::vector<Page*> m_pages;
};

} // namespace clustertune::gui
