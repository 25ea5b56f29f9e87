#include "gui/fleet/fleet_panel.h"

#include "base/host_list.h"
#include "gui/language.h"
#include "gui/widgets/file_choice.h"
#include "gui/widgets/folder_export.h"
#include "gui/widgets/settings_form.h"
#include "launch/collect_job.h"
#include "project/defaults.h"

#include <QVBoxLayout>

namespace clustertune::gui {

FleetPanel::FleetPanel(Session& session, QWidget* parent)
    : QWidget(parent), m_details(new QTextBrowser), m_open(new QPushButton(tr("Open a node of this group"))) {
    auto* form = new SettingsForm(session, this);
    form->layout()->setContentsMargins({});
    const QPushButton* folder = form->addButton(tr("Compare a folder…"));
    const QPushButton* files = form->addButton(tr("Compare files…"));
    form->addHint(tr("No files yet? A job gathers them:"));
    form->addText("gather", tr("Hosts"), tr("such as gpu[001-064]"));
    const QPushButton* collect = form->addButton(tr("Write the Slurm job…"));
    m_open->setEnabled(false);
    m_details->setAccessibleName(tr("Details of the group"));
    m_details->setAcceptDrops(false); // The window takes them.

    auto* column = new QVBoxLayout(this);
    column->addWidget(form);
    column->addWidget(m_details, 1);
    column->addWidget(m_open);

    const auto compare = [this](const QString& title, QFileDialog::FileMode mode) {
        connect(askForFiles(this, title, mode), &QFileDialog::filesSelected, this, [this](const QStringList& paths) {
            emit comparisonWanted(mapped(paths, [](const QString& path) { return toPath(path).string(); }));
        });
    };
    connect(folder, &QPushButton::clicked, this,
            [compare] { compare(tr("Compare the nodes in a folder"), QFileDialog::Directory); });
    connect(files, &QPushButton::clicked, this,
            [compare] { compare(tr("Compare nodes"), QFileDialog::ExistingFiles); });
    connect(collect, &QPushButton::clicked, this, [this, &session] {
        askToWriteFolder(
            this, session, [&catalogue = session.catalogue()](const Evaluation& evaluation, const auto& /*folder*/) {
                const Project& project = evaluation.project;
                return FolderContent{collectFiles(readHosts(project.fleetHosts), siteOf(project, catalogue), catalogue),
                                     msg("Submit collect.sbatch on the cluster, then drop its reports folder here.")};
            });
    });
    connect(m_open, &QPushButton::clicked, this, &FleetPanel::openingWanted);
}

void FleetPanel::clearGroup() {
    m_details->clear();
    m_open->setEnabled(false);
}

void FleetPanel::presentGroup(const FleetGroup& group, size_t fleetSize) {
    std::vector<Property> properties{{msg("Names"), Message::verbatim(group.memberList())}};
    append(properties, summaryOf(*group.node));
    m_details->setHtml(propertiesHtml(
        msg("{count} of {all} nodes").with("count", group.members.size()).with("all", fleetSize), properties));
    m_open->setEnabled(true);
}

} // namespace clustertune::gui
