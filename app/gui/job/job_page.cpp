#include "gui/job/job_page.h"

#include "gui/job/audit_view.h"
#include "gui/language.h"
#include "gui/widgets/file_loading.h"
#include "gui/widgets/file_view.h"
#include "project/bundle.h"

#include <QApplication>
#include <QClipboard>
#include <QPushButton>
#include <QStackedLayout>

namespace clustertune::gui {
namespace {

bool showsAudit(const QTabBar* tabs) {
    return tabs->count() > 1 && tabs->currentIndex() == tabs->count() - 1;
}

QString contentOf(const std::vector<OutputFile>& files, const QTabBar* tabs) {
    const QString name = tabs->tabText(tabs->currentIndex());
    const OutputFile* file = findFirst(files, [&](const OutputFile& one) { return toQt(one.name) == name; });
    return file ? toQt(file->content) : QString();
}

class JobPane : public Pane {
public:
    JobPane(Session& session, Selection& selection, const QTabBar* tabs)
        : m_tabs(tabs),
          m_text(new FileView),
          m_audit(new AuditView(session, selection)),
          m_stack(new QStackedLayout(this)) {
        m_stack->addWidget(m_text);
        m_stack->addWidget(m_audit);
        connect(tabs, &QTabBar::currentChanged, this, [this] {
            if (isVisibleTo(window()))
                presentFile();
        });
    }

    void present(const Evaluation& evaluation, const Evaluation* other) override {
        m_files = jobFiles(evaluation);
        m_otherFiles = other ? jobFiles(*other) : m_files;
        m_shown = evaluation;
        presentFile();
    }

private:
    void presentFile() {
        m_stack->setCurrentIndex(showsAudit(m_tabs) ? 1 : 0);
        if (showsAudit(m_tabs))
            m_audit->present(m_shown);
        else
            m_text->present(contentOf(m_files, m_tabs), contentOf(m_otherFiles, m_tabs));
    }

    const QTabBar* m_tabs;
    FileView* m_text;
    AuditView* m_audit;
    QStackedLayout* m_stack;
    Evaluation m_shown;
    std::vector<OutputFile> m_files;
    std::vector<OutputFile> m_otherFiles;
};

} // namespace

JobPage::JobPage(Session& session, QAction* exportAction)
    : ProjectPage(session, QStringLiteral("job"), tr("Job"), ProjectCommand::Tune), m_tabs(newTabs()) {
    auto* copy = new QPushButton(tr("Copy file"));
    auto* exportAll = new QPushButton(tr("Export all files…"));
    rows()->insertLayout(0, tabRow(m_tabs, {copy, exportAll}));
    addSettings();

    connect(copy, &QPushButton::clicked, this,
            [this] { QApplication::clipboard()->setText(contentOf(m_files, m_tabs)); });
    connect(m_tabs, &QTabBar::currentChanged, this, &Page::changed);
    connect(this, &Page::changed, copy, [this, copy] { copy->setEnabled(!showsAudit(m_tabs)); });
    connect(exportAll, &QPushButton::clicked, exportAction, &QAction::trigger);
}

void JobPage::addSettings() {
    SettingsForm& form = *settings();
    form.followTyping(true);
    form.addText("command", tr("Program and arguments"), tr("such as ./app --steps 100"));
    form.addWords("scheduler", tr("Scheduler"), tr("The site's"), schedulerNames.words);
    form.addWords("launcher", tr("Launcher"), tr("The usual one"), launcherNames.words);
    form.addText("time", tr("Time limit"), tr("such as 30m or 2h"));
    form.addText("account", tr("Account"), tr("the site's"));
    form.addText("partition", tr("Partition"), tr("the site's"));
    form.addSwitch("all-gpus-visible", tr("Every rank sees all GPUs"));
    form.addSwitch("probe", tr("Run a probe of the binding"));

    form.beginFold(tr("More"));
    form.addText("job-name", tr("Name"), tr("the program's"));
    form.followTyping(false);
    form.addText("hosts", tr("Hosts"), tr("such as gpu[01-04]"));
    form.addText("site", tr("Site profile"), tr("path of the file"));
    const auto presets = toVector(session().catalogue().launch().presets | std::views::keys);
    form.addWords("preset", tr("Preset"), tr("None"), std::vector<std::string_view>(presets.begin(), presets.end()));
    form.addWords("openmp", tr("OpenMP"), tr("The usual form"), openMpFormNames.words);
    form.addWords("nic-library", tr("NICs for"), tr("The fabric's library"), nicLibraryNames.words);
    form.addSwitch("bind-in-wrapper", tr("Bind in the wrapper"));
    form.addSwitch("shared", tr("Only part of a node"));

    form.beginFold(tr("Container"));
    form.addText("container", tr("Image"), tr("such as app.sif"));
    form.addWords("container-runtime", tr("Runtime"), tr("As the image needs"), containerRuntimeNames.words);
    form.addText("mount", tr("Mounts"), tr("such as /data:/data"));
    form.beginFold(tr("Audit"));
    form.addText("audit", tr("Scripts"), tr("your own"));
    form.addText("slurm-version", tr("Slurm"), tr("such as 23.02"));
    connect(form.addButton(tr("Load scripts…")), &QPushButton::clicked, this,
            [this] { askToAddFiles(this, session(), tr("Load a job script and its wrappers"), FileKind::Script); });
}

std::string JobPage::commandLine() const {
    const Evaluation* evaluation = session().evaluation();
    return showsAudit(m_tabs) && evaluation->audit ? commandLineFor(evaluation->project, ProjectCommand::Audit)
                                                   : ProjectPage::commandLine();
}

Findings JobPage::findings() const {
    const Evaluation* evaluation = session().evaluation();
    return showsAudit(m_tabs) && evaluation->audit ? evaluation->audit->asWritten.findings : ProjectPage::findings();
}

Pane* JobPage::makePane(Selection& selection) {
    return new JobPane(session(), selection, m_tabs);
}

void JobPage::presentShared(const Evaluation& evaluation) {
    m_files = jobFiles(evaluation);
    std::vector<std::string> names = mapped(m_files, &OutputFile::name);
    for (const OutputFile& file : evaluation.before ? jobFiles(*evaluation.before) : m_files)
        appendIfNew(names, file.name);
    names.push_back(tr("Audit").toStdString());
    const auto& scripts = evaluation.project.auditedScripts;
    const bool toAudit = (std::exchange(m_audited, scripts) != scripts && !scripts.empty()) || showsAudit(m_tabs);
    const QSignalBlocker quiet(m_tabs);
    while (m_tabs->count() > std::ssize(names))
        m_tabs->removeTab(m_tabs->count() - 1);
    while (m_tabs->count() < std::ssize(names))
        m_tabs->addTab({});
    for (int tab = 0; const std::string& name : names)
        m_tabs->setTabText(tab++, toQt(name));
    if (toAudit)
        m_tabs->setCurrentIndex(m_tabs->count() - 1);
    else if (showsAudit(m_tabs))
        m_tabs->setCurrentIndex(0);
}

} // namespace clustertune::gui
