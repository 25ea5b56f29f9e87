#pragma once

#include "gui/project_page.h"

#include <QTabBar>

namespace clustertune::gui {

/// The node as a picture, or as a heat map of the ways between its devices.
class NodePage : public ProjectPage {
    Q_OBJECT

public:
    explicit NodePage(Session& session);

protected:
    Pane* makePane(Selection& selection) override;

private:
    QTabBar* m_tabs;
};

} // namespace clustertune::gui
