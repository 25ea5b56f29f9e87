#include "gui/window/file_dialogs.h"

#include "gui/language.h"
#include "gui/widgets/file_choice.h"
#include "gui/widgets/folder_export.h"
#include "gui/widgets/question.h"
#include "project/bundle.h"
#include <QPointer>

namespace clustertune::gui {
namespace {

QString filterFor(NodeFileFormat format) {
    switch (format) {
    case NodeFileFormat::Description: return FileDialogs::tr("Node description (*.toml)");
    case NodeFileFormat::Hwloc: return FileDialogs::tr("hwloc XML (*.xml)");
    case NodeFileFormat::Nccl: return FileDialogs::tr("NCCL topology with GPUs and ports (*.xml)");
    case NodeFileFormat::NcclTree: return FileDialogs::tr("NCCL_TOPO_FILE with the PCI tree alone (*.xml)");
    case NodeFileFormat::Svg: break;
    }
    return FileDialogs::tr("Picture (*.svg)");
}

} // namespace

FileDialogs::FileDialogs(Workspace& workspace, QWidget* window)
    : QObject(window), m_session(workspace.session), m_document(workspace.document), m_window(window) {}

void FileDialogs::askForTopology(const QString& title, const std::function<void(const std::filesystem::path&)>& use) {
    const QStringList filters{tr("Topologies (*.xml *.toml *.txt)"), tr("All files (*)")};
    connect(askForFiles(m_window, title, QFileDialog::ExistingFile, filters), &QFileDialog::fileSelected, this,
            [use](const QString& path) { use(toPath(path)); });
}

void FileDialogs::saveProject(const Worker::Sequel& then) {
    emit m_session.finishEditing();
    if (m_document.file().empty())
        askToSaveProject(then);
    else
        m_document.save(then);
}

void FileDialogs::askToSaveProject(const Worker::Sequel& then) {
    emit m_session.finishEditing();
    const QFileDialog* dialog =
        askForFiles(m_window, tr("Save the project"), QFileDialog::AnyFile, {tr("Project (*.toml)")});
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, then](const QString& path) { m_document.saveAs(toPath(path), then); });
}

void FileDialogs::askAboutUnsavedWork(const Worker::Sequel& then) {
    emit m_session.finishEditing();
    if (!m_document.isModified()) {
        then();
        return;
    }
    const auto ifStillOpen = [then, alive = QPointer(this)] {
        if (alive)
            then();
    };
    ask(m_window, tr("Save the project?"), tr("It has changes that would be lost."),
        {{tr("&Save"), QMessageBox::AcceptRole, [this, ifStillOpen] { saveProject(ifStillOpen); }},
         {tr("&Discard"), QMessageBox::DestructiveRole, then},
         {tr("Cancel"), QMessageBox::RejectRole, {}}});
}

void FileDialogs::askForSecondView() {
    askForTopology(tr("Merge a second view of this node"), [this](const auto& path) {
        m_session.change([&](Project& project) { project.secondView = openNodeFile(path); });
    });
}

void FileDialogs::askToSaveNode() {
    askWhereToSave(toVector(nodeFileFormatNames.values()), {});
}

void FileDialogs::askToSaveForGuest() {
    askForTopology(tr("Open the topology that the virtual machine sees"), [this](const auto& guest) {
        askWhereToSave({NodeFileFormat::NcclTree, NodeFileFormat::Nccl}, guest);
    });
}

void FileDialogs::askWhereToSave(const std::vector<NodeFileFormat>& formats, const std::filesystem::path& guest) {
    emit m_session.finishEditing();
    QStringList filters;
    for (const NodeFileFormat format : formats)
        filters.append(filterFor(format));
    const QFileDialog* dialog = askForFiles(m_window, tr("Save the node"), QFileDialog::AnyFile, filters);
    connect(dialog, &QFileDialog::fileSelected, this, [=, this](const QString& path) {
        NodeExport wanted{toPath(path)};
        // An ending that was typed against the chosen type wins.
        if (QFileInfo(path).suffix() == dialog->defaultSuffix())
            wanted.format = formats.at(filters.indexOf(dialog->selectedNameFilter()));
        m_session.saveNode(wanted, guest);
    });
}

void FileDialogs::askToExport() {
    askToWriteFolder(m_window, m_session,
                     [&catalogue = m_session.catalogue()](const Evaluation& evaluation, const auto& folder) {
                         const std::vector<OutputFile> files = bundleFor(folder, evaluation, catalogue);
                         return FolderContent{files, followedBy({}, checkStaleFiles(folder, files))};
                     });
}

} // namespace clustertune::gui
