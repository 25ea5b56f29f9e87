#include "gui/window/main_window.h"

#include "base/version.h"
#include "gui/affinity/affinity_page.h"
#include "gui/collectives/collectives_page.h"
#include "gui/job/job_page.h"
#include "gui/language.h"
#include "gui/node/node_page.h"
#include "gui/window/file_dialogs.h"
#include "gui/window/findings_panel.h"
#include "gui/window/inspector.h"
#include "gui/window/project_bar.h"

#include <QDropEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QStatusBar>
#include <QVBoxLayout>

namespace clustertune::gui {
namespace {

QString droppedFile(const QDropEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow(Session& session)
    : m_session(session),
      m_banner(new Banner),
      m_pageList(new QListWidget),
      m_pageStack(new QStackedWidget),
      m_sidePanel(new QWidget),
      m_commandBar(new CommandBar(session)) {
    auto* dialogs = new FileDialogs(session, this);
    auto* openAction = new QAction(tr("&Open…"), this);
    openAction->setShortcut(QKeySequence::Open);
    auto* exportAction = new QAction(tr("&Export…"), this);
    exportAction->setShortcut(Qt::CTRL | Qt::Key_E);
    exportAction->setEnabled(false);
    connect(openAction, &QAction::triggered, dialogs, &FileDialogs::askToOpen);
    connect(exportAction, &QAction::triggered, dialogs, &FileDialogs::askToExport);

    setAcceptDrops(true);
    addToolBar(new ProjectBar(session, openAction, exportAction));
    layOutCentre();
    addPanels();
    addPage(new NodePage(session));
    addPage(new AffinityPage(session));
    addPage(new CollectivesPage(session));
    addPage(new JobPage(session, exportAction));
    addMenus(openAction, exportAction);

    connect(m_pageList, &QListWidget::currentRowChanged, this, &MainWindow::switchTo);
    connect(&session, &Session::failed, m_banner, &Banner::showProblem);
    connect(&session, &Session::exported, m_banner, &Banner::showSuccess);
    connect(&session, &Session::progressed, statusBar(),
            [this](const QString& stage) { statusBar()->showMessage(stage); });
    connect(&session, &Session::evaluated, this, [this, exportAction] {
        m_banner->hide();
        exportAction->setEnabled(true);
        setWindowTitle(toQt(m_session.evaluation()->node->name));
    });
    m_pageList->setCurrentRow(0);
}

void MainWindow::layOutCentre() {
    m_pageList->setAccessibleName(tr("Pages"));
    m_pageList->setFrameShape(QFrame::NoFrame);
    m_pageList->viewport()->setBackgroundRole(QPalette::Window);
    m_pageList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* centre = new QWidget;
    auto* grid = new QGridLayout(centre);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(m_pageList, 0, 0, 3, 1);
    grid->addWidget(m_banner, 0, 1);
    grid->addWidget(m_pageStack, 1, 1);
    grid->addWidget(m_commandBar, 2, 1);
    grid->setRowStretch(1, 1);
    setCentralWidget(centre);
}

void MainWindow::addPanels() {
    auto* rows = new QVBoxLayout(m_sidePanel);
    rows->setContentsMargins({});
    rows->addWidget(new Inspector(m_session), 1);
    auto* side = new QDockWidget(tr("Settings and details"));
    side->setWidget(m_sidePanel);
    auto* findings = new FindingsPanel(m_session);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    addDockWidget(Qt::RightDockWidgetArea, side);
    addDockWidget(Qt::BottomDockWidgetArea, findings);
    const int lineHeight = fontMetrics().height();
    resizeDocks({side}, {20 * lineHeight}, Qt::Horizontal);
    resizeDocks({findings}, {9 * lineHeight}, Qt::Vertical);
}

void MainWindow::addPage(Page* page) {
    m_pages.push_back(page);
    m_pageStack->addWidget(page);
    qobject_cast<QVBoxLayout*>(m_sidePanel->layout())->insertWidget(0, page->settings());
    auto* item = new QListWidgetItem(page->windowTitle(), m_pageList);
    item->setTextAlignment(Qt::AlignCenter);
    const int lineHeight = fontMetrics().height();
    item->setSizeHint({fontMetrics().horizontalAdvance(item->text()) + 2 * lineHeight, 5 * lineHeight / 2});
    m_pageList->setFixedWidth(m_pageList->sizeHintForColumn(0));
}

void MainWindow::addMenus(QAction* openAction, QAction* exportAction) {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addActions({openAction, exportAction});
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int position = 0; const Page* page : m_pages)
        view->addAction(page->windowTitle(), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + position++), this,
                        [this, page] { showPage(page->objectName()); });
    view->addSeparator();
    for (const QDockWidget* dock : findChildren<QDockWidget*>())
        view->addAction(dock->toggleViewAction());

    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About ClusterTune"), this, [this] {
        QMessageBox::about(
            this, tr("About ClusterTune"),
            tr("ClusterTune %1 turns one node topology file into a tuned job.\n\nIt is free software under the GNU General Public License, version 3 or later.")
                .arg(toQt(version())));
    });
}

QStringList MainWindow::pageNames() const {
    QStringList names;
    for (const Page* page : m_pages)
        names.append(page->objectName());
    return names;
}

void MainWindow::showPage(const QString& name) {
    m_pageList->setCurrentRow(static_cast<int>(pageNames().indexOf(name)));
}

void MainWindow::switchTo(int position) {
    if (position < 0)
        return;
    const Page* current = m_pages[position];
    m_pageStack->setCurrentIndex(position);
    m_commandBar->setCommand(current->command());
    for (const Page* page : m_pages)
        page->settings()->setVisible(page == current);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    m_session.openFile(toPath(droppedFile(event)));
    event->acceptProposedAction();
}

} // namespace clustertune::gui
