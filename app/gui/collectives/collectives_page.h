#pragma once

#include "gui/project_page.h"

#include <QComboBox>
#include <QTabBar>

namespace clustertune::gui {

class CollectivesPage : public ProjectPage {
    Q_OBJECT

public:
    explicit CollectivesPage(Session& session);

protected:
    Pane* makePane(Selection& selection) override;
    void presentShared(const Evaluation& evaluation) override;

signals:
    /// The tab, the collective or the kept configuration.
    void viewChanged();

private:
    class OwnPane;

    void addSettings();
    void askToExport();

    QTabBar* m_tabs;
    QComboBox* m_collective;
    QLabel* m_caveat;
    std::optional<Evaluation> m_kept;
};

} // namespace clustertune::gui
