#pragma once

#include "gui/session.h"
#include "topology/fleet/fleet.h"

#include <QPushButton>
#include <QTextBrowser>

namespace clustertune::gui {

/// Beside the Fleet page: what to compare, the job that gathers the files, and the members of the chosen group.
class FleetPanel : public QWidget {
    Q_OBJECT

public:
    FleetPanel(Session& session, QWidget* parent);

    void presentGroup(const FleetGroup& group, size_t fleetSize);
    void clearGroup();

signals:
    void comparisonWanted(const std::vector<std::string>& arguments);
    void openingWanted();

private:
    QTextBrowser* m_details;
    QPushButton* m_open;
};

} // namespace clustertune::gui
