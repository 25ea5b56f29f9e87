#include "gui/learning/fit_views.h"

#include "gui/language.h"
#include "gui/page.h"
#include "gui/widgets/paragraph.h"
#include "gui/widgets/splitter.h"
#include "gui/widgets/table_view.h"
#include "learning/tables.h"

#include <QGridLayout>

namespace clustertune::gui {
namespace {

constexpr std::array quantities{Quantity::Time, Quantity::Power, Quantity::Energy};

QWidget* newGridOfViews() {
    auto* view = new QWidget;
    auto* grid = new QGridLayout(view);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    return view;
}

std::optional<Khz> chosenKhz(const QComboBox* list) {
    return list->currentIndex() > 0 ? std::optional<Khz>(list->currentData().toLongLong()) : std::nullopt;
}

/// The entry that was chosen stays so, if it is still there.
void refill(QComboBox* list, const std::function<void()>& fill) {
    const QSignalBlocker quiet(list);
    const QString chosen = list->currentText();
    list->clear();
    fill();
    list->setCurrentIndex(std::max(0, list->findText(chosen)));
}

Message hintFor(FitViews::View view) {
    using enum FitViews::View;
    switch (view) {
    case Predictions:
        return msg("Each point is one kernel, predicted from one frequency to another. Click a point to name it.");
    case Kernels:
        return msg(
            "Points are measured runs, and lines are what the fit predicts from one frequency. Click a point to name it.");
    case Errors: return msg("Click a cell to open its fit.");
    case Coefficients: return Message::verbatim("power' = A power + B TPI + C;   CPI' = D CPI + E TPI + F");
    case Coverage: return msg("Click a node's row to see its runs. Of many nodes, those with gaps come first.");
    case Trust: break;
    }
    return msg(
        "The errors are those of all nodes. EAR's training error flatters, since it is taken on the fit's own data.");
}

} // namespace

FitViews::FitViews() : m_caption(newParagraph()) {
    makeViews();
    connectGrids();
    m_leaveOutButton->setText(tr("Leave it out"));
    auto* below = new QHBoxLayout;
    below->setContentsMargins(0, 0, 4, 0);
    below->addWidget(m_caption, 1);
    below->addWidget(m_leaveOutButton);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addLayout(makeChoices());
    rows->addWidget(m_views, 1);
    rows->addLayout(below);
    connect(m_leaveOutButton, &QPushButton::clicked, this, [this] { emit leaveOutWanted(m_leaveOut); });
}

QLayout* FitViews::makeChoices() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 3, 6, 3);
    row->setSpacing(6);
    for (const auto& [list, title] : {std::pair{m_node, tr("Node")}, {m_from, tr("From")}, {m_to, tr("To")}}) {
        list->setAccessibleName(title);
        list->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        row->addWidget(new QLabel(title));
        row->addWidget(list);
        connect(list, &QComboBox::currentIndexChanged, this, &FitViews::refresh);
    }
    m_training->setText(tr("On the fit's own data"));
    m_training->setToolTip(tr("As EAR judges its fit. Otherwise each kernel is predicted by a fit without it."));
    connect(m_training, &QCheckBox::toggled, this, &FitViews::refresh);
    row->addWidget(m_training, 1);
    return row;
}

PlotView* FitViews::addPlot(QWidget* view, int row, int column) {
    auto* plot = new PlotView;
    plot->setMinimumHeight(120);
    qobject_cast<QGridLayout*>(view->layout())->addWidget(plot, row, column);
    connect(plot, &PlotView::picked, this, [this, plot](size_t item) { pick(m_picks.at(plot).at(item)); });
    return plot;
}

void FitViews::makeViews() {
    const auto addView = [this] { return m_views->widget(m_views->addWidget(newGridOfViews())); };
    QWidget* view = addView();
    for (int position = 0; position < 4; ++position)
        m_predictions.push_back(addPlot(view, position / 2, position % 2));
    qobject_cast<QGridLayout*>(view->layout())->setRowStretch(0, 1);
    qobject_cast<QGridLayout*>(view->layout())->setRowStretch(1, 1);
    view = addView();
    for (int position = 0; position < 3; ++position)
        m_kernels.push_back(addPlot(view, 0, position));

    const auto addGrids = [&](const QString& left, const QString& right) {
        const std::array grids{new GridView(left), new GridView(right)};
        auto* layout = qobject_cast<QGridLayout*>(addView()->layout());
        layout->addWidget(grids[0], 0, 0);
        layout->addWidget(grids[1], 0, 1);
        return grids;
    };
    m_errors = addGrids(tr("Errors in time"), tr("Errors in power"));
    view = addView();
    for (int position = 0; position < 6; ++position)
        m_coefficients.push_back(addPlot(view, position / 3, position % 3));
    const auto coverage = addGrids(tr("Runs by node"), tr("Runs by kernel"));
    m_nodeCoverage = coverage[0];
    m_kernelCoverage = coverage[1];

    view = m_views->widget(m_views->addWidget(new QWidget));
    splitAbove("models", view, new TableView(m_accuracy, tr("Errors of the models")),
               new TableView(m_policies, tr("What the policies would pick")), 0.36);
}

