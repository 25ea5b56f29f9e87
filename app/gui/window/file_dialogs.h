#pragma once

#include "gui/session.h"

#include <QFileDialog>

namespace clustertune::gui {

/// Asks which file to open and which folder to export to.
class FileDialogs : public QObject {
    Q_OBJECT

public:
    FileDialogs(Session& session, QWidget* window);

    void askToOpen();
    void askToExport();

private:
    QFileDialog* makeDialog(const QString& title);
    void exportTo(const QString& folder);

    Session& m_session;
    QWidget* m_window;
    QString m_lastFolder;
};

} // namespace clustertune::gui
