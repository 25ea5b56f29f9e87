#pragma once

#include "gui/project_page.h"

namespace clustertune::gui {

class AffinityPage : public ProjectPage {
    Q_OBJECT

public:
    explicit AffinityPage(Session& session);

protected:
    Pane* makePane(Selection& selection) override;
    void presentShared(const Evaluation& evaluation) override;

private:
    void addSettings();
    void offerRanks(QMenu* menu);

    QLabel* m_remarks;
    QPushButton* m_reset;
};

} // namespace clustertune::gui