void FitViews::connectGrids() {
    for (const GridView* grid : m_errors)
        connect(grid, &GridView::cellChosen, this, [this](size_t row, size_t column) {
            if (row == column)
                return;
            m_from->setCurrentIndex(static_cast<int>(row) + 1);
            m_to->setCurrentIndex(static_cast<int>(column) + 1);
            emit viewWanted(View::Predictions);
        });
    connect(m_nodeCoverage, &GridView::cellChosen, this,
            [this](size_t row) { m_node->setCurrentText(toQt(m_nodeCoverage->grid().rows[row])); });
}

void FitViews::present(std::shared_ptr<const LearningResult> result, const LearningOptions& options) {
    if (result == m_result)
        return;
    m_result = std::move(result);
    m_options = options;
    refill(m_node, [this] {
        for (const NodeFit& node : m_result->study.nodes)
            m_node->addItem(toQt(node.name), toQt(node.name));
    });
    refresh();
}

void FitViews::showView(View view) {
    m_views->setCurrentIndex(static_cast<int>(view));
    refresh();
}

void FitViews::listFrequencies() {
    for (QComboBox* list : {m_from, m_to})
        refill(list, [&] {
            list->addItem(tr("Any"));
            for (const Khz khz : m_result->study.nodes[m_node->currentIndex()].frequencies())
                list->addItem(toQt(formatGhz(khz) + " GHz"), QVariant::fromValue(static_cast<qlonglong>(khz)));
        });
}

void FitViews::refresh() {
    const auto view = static_cast<View>(m_views->currentIndex());
    const bool hasNodes = m_result && !m_result->study.nodes.empty();
    m_views->setEnabled(hasNodes);
    m_from->setEnabled(view == View::Predictions || view == View::Kernels || view == View::Coefficients);
    m_to->setEnabled(view == View::Predictions);
    m_training->setEnabled(view == View::Predictions || view == View::Errors);
    pick({});
    m_views->currentWidget()->setVisible(hasNodes);
    if (!hasNodes)
        return;
    listFrequencies();
    refreshView(m_node->currentIndex());
    if (const Message& why = m_result->study.nodes[m_node->currentIndex()].whyUnfitted; !why.empty())
        m_caption->setText(toQt(why));
}

void FitViews::presentPlot(PlotView* view, LearningPlot plot) {
    m_picks[view] = std::move(plot.picks);
    view->present(std::move(plot.plot));
}

void FitViews::refreshView(size_t node) {
    const LearningStudy& study = m_result->study;
    const PairChoice choice{chosenKhz(m_from), chosenKhz(m_to), m_training->isChecked()};
    switch (static_cast<View>(m_views->currentIndex())) {
    case View::Predictions:
        for (size_t position = 0; position < m_predictions.size(); ++position)
            presentPlot(m_predictions[position],
                        predictionPlot(study, node, quantities[position % 2], choice, position >= 2));
        break;
    case View::Kernels:
        for (size_t position = 0; position < m_kernels.size(); ++position)
            presentPlot(m_kernels[position], frequencyPlot(study, node, quantities[position], choice.from));
        break;
    case View::Errors:
        for (size_t position = 0; position < m_errors.size(); ++position)
            m_errors[position]->present(errorGrid(study.nodes[node], quantities[position], choice.training));
        break;
    case View::Coefficients:
        for (size_t letter = 0; letter < m_coefficients.size(); ++letter)
            m_coefficients[letter]->present(coefficientPlot(study, node, letter, choice.from));
        break;
    case View::Coverage:
        m_nodeCoverage->present(nodeCoverageGrid(study, m_result->check.coverage));
        m_kernelCoverage->present(kernelCoverageGrid(study, m_result->check.coverage, node));
        break;
    case View::Trust:
        m_accuracy->setTable(accuracyTable(study.accuracy, translate));
        m_policies->setTable(policyTable(study, study.nodes[node], m_options));
        break;
    }
}

void FitViews::pick(const std::optional<LearningPlot::Pick>& chosen) {
    m_leaveOut = chosen ? chosen->leaveOut : "";
    m_leaveOutButton->setVisible(chosen.has_value());
    m_caption->setText(toQt(chosen ? chosen->name : hintFor(static_cast<View>(m_views->currentIndex()))));
}

} // namespace clustertune::gui
