#include "gui/collectives/channels_view.h"

#include "collectives/explanation.h"
#include "collectives/tuning_table.h"
#include "gui/language.h"
#include "gui/page.h"
#include "gui/widgets/paragraph.h"
#include "gui/widgets/splitter.h"
#include "gui/widgets/table_view.h"

#include <QGridLayout>

namespace clustertune::gui {

ChannelsView::ChannelsView(Source source, Session& session, Selection& selection)
    : m_source(source),
      m_find(new QPushButton(tr("Find the best rings that the links allow"))),
      m_results(new QWidget),
      m_graph(new QComboBox),
      m_channel(new QSpinBox),
      m_remark(newParagraph()),
      m_picture(new TopologyView(selection)),
      m_figures(new TableModel),
      m_loads(new TableModel) {
    m_graph->setAccessibleName(tr("Graph"));
    m_graph->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_channel->setAccessibleName(tr("Channel"));
    m_channel->setPrefix(tr("Channel") + u' ');
    m_channel->setSpecialValueText(tr("All channels"));
    m_channel->setRange(-1, -1);
    m_channel->setWrapping(true);
    auto* above = new QWidget;
    auto* grid = new QGridLayout(above);
    grid->setContentsMargins({});
    grid->addWidget(m_graph, 0, 0);
    grid->addWidget(m_channel, 0, 1);
    grid->addWidget(m_remark, 0, 2);
    grid->addWidget(m_picture, 1, 0, 1, 3);
    grid->setColumnStretch(2, 1);
    grid->setRowStretch(1, 1);
    auto* loads = new TableView(m_loads, tr("The load of each link"));
    auto* tables =
        new Splitter("channel-tables", Qt::Horizontal, loads, new TableView(m_figures, tr("What the channels carry")));
    splitAbove("channels", m_results, above, tables, 0.76);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_find, 0, Qt::AlignCenter);
    column->addWidget(m_results);

    connect(m_find, &QPushButton::clicked, this, [&session] { session.change("best", QStringLiteral("true")); });
    connect(m_graph, &QComboBox::activated, this, &ChannelsView::presentGraph);
    connect(m_channel, &QSpinBox::valueChanged, this, &ChannelsView::presentChannels);
    connect(loads, &QTableView::clicked, this, [this, &selection](const QModelIndex& cell) {
        std::vector ends{m_shownLoads.at(cell.row()).from};
        appendIfNew(ends, m_shownLoads.at(cell.row()).to);
        selection.select(ends);
    });
}

void ChannelsView::present(const CollectivesSubject& subject) {
    m_shown = subject.evaluation;
    const BestRings* best = m_shown.bestRings();
    const QString chosen = m_graph->currentText();
    m_graph->clear();
    m_graphs.clear();
    if (m_source == Source::Library) {
        for (const auto& [kind, graph] : subject.plan().graphs) {
            if (graph.count() > 0) {
                m_graph->addItem(toQt(graphKindNames.of(kind)));
                m_graphs.push_back(graph);
            }
        }
        m_figures->setTable(graphsTable(subject.plan()));
    } else if (best) {
        m_graph->addItem(tr("At one speed"));
        m_graphs.push_back(best->equal);
        m_figures->setTable(bestTable(subject.plan(), *best, translate));
    }
    m_find->setVisible(m_graphs.empty());
    m_results->setVisible(!m_graphs.empty());
    m_graph->setCurrentIndex(std::max(0, m_graph->findText(chosen)));
    if (!m_graphs.empty())
        presentGraph();
}

void ChannelsView::presentGraph() {
    const CollectivePlan& plan = m_shown.collectives->plan.value();
    const ChannelGraph& graph = m_graphs.at(m_graph->currentIndex());
    const Message origin = m_source == Source::Best ? bestCaveat(*m_shown.bestRings()) : graphsSource(plan);
    m_remark->setText(toQt(Message::joined({origin, whatLimits(plan, *m_shown.node, graph)}, " ")));
    const QSignalBlocker quiet(m_channel);
    m_channel->setMaximum(graph.count() - 1);
    presentChannels();
}

void ChannelsView::presentChannels() {
    ChannelGraph graph = m_graphs.at(m_graph->currentIndex());
    if (m_channel->value() >= 0)
        graph.channels = {graph.channels.at(m_channel->value())};
    const Overlay overlay = channelOverlay(m_shown.collectives->plan.value(), graph);
    m_shownLoads = overlay.loads;
    m_picture->present(m_shown.node, overlay);
    m_loads->setTable(loadsTable(*m_shown.node, m_shownLoads, translate));
}

} // namespace clustertune::gui
