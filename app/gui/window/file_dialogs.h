#pragma once

#include "gui/session.h"

#include <QWidget>

namespace clustertune::gui {

/// Asks which files the session should read and write.
class FileDialogs : public QObject {
    Q_OBJECT

public:
    FileDialogs(Session& session, QWidget* window);

    void askToOpen();
    void askForSecondView();
    void askToExport();
    void askToSaveNode();
    /// Asks for the topology that a virtual machine sees, and then where to write its NCCL_TOPO_FILE.
    void askToSaveForGuest();

private:
    void askForTopology(const QString& title, const std::function<void(const std::filesystem::path&)>& use);
    void askWhereToSave(const std::vector<NodeFileFormat>& formats, const std::filesystem::path& guest);
    void exportTo(const QString& folder);

    Session& m_session;
    QWidget* m_window;
};

} // namespace clustertune::gui
