#pragma once

#include "gui/window/main_window.h"

namespace clustertune::gui {

/// The workspace with its window.
class Workbench : public QObject {
    Q_OBJECT

public:
    /// The workspace must outlive it.
    explicit Workbench(Workspace& workspace);

    MainWindow& window() const { return *m_window; }
    /// Whether nothing is being worked out or written.
    bool isIdle() const;
    /// Asks about work that a crash left behind, if there is any.
    void offerRecovery();

private:
    void replaceWindow();

    Workspace& m_workspace;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace clustertune::gui
