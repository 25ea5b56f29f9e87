#include "gui/window/main_window.h"

#include "gui/affinity/affinity_page.h"
#include "gui/collectives/collectives_page.h"
#include "gui/hpl/hpl_page.h"
#include "gui/job/job_page.h"
#include "gui/language.h"
#include "gui/learning/learning_page.h"
#include "gui/node/node_page.h"
#include "gui/window/chip_bar.h"
#include "gui/window/inspector.h"
#include "gui/window/menus.h"
#include "gui/window/part_tree.h"
#include "gui/window/project_bar.h"
#include "gui/window/what_if_panel.h"
#include "project/file_kinds.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScrollArea>
#include <QSplitter>
#include <QStatusBar>
#include <QVBoxLayout>

namespace clustertune::gui {

MainWindow::MainWindow(Session& session)
    : m_session(session),
      m_banner(new Banner),
      m_pageList(new QListWidget),
      m_pageStack(new QStackedWidget),
      m_sidePanel(new QWidget),
      m_findings(new FindingsPanel),
      m_commandBar(new CommandBar),
      m_fleet(new FleetPage(session)) {
    auto* menus = new Menus(session, this);
    setAcceptDrops(true);
    addToolBar(new ProjectBar(session, menus->openAction(), menus->exportAction()));
    addToolBarBreak();
    addToolBar(new ChipBar(session));
    layOutCentre();
    addPanels(menus);
    addPage(new NodePage(session));
    addPage(new AffinityPage(session));
    addPage(new CollectivesPage(session));
    addPage(new JobPage(session, menus->exportAction()));
    addPage(new HplPage(session));
    addPage(new LearningPage(session));
    addPage(m_fleet);
    menus->addViewAndHelp(m_pages);
    connectMessages();

    connect(menus, &Menus::pageWanted, this, &MainWindow::showPage);
    connect(m_pageList, &QListWidget::currentRowChanged, this, &MainWindow::switchTo);
    connect(m_findings, &FindingsPanel::objectsChosen, this,
            [this](const std::vector<ObjectId>& objects) { currentPage()->selection().select(objects); });
    connect(m_fleet, &FleetPage::nodeWanted, this, [this](const std::string& argument) {
        m_session.open(argument);
        leaveFleet();
    });
    connect(&session, &Session::evaluated, this, [this] { setWindowTitle(toQt(m_session.evaluation()->node->name)); });
    m_pageList->setCurrentRow(0);
}

void MainWindow::connectMessages() {
    const auto showProgress = [this](const QString& stage) { statusBar()->showMessage(stage); };
    connect(&m_session, &Session::failed, m_banner, &Banner::showProblem);
    connect(&m_session, &Session::exported, m_banner, &Banner::showSuccess);
    connect(&m_session, &Session::progressed, statusBar(), showProgress);
    connect(&m_session, &Session::evaluated, m_banner, &QWidget::hide);
    const Worker* fleet = &m_fleet->worker();
    connect(fleet, &Worker::calculationFailed, m_banner, &Banner::showProblem);
    connect(fleet, &Worker::writingFailed, m_banner, &Banner::showProblem);
    connect(fleet, &Worker::wrote, m_banner, &Banner::showSuccess);
    connect(fleet, &Worker::progressed, statusBar(), showProgress);
    connect(m_fleet, &Page::changed, m_banner, &QWidget::hide);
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

void MainWindow::addPanels(const Menus* menus) {
    auto* tree = new PartTree(m_session);
    auto* details = new QSplitter(Qt::Vertical);
    details->addWidget(tree);
    details->addWidget(new Inspector(m_session));
    details->setSizes({4500, 5500}); // Only their ratio counts.
    m_nodeDetails = details;
    auto* rows = new QVBoxLayout(m_sidePanel);
    rows->setContentsMargins({});
    rows->addWidget(details, 1);
    rows->addStretch();
    auto* scrolled = new QScrollArea;
    scrolled->setWidget(m_sidePanel);
    scrolled->setWidgetResizable(true);
    scrolled->setFrameShape(QFrame::NoFrame);
    scrolled->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scrolled->setMinimumWidth(18 * fontMetrics().height());
    auto* side = new QDockWidget(tr("Settings and details"));
    side->setWidget(scrolled);
    m_whatIf = new WhatIfPanel(m_session);

    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    addDockWidget(Qt::RightDockWidgetArea, side);
    addDockWidget(Qt::BottomDockWidgetArea, m_whatIf);
    addDockWidget(Qt::BottomDockWidgetArea, m_findings);
    const int lineHeight = fontMetrics().height();
    resizeDocks({side}, {21 * lineHeight}, Qt::Horizontal);
    resizeDocks({m_findings}, {9 * lineHeight}, Qt::Vertical);
    connect(menus, &Menus::searchWanted, this, [this, side, tree] {
        if (!currentPage()->showsNode())
            m_pageList->setCurrentRow(0);
        side->show();
        tree->focusSearch();
    });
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
    connect(page, &Page::changed, this, [this, page] {
        if (page == currentPage())
            surroundCurrentPage();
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

void MainWindow::leaveFleet() {
    if (currentPage() == m_fleet)
        m_pageList->setCurrentRow(0);
}

void MainWindow::switchTo(int position) {
    if (position < 0)
        return;
    m_pageStack->setCurrentIndex(position);
    for (const Page* page : m_pages)
        page->settings()->setVisible(page == currentPage());
    m_nodeDetails->setVisible(currentPage()->showsNode());
    surroundCurrentPage();
}

void MainWindow::surroundCurrentPage() {
    m_commandBar->present(currentPage()->commandLine());
    m_findings->present(currentPage()->findings());
    const bool whatIf = currentPage() != m_fleet && m_session.evaluation() && m_session.evaluation()->before;
    const bool appears = whatIf && m_whatIf->isHidden();
    m_whatIf->setVisible(whatIf);
    if (appears) {
        resizeDocks({m_whatIf, m_findings}, {width() / 2, width() / 2}, Qt::Horizontal);
        resizeDocks({m_whatIf}, {std::max(m_findings->height(), 14 * fontMetrics().height())}, Qt::Vertical);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QMimeData* dragged = event->mimeData();
    if (dragged->hasUrls() ? std::ranges::all_of(dragged->urls(), &QUrl::isLocalFile) : dragged->hasText())
        event->acceptProposedAction();
}

bool MainWindow::addData(const std::vector<std::string>& paths) {
    const std::vector<FileKind> kinds = mapped(paths, [](const std::string& path) { return kindOfFile(path); });
    if (paths.empty() || contains(kinds, FileKind::Node))
        return false;
    m_session.change([&](Project& project) {
        for (size_t position = 0; position < paths.size(); ++position)
            addFile(project, paths[position], kinds[position]);
    });
    constexpr std::array pages{"node", "job", "collectives", "hpl", "learning"};
    showPage(QString::fromLatin1(pages[static_cast<size_t>(kinds.front())]));
    return true;
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    event->acceptProposedAction();
    if (addData(mapped(urls, [](const QUrl& url) { return toPath(url.toLocalFile()).string(); })))
        return;
    if (urls.size() > 1 || (urls.size() == 1 && QFileInfo(urls.front().toLocalFile()).isDir())) {
        m_fleet->compare(mapped(urls, [](const QUrl& url) { return toPath(url.toLocalFile()).string(); }));
        showPage(m_fleet->objectName());
        return;
    }
    if (urls.isEmpty())
        m_session.openText(event->mimeData()->text().toStdString());
    else
        m_session.openFile(toPath(urls.front().toLocalFile()));
    leaveFleet();
}

} // namespace clustertune::gui
