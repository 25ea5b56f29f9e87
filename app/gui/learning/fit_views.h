#pragma once

#include "gui/widgets/grid_view.h"
#include "gui/widgets/plot_view.h"
#include "gui/widgets/table_model.h"
#include "picture/learning_plots.h"
#include "project/evaluation.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace clustertune::gui {

/// The plots and grids of the fits, below the choice of node and frequencies and above the run that was clicked.
class FitViews : public QWidget {
    Q_OBJECT

public:
    enum class View : std::uint8_t { Predictions, Kernels, Errors, Coefficients, Coverage, Trust };

    FitViews();

    void present(std::shared_ptr<const LearningResult> result, const LearningOptions& options);
    void showView(View view);

signals:
    void viewWanted(clustertune::gui::FitViews::View view);
    void leaveOutWanted(const std::string& text);

private:
    QLayout* makeChoices();
    void makeViews();
    void connectGrids();
    PlotView* addPlot(QWidget* view, int row, int column);
    void presentPlot(PlotView* view, LearningPlot plot);
    void listFrequencies();
    void refresh();
    void refreshView(size_t node);
    void pick(const std::optional<LearningPlot::Pick>& chosen);

    std::shared_ptr<const LearningResult> m_result;
    LearningOptions m_options;
    std::map<const PlotView*, std::vector<LearningPlot::Pick>> m_picks;
    std::string m_leaveOut;

    QComboBox* m_node = new QComboBox;
    QComboBox* m_from = new QComboBox;
    QComboBox* m_to = new QComboBox;
    QCheckBox* m_training = new QCheckBox;
    QStackedWidget* m_views = new QStackedWidget;
    std::vector<PlotView*> m_predictions;
    std::vector<PlotView*> m_kernels;
    std::vector<PlotView*> m_coefficients;
    std::array<GridView*, 2> m_errors{};
    GridView* m_kernelCoverage = nullptr;
    GridView* m_nodeCoverage = nullptr;
    TableModel* m_accuracy = new TableModel;
    TableModel* m_policies = new TableModel;
    QLabel* m_caption;
    QPushButton* m_leaveOutButton = new QPushButton;
};

} // namespace clustertune::gui
