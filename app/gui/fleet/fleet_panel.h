#pragma once

#include "topology/fleet/fleet.h"

#include <QPushButton>
#include <QTextBrowser>

namespace clustertune::gui {

/// Beside the Fleet page: what to compare, the job that gathers the files, and the members of the chosen group.
class FleetPanel : public QWidget {
    Q_OBJECT

public:
    explicit FleetPanel(QWidget* parent);

    void presentGroup(const FleetGroup& group, size_t fleetSize);

signals:
    void comparisonWanted(const std::vector<std::string>& arguments);
    void collectJobWanted(const QString& hosts, const QString& folder);
    void openingWanted();

private:
    QTextBrowser* m_details;
    QPushButton* m_open;
};

} // namespace clustertune::gui
