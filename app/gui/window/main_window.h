#pragma once

#include "gui/page.h"
#include "gui/window/banner.h"
#include "gui/window/command_bar.h"

#include <QListWidget>
#include <QMainWindow>
#include <QStackedWidget>

namespace clustertune::gui {

/// Wires the pages and panels to the session, which must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Session& session);

    /// As --page takes them.
    QStringList pageNames() const;
    void showPage(const QString& name);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void layOutCentre();
    void addPanels();
    void addMenus(QAction* openAction, QAction* exportAction);
    void addPage(Page* page);
    void switchTo(int position);

    Session& m_session;
    Banner* m_banner;
    QListWidget* m_pageList;
    QStackedWidget* m_pageStack;
    QWidget* m_sidePanel;
    CommandBar* m_commandBar;
    std::vector<Page*> m_pages;
};

} // namespace clustertune::gui
