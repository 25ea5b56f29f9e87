#include "gui/window/menus.h"

#include "base/version.h"
#include "gui/language.h"
#include "gui/widgets/picture_view.h"
#include "gui/widgets/theme.h"
#include "gui/window/file_dialogs.h"
#include "topology/what_if/offers.h"

#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>

namespace clustertune::gui {
namespace {

std::string clipboardText() {
    return QApplication::clipboard()->text().toStdString();
}

QString menuText(const Message& message) {
    return toQt(message).replace(u'&', QStringLiteral("&&"));
}

} // namespace

Menus::Menus(Session& session, QMainWindow* window) : QObject(window), m_session(session), m_window(window) {
    addFileMenu();
    addEditMenu();
    connect(&session.selection(), &Selection::menuWanted, this, [this](std::optional<ObjectId> object, QPoint place) {
        auto* menu = new QMenu(m_window);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addSection(tr("What if"));
        fillWithWhatIfs(menu, object);
        menu->popup(place);
    });
}

QAction* Menus::needingNode(QAction* action) {
    action->setEnabled(false);
    connect(&m_session, &Session::evaluated, action, [action] { action->setEnabled(true); });
    return action;
}

void Menus::addFileMenu() {
    auto* dialogs = new FileDialogs(m_session, m_window);
    QMenu* file = m_window->menuBar()->addMenu(tr("&File"));
    m_open = file->addAction(tr("&Open…"), QKeySequence::Open, dialogs, &FileDialogs::askToOpen);
    needingNode(file->addAction(tr("&Merge a second view…"), dialogs, &FileDialogs::askForSecondView));
    file->addSeparator();
    m_export = needingNode(file->addAction(tr("&Export…"), Qt::CTRL | Qt::Key_E, dialogs, &FileDialogs::askToExport));
    needingNode(file->addAction(tr("&Save the node as…"), dialogs, &FileDialogs::askToSaveNode));
    needingNode(
        file->addAction(tr("Save NCCL's topology for a &virtual machine…"), dialogs, &FileDialogs::askToSaveForGuest));
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, m_window, &QWidget::close);
}

void Menus::addEditMenu() {
    QMenu* edit = m_window->menuBar()->addMenu(tr("&Edit"));
    QAction* undo = edit->addAction(tr("&Undo"), QKeySequence::Undo, &m_session, &Session::undo);
    QAction* redo = edit->addAction(tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, &m_session, &Session::redo);
    const auto followHistory = [this, undo, redo] {
        undo->setEnabled(m_session.history().canUndo());
        redo->setEnabled(m_session.history().canRedo());
    };
    followHistory();
    connect(&m_session, &Session::evaluated, this, followHistory);

    edit->addSeparator();
    edit->addAction(tr("&Paste a node"), QKeySequence::Paste, this, [this] { m_session.openText(clipboardText()); });
    needingNode(edit->addAction(tr("Paste a &second view"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, this, [this] {
        m_session.change([](Project& project) { project.secondView = pastedNode(clipboardText()); });
    }));
    edit->addSeparator();
    edit->addAction(tr("&Find a part"), QKeySequence::Find, this, &Menus::searchWanted);
    QMenu* whatIf = edit->addMenu(tr("&What if"));
    connect(whatIf, &QMenu::aboutToShow, this, [this, whatIf] {
        qDeleteAll(whatIf->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        whatIf->clear();
        const std::vector<ObjectId>& selected = m_session.selection().objects();
        fillWithWhatIfs(whatIf, selected.empty() ? std::nullopt : std::optional(selected.front()));
    });
}

void Menus::fillWithWhatIfs(QMenu* menu, std::optional<ObjectId> object) {
    if (!m_session.evaluation())
        return;
    std::map<QString, QMenu*> groups{{QString(), menu}};
    for (const EditOffer& offer : offerEdits(*m_session.evaluation()->node, object, m_session.selection().objects())) {
        QMenu*& group = groups[toQt(offer.group)];
        if (!group)
            group = menu->addMenu(menuText(offer.group));
        group->addAction(menuText(offer.title), this, [this, edit = offer.edit] { m_session.addWhatIf(edit); });
    }
}

void Menus::addZooming(QMenu* view) {
    const auto add = [this, view](const QString& text, const QKeySequence& keys, void (PictureView::*effect)()) {
        view->addAction(text, keys, this, [this, effect] {
            for (PictureView* picture : m_window->findChildren<PictureView*>())
                if (picture->isVisible())
                    (picture->*effect)();
        });
    };
    add(tr("Zoom &in"), QKeySequence::ZoomIn, &PictureView::zoomIn);
    add(tr("Zoom &out"), QKeySequence::ZoomOut, &PictureView::zoomOut);
    add(tr("Show the &whole picture"), QKeySequence(Qt::CTRL | Qt::Key_0), &PictureView::fit);
}

void Menus::addViewAndHelp(const std::vector<Page*>& pages) {
    QMenu* view = m_window->menuBar()->addMenu(tr("&View"));
    for (int position = 0; const Page* page : pages)
        view->addAction(page->windowTitle(), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + position++), this,
                        [this, page] { emit pageWanted(page->objectName()); });
    view->addSeparator();
    addZooming(view);
    view->addSeparator();
    QMenu* colours = view->addMenu(tr("&Colours"));
    colours->addAction(tr("As the &desktop"), [] { applyColourScheme(ColourScheme::System); });
    colours->addAction(tr("&Light"), [] { applyColourScheme(ColourScheme::Light); });
    colours->addAction(tr("D&ark"), [] { applyColourScheme(ColourScheme::Dark); });
    for (const QDockWidget* dock : m_window->findChildren<QDockWidget*>())
        view->addAction(dock->toggleViewAction());

    m_window->menuBar()->addMenu(tr("&Help"))->addAction(tr("&About ClusterTune"), this, [this] {
        QMessageBox::about(
            m_window, tr("About ClusterTune"),
            tr("ClusterTune %1 turns one node topology file into a tuned job.\n\nIt is free software under the GNU General Public License, version 3 or later.")
                .arg(toQt(version())));
    });
}

} // namespace clustertune::gui
