#include "gui/welcome/welcome_page.h"

#include "gui/welcome/node_gallery.h"
#include "gui/widgets/paragraph.h"

#include <QFileInfo>
#include <QFontDatabase>
#include <QPushButton>
#include <QVBoxLayout>

namespace clustertune::gui {
namespace {

QLabel* newHeading(const QString& text, double scale) {
    auto* heading = new QLabel(text);
    QFont font = heading->font();
    font.setBold(true);
    font.setPointSizeF(scale * font.pointSizeF());
    heading->setFont(font);
    return heading;
}

} // namespace

WelcomePage::WelcomePage(Workspace& workspace, Opener* opener)
    : Page(QStringLiteral("welcome"), tr("Start")), m_workspace(workspace) {
    auto* gallery = new NodeGallery(workspace.session.catalogue());
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(24, 18, 6, 0);
    grid->setHorizontalSpacing(28);
    grid->setVerticalSpacing(8);
    grid->addWidget(makeOwnFiles(opener), 0, 0, 2, 1);
    grid->addWidget(newHeading(tr("Or try a built-in node"), 1.15), 0, 1);
    grid->addWidget(gallery, 1, 1);
    grid->setColumnStretch(1, 1);

    connect(gallery, &NodeGallery::chosen, opener, [opener](const std::string& name) { opener->open({name}); });
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(m_recent, signal, opener,
                [opener](const QModelIndex& row) { opener->openFiles({row.data(Qt::UserRole).toString()}); });
    connect(&workspace.preferences, &Preferences::recentFilesChanged, this, &WelcomePage::listRecentFiles);
    listRecentFiles();
}

QWidget* WelcomePage::makeOwnFiles(Opener* opener) {
    auto* open = new QPushButton(tr("Open a file…"));
    auto* live = new QPushButton(tr("Examine this machine"));
    QLabel* advice = newParagraph();
    advice->setMargin(0);
    advice->setText(tr(
        "Drop or paste a topology, a project, a job script or a log anywhere in this window. To get the topology of a node, run there:"));
    QLabel* command = newParagraph();
    command->setMargin(0);
    command->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    command->setText(QStringLiteral("lstopo --of xml > node.xml"));
    m_recent->setAccessibleName(tr("Recent files"));
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setSpacing(2);

    auto* side = new QWidget;
    side->setFixedWidth(20 * fontMetrics().height());
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(0, 0, 0, 18);
    column->setSpacing(8);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{newHeading(QStringLiteral("ClusterTune"), 2), advice, command, open, live,
                                         newHeading(m_recent->accessibleName(), 1.15), m_recent})
        column->addWidget(widget);
    column->insertSpacing(5, 14);
    connect(open, &QPushButton::clicked, opener, &Opener::askToOpen);
    connect(live, &QPushButton::clicked, opener, [opener] { opener->open({"live"}); });
    return side;
}

void WelcomePage::listRecentFiles() {
    m_recent->clear();
    for (const QString& path : m_workspace.preferences.recentFiles()) {
        auto* item = new QListWidgetItem(QFileInfo(path).fileName() + u'\n' + QFileInfo(path).path(), m_recent);
        item->setData(Qt::UserRole, path);
        item->setToolTip(QStringLiteral("<p>%1</p>").arg(path.toHtmlEscaped()));
    }
    m_recent->setEnabled(m_recent->count() > 0);
    if (!m_recent->isEnabled())
        m_recent->addItem(tr("None yet"));
}

} // namespace clustertune::gui
