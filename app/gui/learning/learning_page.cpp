#include "gui/learning/learning_page.h"

#include "gui/language.h"
#include "gui/widgets/file_loading.h"
#include "gui/widgets/folder_export.h"
#include "gui/widgets/paragraph.h"
#include "gui/widgets/splitter.h"
#include "gui/widgets/table_view.h"
#include "learning/tables.h"
#include "project/defaults.h"

#include <QVBoxLayout>

namespace clustertune::gui {

LearningPage::LearningPage(Session& session)
    : Page(QStringLiteral("learning"), tr("Learning")),
      m_session(session),
      m_settings(new SettingsForm(session, this)),
      m_tabs(newTabs(
          {tr("Fit"), tr("Kernels"), tr("Errors"), tr("Coefficients"), tr("Coverage"), tr("Trust"), tr("Plan")})),
      m_planSummary(newParagraph()) {
    m_stack->addWidget(m_fits);
    m_stack->addWidget(makePlanView());
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addLayout(tabRow(m_tabs, {}));
    rows->addWidget(m_stack, 1);
    addSettings();

    connect(&session, &Session::evaluated, this, &LearningPage::present);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int tab) {
        m_stack->setCurrentIndex(showsPlan() ? 1 : 0);
        if (!showsPlan())
            m_fits->showView(static_cast<FitViews::View>(tab));
        present();
    });
    connect(m_fits, &FitViews::viewWanted, this,
            [this](FitViews::View view) { m_tabs->setCurrentIndex(static_cast<int>(view)); });
    connect(m_fits, &FitViews::leaveOutWanted, this, [this](const std::string& text) {
        m_session.change([&](Project& project) { appendIfNew(project.learning.leftOut, text); });
    });
}

QWidget* LearningPage::makePlanView() {
    auto* tables = new QWidget;
    splitAbove("kernels", tables, new TableView(m_kernels, tr("The kernels to build")),
               new TableView(m_times, tr("Kernel times so far")), 0.5);
    auto* view = new QWidget;
    auto* rows = new QVBoxLayout(view);
    rows->setContentsMargins({});
    rows->addWidget(m_planSummary);
    rows->addWidget(tables, 1);
    return view;
}

void LearningPage::addSettings() {
    SettingsForm& form = *m_settings;
    const auto addExport = [&](const QString& title,
                               const std::function<std::vector<OutputFile>(const Evaluation&)>& make) {
        connect(form.addButton(title), &QPushButton::clicked, this, [this, make] {
            askToWriteFolder(this, m_session, [make](const Evaluation& evaluation, const auto& /*folder*/) {
                return FolderContent{make(evaluation)};
            });
        });
    };
    connect(form.addButton(tr("Load runs…")), &QPushButton::clicked, this,
            [this] { askToAddFiles(this, m_session, tr("Load EAR's runs"), FileKind::Runs); });
    connect(form.addButton(tr("Load a folder of runs…")), &QPushButton::clicked, this,
            [this] { askToAddFiles(this, m_session, tr("Load EAR's runs"), FileKind::Runs, QFileDialog::Directory); });
    form.addText("runs", tr("Runs"), tr("a synthetic example"));
    form.addText("leave-out", tr("Left out"), tr("none"));
    form.addText("island", tr("Island"), QStringLiteral("0"));
    addExport(tr("Export the coefficients…"), [](const Evaluation& evaluation) {
        return coefficientFiles(evaluation.learning->study, evaluation.project.learning);
    });
    form.addText("hosts", tr("Hosts"), tr("such as node[01-64]"));
    form.addText("sample", tr("Sample"), tr("all hosts"));
    form.addText("p-states", tr("P-states"), QStringLiteral("1-6"));
    form.addText("repeat", tr("Repeats"), QStringLiteral("3"));
    form.addText("kernel", tr("Sizes"), tr("such as bt-mz=C:600"));
    addExport(tr("Export the jobs…"), [&catalogue = m_session.catalogue()](const Evaluation& evaluation) {
        return learningPlanOf(evaluation.project, *evaluation.node, catalogue).files;
    });
    form.beginFold(tr("Policies"));
    form.addText("penalty", tr("Penalty"), QStringLiteral("0.05"));
    form.addText("gain", tr("Gain"), QStringLiteral("0.7"));
    form.addText("default-ghz", tr("Default GHz"), tr("as EAR ships"));
    form.beginFold(tr("More"));
    form.addWords("ear-flags", tr("EAR's flags"), tr("The site's"), earFlagNames.words);
    form.addSwitch("mpirun", tr("Start with Intel's mpirun"));
    form.addSwitch("turbo", tr("Keep runs with turbo"));
    form.addSwitch("ordinary-runs", tr("Keep ordinary runs"));
    form.addSwitch("skip-incomplete", tr("Skip incomplete nodes"));
}

std::string LearningPage::commandLine() const {
    const bool checks = m_tabs->currentIndex() == static_cast<int>(FitViews::View::Coverage);
    const ProjectCommand ofRuns = checks ? ProjectCommand::LearnCheck : ProjectCommand::LearnFit;
    return m_session.evaluation()
               ? commandLineFor(m_session.evaluation()->project, showsPlan() ? ProjectCommand::LearnPlan : ofRuns)
               : std::string();
}

Findings LearningPage::findings() const {
    if (showsPlan() || !m_session.evaluation())
        return m_planFindings;
    return m_session.evaluation()->learning->check.findings;
}

void LearningPage::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    present();
}

void LearningPage::present() {
    const Evaluation* evaluation = m_session.evaluation();
    if (!evaluation || !isVisible())
        return;
    if (showsPlan())
        presentPlan(*evaluation);
    else
        m_fits->present(evaluation->learning, evaluation->project.learning);
    emit changed();
}

void LearningPage::presentPlan(const Evaluation& evaluation) {
    LearningPlan plan;
    const Message failure =
        attempt([&] { plan = learningPlanOf(evaluation.project, *evaluation.node, m_session.catalogue()); });
    m_planSummary->setText(toQt(failure.empty() ? plan.summary() : failure));
    m_kernels->setTable(kernelsTable(plan));
    m_times->setTable(timesTable(evaluation.runs->synthetic ? LearningCheck() : evaluation.learning->check, translate));
    m_planFindings = plan.findings;
}

} // namespace clustertune::gui
