#pragma once

#include "gui/window/file_dialogs.h"
#include "project/file_kinds.h"

#include <QMimeData>

namespace clustertune::gui {

/// Takes whatever the user hands over to where it belongs: by a dialog, a drop, the clipboard or the command line.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(Workspace& workspace, FileDialogs& dialogs, QObject* parent);

    /// Files, folders or built-in names. One node or project is opened, several are compared, and scripts, logs and
    /// runs are added to the project.
    void open(const std::vector<std::string>& arguments, const Session::Adjustment& adjust = {});
    void openFiles(const QStringList& paths);
    static bool canOpen(const QMimeData& data);
    void openData(const QMimeData& data);
    void askToOpen();

signals:
    void pageWanted(const QString& name);
    void comparisonWanted(const std::vector<std::string>& arguments);
    void openingNode();

private:
    void openText(const std::string& text);

    Workspace& m_workspace;
    FileDialogs& m_dialogs;
};

} // namespace clustertune::gui
