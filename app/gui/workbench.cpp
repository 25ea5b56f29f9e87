#include "gui/workbench.h"

#include "gui/widgets/question.h"

namespace clustertune::gui {

Workbench::Workbench(Workspace& workspace) : m_workspace(workspace), m_window(std::make_unique<MainWindow>(workspace)) {
    // Queued, since the signal comes from the old window's menu.
    connect(&workspace.preferences, &Preferences::languageChanged, this, &Workbench::replaceWindow,
            Qt::QueuedConnection);
    connect(&workspace.document, &Document::saved, &workspace.preferences, &Preferences::addRecentFile);
    connect(&workspace.session, &Session::opened, this, [&workspace](const Session::Opened& what) {
        const NodeSource& source = what.source;
        if (source.kind == NodeSource::Kind::File && !source.pasted &&
            !source.file.starts_with((workspace.folder / "").string()))
            workspace.preferences.addRecentFile(source.file);
    });
}

void Workbench::replaceWindow() {
    emit m_workspace.session.finishEditing();
    m_window->rememberLayout();
    const auto old = std::exchange(m_window, std::make_unique<MainWindow>(m_workspace));
    m_window->resize(old->size());
    m_window->showPage(old->currentPageName());
    m_window->show();
    if (m_workspace.session.evaluation())
        emit m_workspace.session.evaluated();
}

bool Workbench::isIdle() const {
    return m_workspace.session.worker().isIdle() &&
           std::ranges::all_of(m_window->findChildren<Worker*>(), &Worker::isIdle);
}

void Workbench::offerRecovery() {
    const auto copy = m_workspace.recovery.claimLeftover();
    if (!copy)
        return;
    const std::filesystem::path origin = Recovery::originOf(*copy);
    ask(m_window.get(), tr("Restore the unsaved work?"),
        origin.empty() ? tr("ClusterTune ended with a project that was never saved.")
                       : tr("ClusterTune ended with unsaved changes to %1.").arg(fromPath(origin)),
        {{tr("&Restore"), QMessageBox::AcceptRole, [this, copy] { m_workspace.recovery.restore(*copy); }},
         {tr("&Discard"), QMessageBox::DestructiveRole, [copy] { Recovery::discard(*copy); }},
         {tr("Ask &next time"), QMessageBox::RejectRole, {}}});
}

} // namespace clustertune::gui
