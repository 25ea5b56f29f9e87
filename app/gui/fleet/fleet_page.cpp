#include "gui/fleet/fleet_page.h"

#include "base/quoting.h"
#include "gui/fleet/fleet_panel.h"
#include "gui/language.h"
#include "gui/widgets/splitter.h"

#include <QVBoxLayout>

namespace clustertune::gui {

FleetPage::FleetPage(Session& session)
    : Page(QStringLiteral("fleet"), tr("Fleet")),
      m_session(session),
      m_panel(new FleetPanel(session, this)),
      m_invitation(new QLabel(tr(
          "Drop a folder or several topology files here.\n\nEqual nodes are grouped, and the odd ones are named with what differs."))),
      m_results(new QWidget),
      m_picture(new TopologyView(m_selection)),
      m_groups(new TableModel),
      m_groupTable(new TableView(m_groups, tr("Groups of equal nodes"))),
      m_differences(new TableModel),
      m_differenceTable(new TableView(m_differences, tr("Differences of the chosen group"))) {
    m_invitation->setAlignment(Qt::AlignCenter);
    m_invitation->setWordWrap(true);
    m_groupTable->setSelectionMode(QAbstractItemView::SingleSelection);
    m_groupTable->wrapLastColumn();
    m_differenceTable->wrapAllColumns();
    auto* tables = new Splitter("fleet-tables", Qt::Horizontal, m_groupTable, m_differenceTable);
    splitAbove("fleet", m_results, m_picture, tables);
    m_results->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_invitation);
    column->addWidget(m_results);

    connect(m_panel, &FleetPanel::comparisonWanted, this, &FleetPage::compare);
    connect(&session, &Session::evaluated, this, &FleetPage::followProject);
    connect(m_panel, &FleetPanel::openingWanted, this,
            [this] { emit nodeWanted(chosenGroup().members.front().argument); });
    connect(m_groupTable->selectionModel(), &QItemSelectionModel::selectionChanged, this, &FleetPage::presentGroup);
    connect(m_differenceTable->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &FleetPage::lightUpDifferences);
}

QWidget* FleetPage::settings() const {
    return m_panel;
}

std::string FleetPage::commandLine() const {
    return "clustertune diff " + (m_arguments.empty() ? "FOLDER" : shellWords(m_arguments));
}

void FleetPage::compare(const std::vector<std::string>& arguments) {
    m_worker.calculate([this, arguments](const std::stop_token& stop, const Worker::Progress& progress) {
        const auto onProgress = [&](size_t done, size_t all) {
            progress(msg("Reading node {done} of {all}").with("done", done + 1).with("all", all));
        };
        const auto fleet =
            std::make_shared<const Fleet>(compareFleet(arguments, m_session.catalogue(), {{}, stop, onProgress}));
        return [this, arguments, fleet] {
            m_groupTable->clearSelection();
            m_arguments = arguments;
            m_fleet = fleet;
            presentFleet();
            if (m_session.project().fleet != arguments)
                m_session.change([&](Project& project) { project.fleet = arguments; });
        };
    });
}

void FleetPage::followProject() {
    const std::vector<std::string>& wanted = m_session.evaluation()->project.fleet;
    if (std::exchange(m_projectsFleet, wanted) == wanted || wanted == m_arguments)
        return;
    // Until the new comparison is ready, and if it fails, the old one must not pass for it.
    m_groupTable->clearSelection();
    m_arguments.clear();
    m_fleet.reset();
    m_results->hide();
    m_invitation->show();
    m_panel->clearGroup();
    emit changed();
    if (!wanted.empty())
        compare(wanted);
}

void FleetPage::presentFleet() {
    m_invitation->hide();
    m_results->show();
    m_groups->setTable(fleetTable(*m_fleet, translate));
    m_groupTable->selectRow(m_fleet->groups.size() > 1 ? 1 : 0);
    emit changed();
}

const FleetGroup& FleetPage::chosenGroup() const {
    const std::vector<int> rows = m_groupTable->selectedRowNumbers();
    return m_fleet->groups.at(rows.empty() ? 0 : rows.front());
}

void FleetPage::presentGroup() {
    const FleetGroup& group = chosenGroup();
    m_selection.select({});
    m_picture->present(group.node, {});
    m_differences->setTable({});
    m_differences->setTable(differenceTable(group.differences, msg("First group"), msg("This group"), translate));
    m_panel->presentGroup(group, m_fleet->size());
    lightUpDifferences();
}

void FleetPage::lightUpDifferences() {
    const std::vector<int> rows = m_differenceTable->selectedRowNumbers();
    std::vector<ObjectId> objects;
    for (int row = 0; const Difference& difference : chosenGroup().differences)
        if (rows.empty() || contains(rows, row++))
            append(objects, difference.objects);
    m_selection.select(std::move(objects));
}

} // namespace clustertune::gui
