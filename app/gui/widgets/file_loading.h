#pragma once

#include "gui/session.h"
#include "project/file_kinds.h"

#include <QFileDialog>

namespace clustertune::gui {

/// Asks for files, or a folder, and adds them to the project as data of this kind.
void askToAddFiles(QWidget* parent, Session& session, const QString& title, FileKind kind,
                   QFileDialog::FileMode mode = QFileDialog::ExistingFiles);

} // namespace clustertune::gui
