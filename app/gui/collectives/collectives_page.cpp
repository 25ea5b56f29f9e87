#include "gui/collectives/collectives_page.h"

#include "collectives/tuning_table.h"
#include "gui/collectives/plot_view.h"
#include "gui/language.h"
#include "gui/widgets/table_model.h"
#include "gui/widgets/table_view.h"

namespace clustertune::gui {
namespace {

QLabel* newParagraph() {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMargin(6);
    return label;
}

Plot plotOf(const CollectivesResult* result, Collective collective) {
    return result && result->plan ? bandwidthPlot(*result->plan, collective) : Plot();
}

/// One collective's predicted bandwidth against size, above its tuning table.
class CollectivesPane : public Pane {
public:
    explicit CollectivesPane(const QTabBar* tabs)
        : m_tabs(tabs),
          m_results(new QWidget),
          m_plot(new PlotView),
          m_choices(new TableModel),
          m_table(new TableView(m_choices, CollectivesPage::tr("Tuning table"))),
          m_whyNone(newParagraph()) {
        splitAbove(m_results, m_plot, m_table);
        m_whyNone->setAlignment(Qt::AlignCenter);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(m_results);
        column->addWidget(m_whyNone);
        connect(tabs, &QTabBar::currentChanged, this, [this] { presentCollective(); });
        connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [this] { markSelectedSize(); });
    }

    void present(const Evaluation& evaluation, const Evaluation* other) override {
        m_shown = evaluation.collectives;
        m_other = other ? other->collectives : nullptr;
        presentCollective();
    }

private:
    void presentCollective() {
        const auto collective = static_cast<Collective>(m_tabs->currentIndex());
        const Message whyNone = whyNoChoices(*m_shown, collective);
        m_whyNone->setText(toQt(whyNone));
        m_whyNone->setVisible(!whyNone.empty());
        m_results->setVisible(whyNone.empty());
        m_plot->present(plotOf(m_shown.get(), collective), plotOf(m_other.get(), collective).peak());
        m_choices->setTable(m_shown->plan ? tuningTable(*m_shown->plan, collective) : TextTable());
        markSelectedSize();
    }

    void markSelectedSize() {
        const std::vector<int> rows = m_table->selectedRowNumbers();
        m_plot->mark(rows.empty() ? std::nullopt : std::optional(tuningSizes().at(rows.front())));
    }

    const QTabBar* m_tabs;
    QWidget* m_results;
    PlotView* m_plot;
    TableModel* m_choices;
    TableView* m_table;
    QLabel* m_whyNone;
    std::shared_ptr<const CollectivesResult> m_shown;
    std::shared_ptr<const CollectivesResult> m_other;
};

} // namespace

CollectivesPage::CollectivesPage(Session& session)
    : ProjectPage(session, QStringLiteral("collectives"), tr("Collectives"), ProjectCommand::Collectives),
      m_tabs(new QTabBar),
      m_caveat(newParagraph()) {
    for (const Collective collective : collectiveNames.values())
        m_tabs->addTab(toQt(collectiveNames.of(collective)));
    m_tabs->setExpanding(false);
    m_tabs->setDocumentMode(true);
    rows()->insertWidget(0, m_tabs);
    rows()->addWidget(m_caveat);
    settings()->addText("env", tr("Environment variables"), tr("such as NCCL_ALGO=Ring"));
    settings()->addHint(tr("They enter the prediction and the job script."));
}

Pane* CollectivesPage::makePane(Selection& /*selection*/) {
    return new CollectivesPane(m_tabs);
}

void CollectivesPage::presentShared(const Evaluation& evaluation) {
    const bool onlyBefore = evaluation.before && !evaluation.collectives->plan;
    const auto& plan = (onlyBefore ? *evaluation.before : evaluation).collectives->plan;
    m_tabs->setVisible(plan.has_value());
    m_caveat->setVisible(plan.has_value());
    m_caveat->setText(plan ? toQt(predictionCaveat(*plan)) : QString());
}

} // namespace clustertune::gui
