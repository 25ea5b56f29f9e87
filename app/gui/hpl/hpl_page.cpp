#include "gui/hpl/hpl_page.h"

#include "gui/hpl/hpl_pane.h"
#include "gui/language.h"
#include "gui/widgets/file_choice.h"
#include "gui/widgets/file_loading.h"
#include "gui/widgets/folder_export.h"
#include "project/bundle.h"

namespace clustertune::gui {

HplPage::HplPage(Session& session)
    : ProjectPage(session, QStringLiteral("hpl"), tr("HPL"), ProjectCommand::HplPlan),
      m_tabs(newTabs(HplPane::viewTitles())) {
    auto* save = new QPushButton(tr("Save HPL.dat…"));
    auto* exportJob = new QPushButton(tr("Export the job…"));
    rows()->insertLayout(0, tabRow(m_tabs, {save, exportJob}));
    addSettings();
    connect(save, &QPushButton::clicked, this, &HplPage::askToSaveInput);
    connect(exportJob, &QPushButton::clicked, this, &HplPage::askToExportJob);
}

void HplPage::addSettings() {
    SettingsForm& form = *settings();
    form.addWords("build", tr("Build"), tr("As the node needs"), hplBuildNames.words);
    form.addText("fill", tr("Memory share"), tr("such as 80%"));
    form.addText("time-budget", tr("Time budget"), tr("such as 20m"));
    form.addSwitch("smoke", tr("A short smoke test"));
    form.addSwitch("sweep", tr("Sweep over NB and grids"));
    form.addText("results", tr("Results"), tr("logs of earlier runs"));
    connect(form.addButton(tr("Load results…")), &QPushButton::clicked, this,
            [this] { askToAddFiles(this, session(), tr("Load HPL's logs"), FileKind::HplLog); });

    form.beginFold(tr("By hand"));
    form.addText("size", QStringLiteral("N"), tr("order of the matrix"));
    form.addText("nb", QStringLiteral("NB"), tr("block size"));
    form.addText("grid", QStringLiteral("P x Q"), tr("such as 4x2"));
    form.addText("peak", tr("Peak"), tr("Gflop/s of one node"));
    form.addText("repeats", tr("Repeats"), QStringLiteral("1"));
    form.addSwitch("hpcc", tr("For HPC Challenge"));

    form.beginFold(tr("The job"));
    form.addHint(tr("It takes its scheduler, hosts and container from the Job page."));
    form.addText("node-counts", tr("Node counts"), tr("such as 1,2,4,8"));
    form.addWords("hpl-sh", tr("hpl.sh flags"), tr("As the image needs"), hplShFlagNames.words);
    form.addSwitch("acceptance", tr("Single-node runs on each host"));
}

Findings HplPage::findings() const {
    return session().evaluation() ? session().evaluation()->hplFindings() : Findings();
}

Pane* HplPage::makePane(Selection& /*selection*/) {
    return new HplPane(session(), m_tabs);
}

void HplPage::askToSaveInput() {
    emit session().finishEditing();
    connect(askForFiles(this, tr("Save HPL.dat"), QFileDialog::AnyFile,
                        {tr("HPL's input (*.dat)"), tr("HPC Challenge's input (*.txt)")}),
            &QFileDialog::fileSelected, this, [this](const QString& file) {
                session().write([path = toPath(file)](const Evaluation& evaluation) {
                    writeHplInput(evaluation, path, Replacing::Anything);
                    return msg("Wrote {file}.").with("file", path.string());
                });
            });
}

void HplPage::askToExportJob() {
    askToWriteFolder(this, session(),
                     [&catalogue = session().catalogue()](Evaluation evaluation, const auto& /*folder*/) {
                         // The Job page's program is the user's own, not HPL.
                         evaluation.project.job.command.clear();
                         return FolderContent{hplJobOf(evaluation, catalogue).files};
                     });
}

} // namespace clustertune::gui
