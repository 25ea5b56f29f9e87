#pragma once

#include "gui/page.h"
#include "gui/session.h"
#include "gui/widgets/table_model.h"
#include "gui/widgets/table_view.h"
#include "gui/widgets/topology_view.h"
#include "topology/fleet/fleet.h"

#include <QLabel>

namespace clustertune::gui {

class FleetPanel;

/// Many nodes in groups of equal ones. The picture is that of the chosen group, with what differs lit up.
class FleetPage : public Page {
    Q_OBJECT

public:
    explicit FleetPage(Session& session);

    /// Files, folders of them, or built-in names.
    void compare(const std::vector<std::string>& arguments);
    Worker& worker() { return m_worker; }

    QWidget* settings() const override;
    std::string commandLine() const override;
    Findings findings() const override { return m_fleet ? m_fleet->findings : Findings(); }
    bool showsNode() const override { return false; }
    Selection& selection() override { return m_selection; }

signals:
    void nodeWanted(const std::string& argument);

private:
    void followProject();
    void presentFleet();
    const FleetGroup& chosenGroup() const;
    void presentGroup();
    void lightUpDifferences();

    Session& m_session;
    Selection m_selection;
    FleetPanel* m_panel;
    QLabel* m_invitation;
    QWidget* m_results;
    TopologyView* m_picture;
    TableModel* m_groups;
    TableView* m_groupTable;
    TableModel* m_differences;
    TableView* m_differenceTable;
    std::vector<std::string> m_arguments;     ///< Of what is shown.
    std::vector<std::string> m_projectsFleet; ///< As it was last seen.
    std::shared_ptr<const Fleet> m_fleet;
    Worker m_worker{this};
};

} // namespace clustertune::gui
