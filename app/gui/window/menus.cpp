#include "gui/window/menus.h"

#include "topology/what_if/offers.h"

#include <QApplication>
#include <QClipboard>
#include <QMenuBar>

namespace clustertune::gui {

Menus::Menus(Workspace& workspace, FileDialogs* dialogs, Opener* opener, QMainWindow* window)
    : QObject(window),
      m_session(workspace.session),
      m_preferences(workspace.preferences),
      m_opener(opener),
      m_window(window) {
    addFileMenu(dialogs);
    addEditMenu();
    connect(&m_session.selection(), &Selection::menuWanted, this, [this](std::optional<ObjectId> object, QPoint place) {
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

void Menus::addFileMenu(FileDialogs* dialogs) {
    QMenu* file = m_window->menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&New project"), QKeySequence::New, this,
                    [this, dialogs] { dialogs->askAboutUnsavedWork([this] { m_session.startAfresh(); }); });
    m_open = file->addAction(tr("&Open…"), QKeySequence::Open, m_opener, &Opener::askToOpen);
    addRecentFiles(file->addMenu(tr("Open &recent")));
    needingNode(
        file->addAction(tr("&Save the project"), QKeySequence::Save, this, [dialogs] { dialogs->saveProject(); }));
    needingNode(file->addAction(tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this,
                                [dialogs] { dialogs->askToSaveProject(); }));
    file->addSeparator();
    needingNode(file->addAction(tr("&Merge a second view…"), dialogs, &FileDialogs::askForSecondView));
    file->addSeparator();
    m_export = needingNode(file->addAction(tr("&Export…"), Qt::CTRL | Qt::Key_E, dialogs, &FileDialogs::askToExport));
    needingNode(file->addAction(tr("Save the no&de as…"), dialogs, &FileDialogs::askToSaveNode));
    needingNode(
        file->addAction(tr("Save NCCL's topology for a &virtual machine…"), dialogs, &FileDialogs::askToSaveForGuest));
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, m_window, &QWidget::close);
}

void Menus::addRecentFiles(QMenu* recent) {
    const auto refill = [this, recent] {
        recent->clear();
        for (const QString& path : m_preferences.recentFiles())
            recent->addAction(menuText(path), this, [this, path] { m_opener->openFiles({path}); });
        recent->setEnabled(!recent->isEmpty());
    };
    refill();
    connect(&m_preferences, &Preferences::recentFilesChanged, this, refill);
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
    edit->addAction(tr("&Paste a file or its text"), QKeySequence::Paste, this, [this] {
        if (const QMimeData* data = QApplication::clipboard()->mimeData())
            m_opener->openData(*data);
    });
    needingNode(edit->addAction(tr("Paste a &second view"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, this, [this] {
        m_session.change(
            [](Project& project) { project.secondView = pastedNode(QApplication::clipboard()->text().toStdString()); });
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
            group = menu->addMenu(menuText(toQt(offer.group)));
        group->addAction(menuText(toQt(offer.title)), this, [this, edit = offer.edit] { m_session.addWhatIf(edit); });
    }
}

} // namespace clustertune::gui
