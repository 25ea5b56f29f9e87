#include "gui/affinity/affinity_page.h"

#include "affinity/layout_table.h"
#include "gui/language.h"
#include "gui/widgets/table_model.h"
#include "gui/widgets/table_view.h"
#include "gui/widgets/topology_view.h"

#include <QScopedValueRollback>

namespace clustertune::gui {
namespace {

/// The node coloured by rank, above the table of ranks. Selecting in either lights up the other.
class AffinityPane : public Pane {
public:
    explicit AffinityPane(Selection& selection)
        : m_selection(selection),
          m_picture(new TopologyView(selection)),
          m_ranks(new TableModel),
          m_table(new TableView(m_ranks, AffinityPage::tr("Ranks of each node"))) {
        splitAbove(this, m_picture, m_table);
        connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [this] { selectObjectsOfRows(); });
        connect(&selection, &Selection::changed, this, [this] { selectRowsOfObjects(); });
    }

    void present(const Evaluation& evaluation, const Evaluation* /*other*/) override {
        m_layout = evaluation.layout;
        m_picture->present(evaluation.node, rankOverlay(*m_layout));
        m_ranks->setTable(layoutTable(*evaluation.node, *m_layout));
        selectRowsOfObjects();
    }

private:
    void selectObjectsOfRows() {
        if (m_following)
            return;
        const QScopedValueRollback guard(m_following, true);
        std::vector<ObjectId> objects;
        for (const int row : m_table->selectedRowNumbers())
            append(objects, objectsOf(m_layout->ranks[LocalRank(row)]));
        m_selection.select(std::move(objects));
    }

    void selectRowsOfObjects() {
        if (m_following || !m_layout)
            return;
        const QScopedValueRollback guard(m_following, true);
        m_table->clearSelection();
        for (const LocalRank rank : ranksUsing(*m_layout, m_selection.objects()))
            m_table->selectionModel()->select(m_ranks->index(rank.value(), 0),
                                              QItemSelectionModel::Select | QItemSelectionModel::Rows);
    }

    Selection& m_selection;
    TopologyView* m_picture;
    TableModel* m_ranks;
    TableView* m_table;
    std::shared_ptr<const Layout> m_layout;
    bool m_following = false; ///< One selection is being made to match the other.
};

} // namespace

AffinityPage::AffinityPage(Session& session)
    : ProjectPage(session, QStringLiteral("affinity"), tr("Affinity"), ProjectCommand::Affinity) {
    settings()->addChoice("policy", tr("Cores"),
                          {{tr("Spread over the package"), QStringLiteral("")},
                           {tr("Nearest to the GPU only"), toQt(policyNames.of(Policy::Nearest))}});
    settings()->addText("reserve-cpus", tr("Reserved"), tr("CPUs such as 0,8"));
    settings()->addSwitch("smt", tr("Use all hardware threads"));
}

Pane* AffinityPage::makePane(Selection& selection) {
    return new AffinityPane(selection);
}

} // namespace clustertune::gui
