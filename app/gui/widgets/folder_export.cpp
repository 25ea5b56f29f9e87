#include "gui/widgets/folder_export.h"

#include "gui/language.h"
#include "gui/widgets/file_choice.h"

#include <QMessageBox>
#include <QPushButton>

namespace clustertune::gui {

void confirmReplacing(QWidget* parent, const std::filesystem::path& folder, const std::vector<OutputFile>& files,
                      const std::function<void()>& write) {
    const auto replaced = filesAlreadyIn(folder, files);
    if (replaced.empty()) {
        write();
        return;
    }
    auto* question =
        new QMessageBox(QMessageBox::Question, toQt(msg("Replace the files?")),
                        toQt(msg("The folder already holds {files}.").with("files", namesInBrief(replaced))),
                        QMessageBox::Cancel, parent->window());
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(question->addButton(toQt(msg("Replace")), QMessageBox::AcceptRole), &QPushButton::clicked, parent,
                     write);
    question->open();
}

void askToWriteFolder(QWidget* parent, Session& session,
                      const std::function<std::vector<OutputFile>(const Evaluation&)>& make) {
    QObject::connect(askForFiles(parent, toQt(msg("Export to a folder")), QFileDialog::Directory),
                     &QFileDialog::fileSelected, parent, [=, &session](const QString& chosen) {
                         const std::filesystem::path folder = toPath(chosen);
                         std::vector<OutputFile> files;
                         // If it fails here it fails again below, where the reason is shown.
                         if (session.evaluation())
                             attempt([&] { files = make(*session.evaluation()); });
                         confirmReplacing(parent, folder, files, [=, &session] {
                             session.write([=](const Evaluation& evaluation) {
                                 const std::vector<OutputFile> latest = make(evaluation);
                                 writeFolder(folder, latest);
                                 return msg("Wrote {files} to {folder}.")
                                     .with("files", namesInBrief(mapped(latest, &OutputFile::name)))
                                     .with("folder", folder.string());
                             });
                         });
                     });
}

} // namespace clustertune::gui
