#include "gui/collectives/collectives_page.h"

#include "collectives/tuning_table.h"
#include "gui/language.h"

#include <QVBoxLayout>

namespace clustertune::gui {

CollectivesPage::CollectivesPage(Session& session)
    : Page(session, QStringLiteral("collectives"), tr("Collectives"), ProjectCommand::Collectives),
      m_tabs(new QTabBar),
      m_results(new QWidget),
      m_plot(new PlotView),
      m_choices(new TableModel),
      m_table(new TableView(m_choices, tr("Tuning table"))),
      m_caveat(new QLabel),
      m_whyNone(new QLabel) {
    for (const Collective collective : collectiveNames.values())
        m_tabs->addTab(toQt(collectiveNames.of(collective)));
    m_tabs->setExpanding(false);
    m_tabs->setDocumentMode(true);
    splitAbove(m_results, m_plot, m_table);
    for (QLabel* label : {m_caveat, m_whyNone}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setMargin(6);
    }
    m_whyNone->setAlignment(Qt::AlignCenter);

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addWidget(m_tabs);
    rows->addWidget(m_results, 1);
    rows->addWidget(m_whyNone, 1);
    rows->addWidget(m_caveat);

    settings()->addText("env", tr("Environment variables"), tr("such as NCCL_ALGO=Ring"));
    settings()->addHint(tr("They enter the prediction and the job script."));
    connect(m_tabs, &QTabBar::currentChanged, this, &CollectivesPage::presentCollective);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CollectivesPage::markSelectedSize);
}

void CollectivesPage::present(const Evaluation& evaluation) {
    m_shown = evaluation.collectives;
    presentCollective();
}

void CollectivesPage::presentCollective() {
    if (!m_shown)
        return;
    const auto& plan = m_shown->plan;
    const auto collective = static_cast<Collective>(m_tabs->currentIndex());
    const Message whyNone = whyNoChoices(*m_shown, collective);
    m_whyNone->setText(toQt(whyNone));
    m_whyNone->setVisible(!whyNone.empty());
    m_results->setVisible(whyNone.empty());
    m_caveat->setVisible(whyNone.empty());
    m_tabs->setVisible(plan.has_value());
    m_plot->present(plan ? bandwidthPlot(*plan, collective) : Plot());
    m_choices->setTable(plan ? tuningTable(*plan, collective) : TextTable());
    m_caveat->setText(plan ? toQt(predictionCaveat(*plan)) : QString());
    markSelectedSize();
}

void CollectivesPage::markSelectedSize() {
    const std::vector<int> rows = m_table->selectedRowNumbers();
    m_plot->mark(rows.empty() ? std::nullopt : std::optional(tuningSizes().at(rows.front())));
}

} // namespace clustertune::gui
