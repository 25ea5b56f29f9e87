#include "gui/affinity/affinity_page.h"

#include "affinity/layout_table.h"
#include "gui/language.h"

#include <QScopedValueRollback>

namespace clustertune::gui {

AffinityPage::AffinityPage(Session& session)
    : Page(session, QStringLiteral("affinity"), tr("Affinity"), ProjectCommand::Affinity),
      m_picture(new TopologyView(session.selection())),
      m_ranks(new TableModel),
      m_table(new TableView(m_ranks, tr("Ranks of each node"))) {
    splitAbove(this, m_picture, m_table);
    settings()->addChoice("policy", tr("Cores"),
                          {{tr("Spread over the package"), QStringLiteral("")},
                           {tr("Nearest to the GPU only"), toQt(policyNames.of(Policy::Nearest))}});
    settings()->addText("reserve-cpus", tr("Reserved"), tr("CPUs such as 0,8"));
    settings()->addSwitch("smt", tr("Use all hardware threads"));
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &AffinityPage::selectObjectsOfRows);
    connect(&session.selection(), &Selection::changed, this, &AffinityPage::selectRowsOfObjects);
}

void AffinityPage::present(const Evaluation& evaluation) {
    m_layout = evaluation.layout;
    m_picture->present(evaluation.node, rankOverlay(*m_layout));
    m_ranks->setTable(layoutTable(*evaluation.node, *m_layout));
    selectRowsOfObjects();
}

void AffinityPage::selectObjectsOfRows() {
    if (m_following)
        return;
    const QScopedValueRollback guard(m_following, true);
    std::vector<ObjectId> objects;
    for (const int row : m_table->selectedRowNumbers())
        append(objects, objectsOf(m_layout->ranks[LocalRank(row)]));
    session().selection().select(std::move(objects));
}

void AffinityPage::selectRowsOfObjects() {
    if (m_following || !m_layout)
        return;
    const QScopedValueRollback guard(m_following, true);
    m_table->clearSelection();
    for (const LocalRank rank : ranksUsing(*m_layout, session().selection().objects()))
        m_table->selectionModel()->select(m_ranks->index(rank.value(), 0),
                                          QItemSelectionModel::Select | QItemSelectionModel::Rows);
}

} // namespace clustertune::gui
