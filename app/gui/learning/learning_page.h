#pragma once

#include "gui/learning/fit_views.h"
#include "gui/page.h"
#include "gui/session.h"
#include "gui/widgets/settings_form.h"

namespace clustertune::gui {

/// EAR's learning phase. No what-if changes its runs, so it has a single pane.
class LearningPage : public Page {
    Q_OBJECT

public:
    explicit LearningPage(Session& session);

    QWidget* settings() const override { return m_settings; }
    std::string commandLine() const override;
    Findings findings() const override;
    Selection& selection() override { return m_session.selection(); }
    bool showsNode() const override { return false; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addSettings();
    QWidget* makePlanView();
    bool showsPlan() const { return m_tabs->currentIndex() == m_tabs->count() - 1; }
    void present();
    void presentPlan(const Evaluation& evaluation);

    Session& m_session;
    SettingsForm* m_settings;
    QTabBar* m_tabs;
    QStackedWidget* m_stack = new QStackedWidget;
    FitViews* m_fits = new FitViews;
    QLabel* m_planSummary;
    TableModel* m_kernels = new TableModel;
    TableModel* m_times = new TableModel;
    Findings m_planFindings;
};

} // namespace clustertune::gui
