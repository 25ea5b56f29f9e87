#include "gui/widgets/file_choice.h"

namespace clustertune::gui {

QFileDialog* askForFiles(QWidget* parent, const QString& title, QFileDialog::FileMode mode,
                         const QStringList& filters) {
    // Qt starts a dialog that is given no folder where the last one ended.
    auto* dialog = new QFileDialog(parent->window(), title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    dialog->setOption(QFileDialog::ShowDirsOnly, mode == QFileDialog::Directory);
    if (mode == QFileDialog::AnyFile) {
        const auto takeEnding = [dialog](const QString& filter) {
            dialog->setDefaultSuffix(filter.section(u'.', -1).chopped(1));
        };
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        takeEnding(filters.front());
        QObject::connect(dialog, &QFileDialog::filterSelected, dialog, takeEnding);
    }
    if (!filters.isEmpty())
        dialog->setNameFilters(filters);
    dialog->open();
    return dialog;
}

} // namespace clustertune::gui
