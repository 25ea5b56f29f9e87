#include "gui/fleet/fleet_panel.h"

#include "gui/language.h"
#include "gui/widgets/file_choice.h"

#include <QLabel>
#include <QLineEdit>
#include <QVBoxLayout>

namespace clustertune::gui {

FleetPanel::FleetPanel(QWidget* parent)
    : QWidget(parent), m_details(new QTextBrowser), m_open(new QPushButton(tr("Open a node of this group"))) {
    auto* folder = new QPushButton(tr("Compare a folder…"));
    auto* files = new QPushButton(tr("Compare files…"));
    auto* hosts = new QLineEdit;
    auto* hostsLabel = new QLabel(tr("No files yet? Gather them from these &hosts:"));
    auto* collect = new QPushButton(tr("Write the Slurm job…"));
    hostsLabel->setBuddy(hosts);
    hostsLabel->setWordWrap(true);
    hosts->setObjectName(QStringLiteral("hosts"));
    hosts->setPlaceholderText(tr("such as gpu[001-064]"));
    collect->setEnabled(false);
    m_open->setEnabled(false);
    m_details->setAccessibleName(tr("Details of the group"));
    m_details->setAcceptDrops(false); // The window takes them.

    auto* column = new QVBoxLayout(this);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{folder, files, hostsLabel, hosts, collect, m_details, m_open})
        column->addWidget(widget);
    column->insertSpacing(5, 12);
    column->insertSpacing(2, 12);

    const auto compare = [this](const QString& title, QFileDialog::FileMode mode) {
        connect(askForFiles(this, title, mode), &QFileDialog::filesSelected, this, [this](const QStringList& paths) {
            emit comparisonWanted(mapped(paths, [](const QString& path) { return toPath(path).string(); }));
        });
    };
    connect(folder, &QPushButton::clicked, this,
            [compare] { compare(tr("Compare the nodes in a folder"), QFileDialog::Directory); });
    connect(files, &QPushButton::clicked, this,
            [compare] { compare(tr("Compare nodes"), QFileDialog::ExistingFiles); });
    connect(hosts, &QLineEdit::textChanged, collect,
            [collect](const QString& text) { collect->setEnabled(!text.isEmpty()); });
    connect(collect, &QPushButton::clicked, this, [this, hosts] {
        connect(askForFiles(this, tr("Write the job to a folder"), QFileDialog::Directory), &QFileDialog::fileSelected,
                this, [this, hosts](const QString& path) { emit collectJobWanted(hosts->text(), path); });
    });
    connect(m_open, &QPushButton::clicked, this, &FleetPanel::openingWanted);
}

void FleetPanel::presentGroup(const FleetGroup& group, size_t fleetSize) {
    std::vector<Property> properties{{msg("Names"), Message::verbatim(group.memberList())}};
    append(properties, summaryOf(*group.node));
    m_details->setHtml(propertiesHtml(
        msg("{count} of {all} nodes").with("count", group.members.size()).with("all", fleetSize), properties));
    m_open->setEnabled(true);
}

} // namespace clustertune::gui
