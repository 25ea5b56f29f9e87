#include "gui/window/file_dialogs.h"

#include "gui/language.h"
#include "project/bundle.h"

#include <QMessageBox>
#include <QPushButton>

namespace clustertune::gui {

FileDialogs::FileDialogs(Session& session, QWidget* window) : QObject(window), m_session(session), m_window(window) {}

QFileDialog* FileDialogs::makeDialog(const QString& title) {
    auto* dialog = new QFileDialog(m_window, title, m_lastFolder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { m_lastFolder = QFileInfo(path).path(); });
    return dialog;
}

void FileDialogs::askToOpen() {
    QFileDialog* dialog = makeDialog(tr("Open a topology or a project"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({tr("Topologies and projects (*.xml *.toml)"), tr("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { m_session.openFile(toPath(path)); });
    dialog->open();
}

void FileDialogs::askToExport() {
    emit m_session.finishEditing();
    QFileDialog* dialog = makeDialog(tr("Export the job to a folder"));
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, this, &FileDialogs::exportTo);
    dialog->open();
}

void FileDialogs::exportTo(const QString& folder) {
    const Evaluation* evaluation = m_session.evaluation();
    const auto replaced =
        evaluation ? filesAlreadyIn(toPath(folder), jobFiles(*evaluation)) : std::vector<std::string>();
    if (replaced.empty()) {
        m_session.exportTo(toPath(folder));
        return;
    }
    auto* question = new QMessageBox(QMessageBox::Question, tr("Replace the job?"),
                                     tr("The folder already holds %1.").arg(toQt(join(replaced, ", "))),
                                     QMessageBox::Cancel, m_window);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question->addButton(tr("Replace"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
            [this, folder] { m_session.exportTo(toPath(folder)); });
    question->open();
}

} // namespace clustertune::gui
