#pragma once

#include "gui/page.h"
#include "gui/window/opener.h"

#include <QListWidget>

namespace clustertune::gui {

/// The ways to start: a file, this machine, a recent file or a built-in node.
class WelcomePage : public Page {
    Q_OBJECT

public:
    WelcomePage(Workspace& workspace, Opener* opener);

    QWidget* settings() const override { return m_noSettings; }
    std::string commandLine() const override { return "clustertune nodes"; }
    Findings findings() const override { return {}; }
    bool showsNode() const override { return false; }
    Selection& selection() override { return m_workspace.session.selection(); }

private:
    QWidget* makeOwnFiles(Opener* opener);
    void listRecentFiles();

    Workspace& m_workspace;
    QWidget* m_noSettings = new QWidget(this);
    QListWidget* m_recent = new QListWidget;
};

} // namespace clustertune::gui
