#pragma once

#include <QFileDialog>

namespace clustertune::gui {

/// Opens a dialog that deletes itself, in the folder of the last choice. With AnyFile it is for saving, and a
/// name without an ending gets that of its filter.
QFileDialog* askForFiles(QWidget* parent, const QString& title, QFileDialog::FileMode mode,
                         const QStringList& filters = {});

} // namespace clustertune::gui
