#include "gui/widgets/folder_export.h"

#include "base/exporting.h"
#include "gui/language.h"
#include "gui/widgets/file_choice.h"
#include "gui/widgets/question.h"

#include <QPointer>

namespace clustertune::gui {
namespace {

void writeOrAsk(QWidget* parent, Session& session, const FolderMaker& make, const std::filesystem::path& folder,
                Replacing replacing) {
    const auto edited = std::make_shared<std::vector<std::string>>();
    const auto writing = [=](const Evaluation& evaluation) {
        const FolderContent content = make(evaluation, folder);
        if (replacing == Replacing::OnlyOurs)
            *edited = editedFiles(folder, content.files);
        if (!edited->empty())
            return Message();
        exportFolder(folder, content.files, replacing);
        return Message::joined({msg("Wrote {files} to {folder}.")
                                    .with("files", namesInBrief(mapped(content.files, &OutputFile::name)))
                                    .with("folder", folder.string()),
                                content.remark},
                               " ");
    };
    session.write(writing, [=, &session, alive = QPointer(parent)] {
        if (alive && !edited->empty())
            ask(parent, toQt(msg("Replace the files?")),
                toQt(msg("These files are your own or were edited: {files}.").with("files", namesInBrief(*edited))),
                {{toQt(msg("Cancel")), QMessageBox::RejectRole, {}},
                 {toQt(msg("Replace")), QMessageBox::AcceptRole,
                  [=, &session] { writeOrAsk(parent, session, make, folder, Replacing::Anything); }}});
    });
}

} // namespace

void askToWriteFolder(QWidget* parent, Session& session, const FolderMaker& make) {
    emit session.finishEditing();
    QObject::connect(askForFiles(parent, toQt(msg("Export to a folder")), QFileDialog::Directory),
                     &QFileDialog::fileSelected, parent, [=, &session](const QString& folder) {
                         writeOrAsk(parent, session, make, toPath(folder), Replacing::OnlyOurs);
                     });
}

} // namespace clustertune::gui
