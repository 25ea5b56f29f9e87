#pragma once

#include "gui/project_page.h"

#include <QTabBar>

namespace clustertune::gui {

class CollectivesPage : public ProjectPage {
    Q_OBJECT

public:
    explicit CollectivesPage(Session& session);

protected:
    Pane* makePane(Selection& selection) override;
    void presentShared(const Evaluation& evaluation) override;

private:
    QTabBar* m_tabs;
    QLabel* m_caveat;
};

} // namespace clustertune::gui
