#pragma once

#include "gui/window/opener.h"

#include <QMainWindow>

namespace clustertune::gui {

/// The File and Edit menus, and the menu of what-ifs that a right click opens.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(Workspace& workspace, FileDialogs* dialogs, Opener* opener, QMainWindow* window);

    QAction* openAction() const { return m_open; }
    QAction* exportAction() const { return m_export; }

signals:
    void searchWanted();

private:
    void addFileMenu(FileDialogs* dialogs);
    void addRecentFiles(QMenu* recent);
    void addEditMenu();
    void fillWithWhatIfs(QMenu* menu, std::optional<ObjectId> object);
    /// The action is off until a node is open.
    QAction* needingNode(QAction* action);

    Session& m_session;
    Preferences& m_preferences;
    Opener* m_opener;
    QMainWindow* m_window;
    QAction* m_open = nullptr;
    QAction* m_export = nullptr;
};

} // namespace clustertune::gui
