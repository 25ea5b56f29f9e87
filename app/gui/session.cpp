#include "gui/session.h"

#include "gui/language.h"
#include "project/bundle.h"
#include "project/collectives_export.h"
#include "project/project_file.h"
#include "topology/what_if/edit.h"

#include <QScopedValueRollback>

namespace clustertune::gui {
namespace {

Message followedBy(Message report, const Findings& findings) {
    std::vector parts{std::move(report)};
    append(parts, mapped(findings, &Finding::withFix));
    return Message::joined(parts, " ");
}

} // namespace

Session::Session(Catalogue catalogue) : m_catalogue(std::move(catalogue)) {
    connect(&m_worker, &Worker::progressed, this, &Session::progressed);
    connect(&m_worker, &Worker::wrote, this, &Session::exported);
    connect(&m_worker, &Worker::writingFailed, this, &Session::failed);
    connect(&m_worker, &Worker::calculationFailed, this, &Session::takeBack);
    for (const Selection* one : {&m_selection, &m_selectionBefore})
        connect(one, &Selection::changed, this, [this, one] { mirror(*one); });
}

void Session::open(const std::string& argument, const std::function<void(Project&)>& adjust) {
    m_opening = [this, argument, adjust](const Project& current) {
        Project opened = openInto(current, openNodeSource(argument, m_catalogue), m_catalogue);
        if (adjust)
            adjust(opened);
        return opened;
    };
    startEvaluation();
}

void Session::openFile(const std::filesystem::path& path) {
    m_opening = [this, path](const Project& current) { return openInto(current, openNodeFile(path), m_catalogue); };
    startEvaluation();
}

void Session::openText(const std::string& text) {
    m_opening = [this, text](const Project& current) { return openInto(current, pastedNode(text), m_catalogue); };
    startEvaluation();
}

void Session::change(std::string_view flag, const QString& text) {
    change([&](Project& project) { applySettingText(project, flag, text.toStdString()); });
}

void Session::change(const std::function<void(Project&)>& edit) {
    Project changed = m_wanted;
    if (const Message failure = attempt([&] { edit(changed); }); !failure.empty()) {
        emit failed(toQt(failure));
        return;
    }
    m_wanted = std::move(changed);
    if (m_evaluation || m_opening)
        startEvaluation();
}

void Session::addWhatIf(const std::string& edit) {
    change([&](Project& project) {
        Setting::Values edits = project.edits;
        edits.push_back(edit);
        setting("edit").write(project, edits);
    });
}

void Session::undo() {
    m_opening = {};
    if (m_history.canUndo())
        change([this](Project& project) { project = m_history.undo(); });
}

void Session::redo() {
    m_opening = {};
    if (m_history.canRedo())
        change([this](Project& project) { project = m_history.redo(); });
}

void Session::startEvaluation() {
    m_worker.calculate([this, project = m_wanted, opening = m_opening,
                        previous = m_evaluation](const std::stop_token& stop, const Worker::Progress& onProgress) {
        const auto result = std::make_shared<const Evaluation>(
            evaluate(opening ? opening(project) : project, m_catalogue,
                     {ProjectCommand::Tune, previous.get(), stop, onProgress, true}));
        return [this, result] { accept(result); };
    });
}

void Session::accept(std::shared_ptr<const Evaluation> evaluation) {
    const Project& project = evaluation->project;
    const bool sameMachine = m_evaluation && m_evaluation->project.source == project.source &&
                             m_evaluation->project.secondView == project.secondView;
    const auto kept = sameMachine ? counterpartsOf(m_selection.objects(), *m_evaluation->node, *evaluation->node)
                                  : std::vector<ObjectId>();
    // No view may hold a part of the old node while it is given the new one.
    if (m_evaluation && m_evaluation->node != evaluation->node) {
        m_selection.select({});
        m_selectionBefore.select({});
    }
    m_opening = {};
    m_wanted = project;
    m_history.record(project);
    m_evaluation = std::move(evaluation);
    emit evaluated();
    m_selection.select(kept);
    for (Writing& writing : std::exchange(m_waitingWritings, {}))
        write(std::move(writing));
}

void Session::takeBack(const QString& reason) {
    m_opening = {};
    m_waitingWritings.clear();
    m_history.stay();
    if (m_evaluation)
        m_wanted = m_evaluation->project;
    emit failed(reason);
}

void Session::mirror(const Selection& source) {
    if (m_mirroring || !m_evaluation || !m_evaluation->before)
        return;
    const QScopedValueRollback guard(m_mirroring, true);
    const Node& before = *m_evaluation->before->node;
    const Node& after = *m_evaluation->node;
    if (&source == &m_selection)
        m_selectionBefore.select(counterpartsOf(source.objects(), after, before));
    else
        m_selection.select(counterpartsOf(source.objects(), before, after));
}

void Session::write(Writing writing) {
    if (isBusy())
        m_waitingWritings.push_back(std::move(writing));
    else if (m_evaluation)
        m_worker.write([writing = std::move(writing), evaluation = m_evaluation] { return writing(*evaluation); });
}

void Session::exportTo(const std::filesystem::path& folder) {
    write([this, folder](const Evaluation& evaluation) {
        const WrittenBundle written = writeBundle(evaluation, m_catalogue, folder);
        return followedBy(
            msg("Wrote {files} to {folder}.").with("files", join(written.names, ", ")).with("folder", folder.string()),
            written.findings);
    });
}

void Session::saveCollectives(const std::filesystem::path& path) {
    write([path](const Evaluation& evaluation) {
        return followedBy(msg("Wrote {file}.").with("file", path.string()), exportCollectives(evaluation, path, {}));
    });
}

void Session::checkGraphs(const std::filesystem::path& path) {
    write([path](const Evaluation& evaluation) {
        if (const Findings faults = checkGraphFile(evaluation, path).findings; !faults.empty())
            throw InputError(followedBy({}, faults));
        return msg("The library can load {file} for this job, and its channels fit the links.")
            .with("file", path.string());
    });
}

void Session::saveNode(const NodeExport& wanted, const std::filesystem::path& guest) {
    write([this, wanted, guest](const Evaluation& evaluation) {
        NodeExport complete = wanted;
        if (!guest.empty())
            complete.guest.guest = loadNode(openNodeFile(guest), {}, m_catalogue);
        const Findings findings = exportNode(evaluation, complete, m_catalogue);
        return followedBy(msg("Wrote {file}.").with("file", wanted.path.string()), findings);
    });
}

} // namespace clustertune::gui
