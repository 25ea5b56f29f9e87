#include "gui/session.h"

#include "gui/language.h"
#include "project/collectives_export.h"
#include "project/project_file.h"
#include "topology/what_if/edit.h"

#include <QScopedValueRollback>

namespace clustertune::gui {

Session::Session(Catalogue catalogue) : m_catalogue(std::move(catalogue)) {
    connect(&m_worker, &Worker::writingFailed, this, &Session::failed);
    connect(&m_worker, &Worker::calculationFailed, this, &Session::takeBack);
    for (const Selection* one : {&m_selection, &m_selectionBefore})
        connect(one, &Selection::changed, this, [this, one] { mirror(*one); });
}

void Session::open(const std::string& argument, const Adjustment& adjust) {
    startOpening([this, argument] { return openNodeSource(argument, m_catalogue); }, adjust);
}

void Session::startAfresh(const Adjustment& adjust) {
    startOpening([this] { return openNodeSource("dgx-a100", m_catalogue); }, adjust, true);
}

void Session::openText(const std::string& text) {
    startOpening([text] { return pastedNode(text); }, {});
}

void Session::startOpening(std::function<NodeSource()> read, const Adjustment& adjust, bool afresh) {
    m_adjustment = adjust;
    m_opening = [this, read = std::move(read), afresh](const Project& current) {
        Opened what{afresh ? Opened::Kind::NewProject : Opened::Kind::Node, read()};
        if (!what.source.pasted && holdsProject(what.source))
            what.kind = Opened::Kind::ProjectFile;
        what.project = openInto(afresh ? Project() : current, what.source, m_catalogue);
        return what;
    };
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
    m_worker.calculate([this, wanted = m_wanted, opening = m_opening, adjust = m_adjustment,
                        previous = m_evaluation](const std::stop_token& stop, const Worker::Progress& onProgress) {
        const auto what = opening ? std::optional(opening(wanted)) : std::nullopt;
        Project project = what ? what->project : wanted;
        if (what && adjust)
            adjust(project);
        const auto result = std::make_shared<const Evaluation>(
            evaluate(project, m_catalogue, {ProjectCommand::Tune, previous.get(), stop, onProgress, true}));
        return [this, what, result] {
            if (what && what->kind != Opened::Kind::Node)
                m_history = {};
            if (what)
                emit opened(*what);
            accept(result);
        };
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
    for (auto& [writing, then] : std::exchange(m_waitingWritings, {}))
        write(std::move(writing), std::move(then));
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

void Session::write(Writing writing, Worker::Sequel then) {
    if (m_worker.isCalculating())
        m_waitingWritings.emplace_back(std::move(writing), std::move(then));
    else if (m_evaluation)
        m_worker.write([writing = std::move(writing), evaluation = m_evaluation] { return writing(*evaluation); },
                       std::move(then));
}

void Session::saveCollectives(const std::filesystem::path& path) {
    write([path, stop = m_worker.writingStop()](const Evaluation& evaluation) {
        return followedBy(msg("Wrote {file}.").with("file", path.string()),
                          exportCollectives(evaluation, path, {}, Replacing::Anything, stop));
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
        complete.replacing = Replacing::Anything; // The file dialog has asked.
        if (!guest.empty())
            complete.guest.guest = loadNode(openNodeFile(guest), {}, m_catalogue);
        const Findings findings = exportNode(evaluation, complete, m_catalogue);
        return followedBy(msg("Wrote {file}.").with("file", wanted.path.string()), findings);
    });
}

} // namespace clustertune::gui
