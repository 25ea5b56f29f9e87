#pragma once

#include "gui/workspace.h"

#include <QWidget>

namespace clustertune::gui {

/// Asks which files the session should read and write.
class FileDialogs : public QObject {
    Q_OBJECT

public:
    FileDialogs(Workspace& workspace, QWidget* window);

    QWidget* window() const { return m_window; }

    /// `then` follows once the project is saved. Only one without a file needs a dialog.
    void saveProject(const Worker::Sequel& then = {});
    void askToSaveProject(const Worker::Sequel& then = {});
    /// `then` follows at once if there is none, and otherwise when it is saved or given up.
    void askAboutUnsavedWork(const Worker::Sequel& then);
    void askForSecondView();
    void askToExport();
    void askToSaveNode();
    /// Asks for the topology that a virtual machine sees, and then where to write its NCCL_TOPO_FILE.
    void askToSaveForGuest();

private:
    void askForTopology(const QString& title, const std::function<void(const std::filesystem::path&)>& use);
    void askWhereToSave(const std::vector<NodeFileFormat>& formats, const std::filesystem::path& guest);

    Session& m_session;
    Document& m_document;
    QWidget* m_window;
};

} // namespace clustertune::gui
