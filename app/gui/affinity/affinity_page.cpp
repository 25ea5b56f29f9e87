#include "gui/affinity/affinity_page.h"

#include "affinity/layout_table.h"
#include "affinity/rank_maps.h"
#include "gui/language.h"
#include "gui/widgets/paragraph.h"
#include "gui/widgets/splitter.h"
#include "gui/widgets/table_model.h"
#include "gui/widgets/table_view.h"
#include "gui/widgets/topology_view.h"

#include <QMenu>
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
        splitAbove("ranks", this, m_picture, m_table);
        connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [this] { selectObjectsOfRows(); });
        connect(&selection, &Selection::changed, this, [this] { selectRowsOfObjects(); });
    }

    /// `edit` gets the rank, the part and its new text.
    void allowEditing(const std::function<void(LocalRank, RankPart, const std::string&)>& edit) {
        m_ranks->allowEditing([](int column) { return partInColumn(column).has_value(); },
                              [edit](const QModelIndex& cell, const QString& text) {
                                  edit(LocalRank(cell.row()), partInColumn(cell.column()).value(), text.toStdString());
                              });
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
    : ProjectPage(session, QStringLiteral("affinity"), tr("Affinity"), ProjectCommand::Affinity),
      m_remarks(newParagraph()),
      m_reset(new QPushButton(tr("Drop my edits"))) {
    auto* give = new QPushButton(tr("Give the selection to"));
    give->setMenu(new QMenu(give));
    give->setEnabled(false);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(0, 2, 4, 2);
    bar->setSpacing(6);
    bar->addWidget(m_remarks, 1);
    bar->addWidget(give);
    bar->addWidget(m_reset);
    rows()->addLayout(bar);
    addSettings();

    connect(&session.selection(), &Selection::changed, give,
            [this, give] { give->setEnabled(!selection().objects().empty()); });
    connect(give->menu(), &QMenu::aboutToShow, this, [this, give] { offerRanks(give->menu()); });
    connect(m_reset, &QPushButton::clicked, this, [&session] {
        session.change([](Project& project) {
            project.layout.maps.clear();
            project.layout.commCpus = {};
        });
    });
}

void AffinityPage::addSettings() {
    SettingsForm& form = *settings();
    form.addText("ranks-per-node", tr("Ranks"), tr("one for each GPU"));
    form.addChoice("policy", tr("Cores"),
                   {{tr("Spread over the package"), QStringLiteral("")},
                    {tr("Nearest to the GPU only"), toQt(policyNames.of(Policy::Nearest))}});
    form.addText("reserve-cpus", tr("Reserved"), tr("CPUs such as 0,8"));
    form.addSwitch("smt", tr("Use all hardware threads"));
    form.beginFold(tr("More"));
    form.addText("cores-per-rank", tr("Cores a rank"), tr("as many as fit"));
    form.addText("comm-cores", tr("Worker cores"), tr("for MLSL or oneCCL"));
    form.addText("gpus", tr("GPUs"), tr("all, or such as 0,1"));
    form.addText("gpus-per-rank", tr("GPUs a rank"), tr("as many as fit"));
    form.addWords("tile-order", tr("Tiles"), tr("Only if needed"), tileOrderNames.words);
    form.addChoice("rank-order", tr("Rank order"),
                   {{tr("By GPU"), QStringLiteral("")}, {tr("By CPU"), toQt(rankOrderNames.of(RankOrder::Cpu))}});
    form.addWords("core-kind", tr("Kind of core"), tr("All"), std::span(coreKindNames.words).subspan(1));
    form.addWords("mem-policy", tr("Memory"), tr("The usual policy"), memoryPolicyNames.words);
}

void AffinityPage::offerRanks(QMenu* menu) {
    menu->clear();
    const Evaluation shown = *session().evaluation();
    for (const LocalRank rank : shown.layout->ranks.indices())
        menu->addAction(tr("Rank %1").arg(rank.value()), this, [this, shown, rank] {
            session().change([&](Project& project) {
                project.layout = withObjects(project.layout, *shown.node, *shown.layout, rank, selection().objects());
            });
        });
}

Pane* AffinityPage::makePane(Selection& selection) {
    auto* pane = new AffinityPane(selection);
    if (&selection == &session().selection())
        pane->allowEditing([this](LocalRank rank, RankPart part, const std::string& entry) {
            const Evaluation& shown = *session().evaluation();
            session().change([&](Project& project) {
                project.layout = withEntry(project.layout, *shown.node, *shown.layout, rank, part, entry);
            });
        });
    return pane;
}

void AffinityPage::presentShared(const Evaluation& evaluation) {
    std::vector<Message> remarks = layoutRemarks(*evaluation.layout);
    remarks.push_back(msg("Double-click a cell to edit it."));
    m_remarks->setText(toQt(Message::joined(remarks, " ")));
    m_reset->setVisible(!evaluation.project.layout.maps.empty());
}

} // namespace clustertune::gui
