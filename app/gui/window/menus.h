#pragma once

#include "gui/page.h"
#include "gui/session.h"

#include <QMainWindow>

namespace clustertune::gui {

/// The menu bar, and the menu of what-ifs that a right click opens.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(Session& session, QMainWindow* window);

    QAction* openAction() const { return m_open; }
    QAction* exportAction() const { return m_export; }
    /// Once the window has its pages and panels.
    void addViewAndHelp(const std::vector<Page*>& pages);

signals:
    void pageWanted(const QString& name);
    void searchWanted();

private:
    void addFileMenu();
    void addEditMenu();
    void addZooming(QMenu* view);
    void fillWithWhatIfs(QMenu* menu, std::optional<ObjectId> object);
    /// The action is off until a node is open.
    QAction* needingNode(QAction* action);

    Session& m_session;
    QMainWindow* m_window;
    QAction* m_open = nullptr;
    QAction* m_export = nullptr;
};

} // namespace clustertune::gui
