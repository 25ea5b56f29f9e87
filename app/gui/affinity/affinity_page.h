#pragma once

#include "gui/project_page.h"

namespace clustertune::gui {

class AffinityPage : public ProjectPage {
    Q_OBJECT

public:
    explicit AffinityPage(Session& session);

protected:
    Pane* makePane(Selection& selection) override;
};

} // namespace clustertune::gui
