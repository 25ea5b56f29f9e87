#include "gui/session.h"

#include "gui/language.h"
#include "project/bundle.h"
#include "project/project_file.h"

namespace clustertune::gui {
namespace {

/// Gives why the work failed, or nothing.
Message attempt(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const InputError& error) {
        return error.message();
    } catch (const std::exception& error) {
        return msg("Internal fault: {reason}").with("reason", error.what());
    }
}

Message exportReport(const WrittenBundle& written, const std::filesystem::path& folder) {
    std::vector<Message> parts{
        msg("Wrote {files} to {folder}.").with("files", join(written.names, ", ")).with("folder", folder.string())};
    append(parts, mapped(written.findings, &Finding::withFix));
    return Message::joined(parts, " ");
}

} // namespace

struct Session::Outcome {
    std::shared_ptr<const Evaluation> evaluation;
    Message failure;
};

Session::Session(Catalogue catalogue) : m_catalogue(std::move(catalogue)) {
    m_worker.setMaxThreadCount(1);
}

Session::~Session() {
    m_stop.request_stop();
}

void Session::open(const std::string& argument) {
    m_opening = [this, argument] { return openNodeSource(argument, m_catalogue); };
    startEvaluation();
}

void Session::openFile(const std::filesystem::path& path) {
    m_opening = [path] { return openNodeFile(path); };
    startEvaluation();
}

void Session::change(std::string_view flag, const QString& text) {
    Project changed = m_wanted;
    if (const Message failure = attempt([&] { applySettingText(changed, flag, text.toStdString()); });
        !failure.empty()) {
        emit failed(toQt(failure));
        return;
    }
    m_wanted = std::move(changed);
    if (m_evaluation || m_opening)
        startEvaluation();
}

void Session::startEvaluation() {
    m_stop.request_stop();
    m_stop = {};
    m_busy = true;
    m_worker.start([this, project = m_wanted, opening = m_opening, previous = m_evaluation, stop = m_stop.get_token()] {
        // The token is looked at again on the UI thread, since a newer change may come in between.
        const auto deliver = [&](const auto& action) {
            QMetaObject::invokeMethod(this, [stop, action] {
                if (!stop.stop_requested())
                    action();
            });
        };
        const auto onProgress = [&](const Message& stage) { deliver([this, stage] { emit progressed(toQt(stage)); }); };
        Outcome outcome;
        outcome.failure = attempt([&] {
            throwIfCancelled(stop);
            outcome.evaluation = std::make_shared<const Evaluation>(
                evaluate(opening ? openInto(project, opening(), m_catalogue) : project, m_catalogue,
                         {ProjectCommand::Tune, previous.get(), stop, onProgress}));
        });
        deliver([this, outcome] { finishEvaluation(outcome); });
    });
}

void Session::finishEvaluation(const Outcome& outcome) {
    m_busy = false;
    m_opening = {};
    const auto exportFolder = std::exchange(m_exportWhenDone, {});
    emit progressed({});
    if (!outcome.evaluation) {
        if (m_evaluation)
            m_wanted = m_evaluation->project;
        emit failed(toQt(outcome.failure));
        return;
    }
    if (m_evaluation && m_evaluation->project.source != outcome.evaluation->project.source)
        m_selection.select({});
    m_evaluation = outcome.evaluation;
    m_wanted = m_evaluation->project;
    emit evaluated();
    if (exportFolder)
        exportTo(*exportFolder);
}

void Session::exportTo(const std::filesystem::path& folder) {
    if (m_busy || !m_evaluation) {
        m_exportWhenDone = m_busy ? std::optional(folder) : std::nullopt;
        return;
    }
    m_worker.start([this, folder, evaluation = m_evaluation] {
        Message report;
        const Message failure =
            attempt([&] { report = exportReport(writeBundle(*evaluation, m_catalogue, folder), folder); });
        QMetaObject::invokeMethod(this, [this, report, failure] {
            if (failure.empty())
                emit exported(toQt(report));
            else
                emit failed(toQt(failure));
        });
    });
}

} // namespace clustertune::gui
