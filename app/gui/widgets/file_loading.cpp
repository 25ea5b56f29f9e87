#include "gui/widgets/file_loading.h"

#include "gui/language.h"
#include "gui/widgets/file_choice.h"

namespace clustertune::gui {

void askToAddFiles(QWidget* parent, Session& session, const QString& title, FileKind kind, QFileDialog::FileMode mode) {
    QObject::connect(askForFiles(parent, title, mode), &QFileDialog::filesSelected, parent,
                     [&session, kind](const QStringList& paths) {
                         session.change([&](Project& project) {
                             for (const QString& path : paths)
                                 addFile(project, toPath(path).string(), kind);
                         });
                     });
}

} // namespace clustertune::gui
