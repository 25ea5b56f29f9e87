#pragma once

#include "gui/project_page.h"

#include <QComboBox>
#include <QTabBar>

namespace clustertune::gui {

class CollectivesPage : public ProjectPage {
    Q_OBJECT

public:
    explicit CollectivesPage(Session& session);

    std::string commandLine() const override;
    Findings findings() const override;

protected:
    Pane* makePane(Selection& selection) override;
    void presentShared(const Evaluation& evaluation) override;

signals:
    /// The tab, the collective or the kept configuration.
    void viewChanged();

private:
    class OwnPane;

    void addSettings();
    void addForecastSettings();
    bool showsForecast() const;
    void askToExport();

    QTabBar* m_tabs;
    QComboBox* m_collective;
    QLabel* m_caveat;
    std::optional<Evaluation> m_kept;
    std::pair<std::vector<std::string>, bool> m_asked; ///< The logs, and whether a forecast was wanted.
};

} // namespace clustertune::gui
