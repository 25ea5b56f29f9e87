#pragma once

#include "gui/project_page.h"

#include <QTabBar>

namespace clustertune::gui {

class HplPage : public ProjectPage {
    Q_OBJECT

public:
    explicit HplPage(Session& session);

    Findings findings() const override;
    bool showsNode() const override { return false; }

protected:
    Pane* makePane(Selection& selection) override;

private:
    void addSettings();
    void askToSaveInput();
    void askToExportJob();

    QTabBar* m_tabs;
};

} // namespace clustertune::gui
