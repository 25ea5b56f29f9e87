#include "gui/window/opener.h"

#include "gui/widgets/file_choice.h"

#include <QCryptographicHash>
#include <QUrl>

namespace clustertune::gui {
namespace {

struct Destination {
    FileKind kind;
    const char* page;
    const char* ending; ///< For pasted text.
};
constexpr std::array destinations{
    Destination{FileKind::Script, "job", ".sh"}, Destination{FileKind::BenchmarkLog, "collectives", ".log"},
    Destination{FileKind::HplLog, "hpl", ".out"}, Destination{FileKind::Runs, "learning", ".csv"}};

/// Null for a node or a project.
const Destination* destinationOf(FileKind kind) {
    return findFirst(destinations, [&](const Destination& one) { return one.kind == kind; });
}

} // namespace

Opener::Opener(Workspace& workspace, FileDialogs& dialogs, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_dialogs(dialogs) {}

void Opener::open(const std::vector<std::string>& arguments, const Session::Adjustment& adjust) {
    Session& session = m_workspace.session;
    std::vector<std::string> nodes;
    std::vector<std::pair<std::string, FileKind>> data;
    bool isProject = false;
    for (const std::string& argument : arguments) {
        const FileKind kind = kindOfFile(argument);
        isProject = isProject || kind == FileKind::Project;
        if (destinationOf(kind))
            data.emplace_back(argument, kind);
        else
            nodes.push_back(argument);
    }
    const auto addData = [data, adjust](Project& project) {
        for (const auto& [path, kind] : data)
            addFile(project, path, kind);
        if (adjust)
            adjust(project);
    };

    if (std::error_code ignored; nodes.size() == 1 && !std::filesystem::is_directory(nodes.front(), ignored)) {
        const auto openIt = [this, &session, node = nodes.front(), addData] {
            emit openingNode();
            session.open(node, addData);
        };
        if (isProject)
            m_dialogs.askAboutUnsavedWork(openIt);
        else
            openIt();
    } else {
        if (!session.evaluation())
            session.startAfresh(addData);
        else if (!data.empty())
            session.change(addData);
        if (!nodes.empty())
            emit comparisonWanted(nodes);
    }
    if (!data.empty())
        emit pageWanted(QString::fromLatin1(destinationOf(data.front().second)->page));
}

void Opener::openFiles(const QStringList& paths) {
    open(mapped(paths, [](const QString& path) { return toPath(path).string(); }));
}

bool Opener::canOpen(const QMimeData& data) {
    return data.hasUrls() ? std::ranges::all_of(data.urls(), &QUrl::isLocalFile) : data.hasText();
}

void Opener::openData(const QMimeData& data) {
    if (data.hasUrls() && canOpen(data))
        open(mapped(data.urls(), [](const QUrl& url) { return toPath(url.toLocalFile()).string(); }));
    else
        openText(data.text().toStdString());
}

void Opener::openText(const std::string& text) {
    Session& session = m_workspace.session;
    const Destination* destination = destinationOf(kindOfText(text));
    if (!destination) {
        emit openingNode();
        session.openText(text);
        return;
    }
    // A project names its data by file.
    const QByteArray sum = QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(12);
    const std::filesystem::path file = m_workspace.folder / "pasted" / (sum.toStdString() + destination->ending);
    if (const Message failure = attempt([&] { writeFile(file, text); }); !failure.empty())
        emit session.failed(toQt(failure));
    else
        open({file.string()});
}

void Opener::askToOpen() {
    connect(
        askForFiles(m_dialogs.window(), tr("Open a topology, a project, scripts or logs"), QFileDialog::ExistingFiles),
        &QFileDialog::filesSelected, this, &Opener::openFiles);
}

} // namespace clustertune::gui
