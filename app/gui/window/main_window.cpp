#include "gui/window/main_window.h"

#include "gui/affinity/affinity_page.h"
#include "gui/collectives/collectives_page.h"
#include "gui/hpl/hpl_page.h"
#include "gui/job/job_page.h"
#include "gui/language.h"
#include "gui/learning/learning_page.h"
#include "gui/node/node_page.h"
#include "gui/welcome/welcome_page.h"
#include "gui/window/chip_bar.h"
#include "gui/window/field_keys.h"
#include "gui/window/help_menu.h"
#include "gui/window/inspector.h"
#include "gui/window/menus.h"
#include "gui/window/part_tree.h"
#include "gui/window/progress_strip.h"
#include "gui/window/project_bar.h"
#include "gui/window/view_menu.h"
#include "gui/window/what_if_panel.h"

#include <QDropEvent>
#include <QScreen>
#include <QScrollArea>
#include <QVBoxLayout>

namespace clustertune::gui {

MainWindow::MainWindow(Workspace& workspace)
    : m_workspace(workspace),
      m_session(workspace.session),
      m_dialogs(new FileDialogs(workspace, this)),
      m_opener(new Opener(workspace, *m_dialogs, this)),
      m_banner(new Banner),
      m_pageList(new QListWidget),
      m_pageStack(new QStackedWidget),
      m_sidePanel(new QWidget),
      m_findings(new FindingsPanel),
      m_commandBar(new CommandBar),
      m_fleet(new FleetPage(m_session)),
      m_splitters(new SplitterShares(this)) {
    Session& session = m_session;
    auto* menus = new Menus(workspace, m_dialogs, m_opener, this);
    setAcceptDrops(true);
    setAnimated(false); // Each frame of a moving panel would draw the page again.
    addToolBar(new ProjectBar(session, menus->openAction(), menus->exportAction()));
    addToolBarBreak();
    addToolBar(new ChipBar(session));
    layOutCentre();
    addPanels(menus);
    addPage(new WelcomePage(workspace, m_opener));
    addPage(new NodePage(session));
    addPage(new AffinityPage(session));
    addPage(new CollectivesPage(session));
    addPage(new JobPage(session, menus->exportAction()));
    addPage(new HplPage(session));
    addPage(new LearningPage(session));
    addPage(m_fleet);
    addViewMenu(this, m_pages, workspace.preferences);
    addHelpMenu(this);
    leaveToWindow(this);

    connectMessages();
    connectOpening();
    connect(m_pageList, &QListWidget::currentRowChanged, this, &MainWindow::switchTo);
    connect(m_findings, &FindingsPanel::objectsChosen, this,
            [this](const std::vector<ObjectId>& objects) { currentPage()->selection().select(objects); });
    connect(m_findings, &FindingsPanel::objectsWanted, this, [this] {
        if (std::ranges::none_of(currentPage()->findChildren<TopologyView*>(), &QWidget::isVisible))
            showPage(QStringLiteral("node"));
    });
    connect(&workspace.document, &Document::changed, this, &MainWindow::updateTitle);

    const Preferences::WindowLayout remembered = workspace.preferences.layout();
    if (!restoreGeometry(remembered.geometry))
        resize(usualSize.boundedTo(screen()->availableSize() * 0.95));
    if (!restoreState(remembered.panels))
        sizePanels();
    m_splitters->setAll(remembered.splitters);
    m_pageList->setCurrentRow(0);
}

void MainWindow::connectMessages() {
    connect(&m_session, &Session::failed, m_banner, &Banner::showProblem);
    connect(&m_session.worker(), &Worker::wrote, m_banner, &Banner::showSuccess);
    connect(&m_session, &Session::evaluated, m_banner, &QWidget::hide);
    connect(&m_fleet->worker(), &Worker::calculationFailed, m_banner, &Banner::showProblem);
    connect(m_fleet, &Page::changed, m_banner, &QWidget::hide);
}

void MainWindow::connectOpening() {
    const auto leave = [this](const Page* page) {
        if (currentPage() == page)
            showPage(QStringLiteral("node"));
    };
    connect(m_opener, &Opener::pageWanted, this, &MainWindow::showPage);
    connect(m_opener, &Opener::openingNode, this, [this, leave] { leave(m_fleet); });
    connect(m_opener, &Opener::comparisonWanted, this, [this](const std::vector<std::string>& arguments) {
        m_fleet->compare(arguments);
        showPage(m_fleet->objectName());
    });
    connect(m_fleet, &FleetPage::nodeWanted, this, [this](const std::string& argument) { m_opener->open({argument}); });
    // Queued, so that the page never shows the node before.
    connect(&m_session, &Session::opened, this, [this, leave](const Session::Opened& what) {
        if (what.kind != Session::Opened::Kind::NewProject)
            QMetaObject::invokeMethod(this, [this, leave] { leave(m_pages.front()); }, Qt::QueuedConnection);
    });
}

void MainWindow::updateTitle() {
    if (!m_session.evaluation())
        return;
    const Document& document = m_workspace.document;
    QString title = toQt(m_session.evaluation()->node->name);
    if (!document.file().empty())
        title = QStringLiteral("%1 (%2)").arg(fromPath(document.file().filename()), title);
    setWindowTitle(title.replace(QStringLiteral("[*]"), QStringLiteral("[*][*]")) + QStringLiteral(" [*]"));
    setWindowModified(document.isModified());
}

void MainWindow::layOutCentre() {
    m_pageList->setObjectName(QStringLiteral("pages"));
    m_pageList->setAccessibleName(tr("Pages"));
    m_pageList->setFrameShape(QFrame::NoFrame);
    m_pageList->viewport()->setBackgroundRole(QPalette::Window);
    m_pageList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* centre = new QWidget;
    auto* grid = new QGridLayout(centre);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(m_pageList, 0, 0, 5, 1);
    grid->addWidget(m_banner, 0, 1);
    grid->addWidget(m_pageStack, 1, 1);
    grid->addWidget(new ProgressStrip(m_session.worker()), 2, 1);
    grid->addWidget(new ProgressStrip(m_fleet->worker()), 3, 1);
    grid->addWidget(m_commandBar, 4, 1);
    grid->setRowStretch(1, 1);
    setCentralWidget(centre);
}

void MainWindow::addPanels(const Menus* menus) {
    auto* tree = new PartTree(m_session);
    auto* details = new Splitter("details", Qt::Vertical, tree, new Inspector(m_session), 0.45);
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
    scrolled->setFocusPolicy(Qt::NoFocus);
    m_side = new QDockWidget(tr("Settings and details"));
    m_side->setObjectName(QStringLiteral("side"));
    m_side->setWidget(scrolled);
    m_whatIf = new WhatIfPanel(m_session);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    placePanels();

    connect(menus, &Menus::searchWanted, this, [this, tree] {
        if (!currentPage()->showsNode())
            showPage(QStringLiteral("node"));
        m_side->show();
        tree->focusSearch();
    });
}

void MainWindow::placePanels() {
    addDockWidget(Qt::RightDockWidgetArea, m_side);
    addDockWidget(Qt::BottomDockWidgetArea, m_whatIf);
    addDockWidget(Qt::BottomDockWidgetArea, m_findings);
}

void MainWindow::sizePanels() {
    resizeDocks({m_side}, {21 * fontMetrics().height()}, Qt::Horizontal);
    resizeDocks({m_findings}, {9 * fontMetrics().height()}, Qt::Vertical);
}

void MainWindow::setPanelsAway(bool away) {
    for (QDockWidget* panel : std::exchange(m_panelsAway, {}))
        panel->show();
    for (QDockWidget* panel : std::initializer_list<QDockWidget*>{m_side, m_findings}) {
        if (away && panel->isVisibleTo(this)) {
            m_panelsAway.push_back(panel);
            panel->hide();
        }
    }
    m_commandBar->setVisible(!away);
}

void MainWindow::rememberLayout() {
    setPanelsAway(false);
    m_workspace.preferences.setLayout({saveGeometry(), saveState(), m_splitters->all()});
}

void MainWindow::restoreDefaultLayout() {
    for (QDockWidget* panel : findChildren<QDockWidget*>()) {
        panel->setFloating(false);
        panel->show();
    }
    m_whatIf->hide();
    m_splitters->setAll({});
    placePanels();
    sizePanels();
    switchTo(m_pageStack->currentIndex());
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

void MainWindow::showTab(int position) {
    if (auto* tabs = currentPage()->findChild<QTabBar*>())
        tabs->setCurrentIndex(position);
}

void MainWindow::switchTo(int position) {
    if (position < 0)
        return;
    setPanelsAway(position == 0);
    m_pageStack->setCurrentIndex(position);
    for (const Page* page : m_pages)
        page->settings()->setVisible(page == currentPage());
    m_nodeDetails->setVisible(currentPage()->showsNode());
    surroundCurrentPage();
}

void MainWindow::surroundCurrentPage() {
    m_commandBar->present(currentPage()->commandLine());
    m_findings->present(currentPage()->findings());
    const bool whatIf =
        qobject_cast<ProjectPage*>(currentPage()) && m_session.evaluation() && m_session.evaluation()->before;
    if (!whatIf || !m_whatIf->isHidden()) {
        m_whatIf->setVisible(whatIf);
        return;
    }
    layout()->activate();
    const int tall = std::max(m_findings->isVisible() ? m_findings->height() : 0,
                              std::min(height() * 2 / 9, 14 * fontMetrics().height()));
    m_whatIf->show();
    resizeDocks({m_whatIf, m_findings}, {width() / 2, width() / 2}, Qt::Horizontal);
    resizeDocks({m_whatIf, m_findings}, {tall, tall}, Qt::Vertical);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    emit m_session.finishEditing();
    if (m_mayClose || !m_workspace.document.isModified()) {
        rememberLayout();
        return;
    }
    event->ignore();
    m_dialogs->askAboutUnsavedWork([this] {
        m_mayClose = true;
        close();
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (Opener::canOpen(*event->mimeData()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    m_opener->openData(*event->mimeData());
}

} // namespace clustertune::gui
