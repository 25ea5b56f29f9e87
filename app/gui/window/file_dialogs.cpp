#include "gui/window/file_dialogs.h"

#include "gui/language.h"
#include "gui/widgets/file_choice.h"
#include "gui/widgets/folder_export.h"
#include "project/bundle.h"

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

FileDialogs::FileDialogs(Session& session, QWidget* window) : QObject(window), m_session(session), m_window(window) {}

void FileDialogs::askForTopology(const QString& title, const std::function<void(const std::filesystem::path&)>& use) {
    const QStringList filters{tr("Topologies and projects (*.xml *.toml *.txt)"), tr("All files (*)")};
    connect(askForFiles(m_window, title, QFileDialog::ExistingFile, filters), &QFileDialog::fileSelected, this,
            [use](const QString& path) { use(toPath(path)); });
}

void FileDialogs::askToOpen() {
    askForTopology(tr("Open a topology or a project"), [this](const auto& path) { m_session.openFile(path); });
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
    emit m_session.finishEditing();
    connect(askForFiles(m_window, tr("Export the job to a folder"), QFileDialog::Directory), &QFileDialog::fileSelected,
            this, &FileDialogs::exportTo);
}

void FileDialogs::exportTo(const QString& folder) {
    const Evaluation* evaluation = m_session.evaluation();
    confirmReplacing(m_window, toPath(folder), evaluation ? jobFiles(*evaluation) : std::vector<OutputFile>(),
                     [this, folder] { m_session.exportTo(toPath(folder)); });
}

} // namespace clustertune::gui
