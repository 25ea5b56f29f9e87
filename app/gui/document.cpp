#include "gui/document.h"

#include "base/limits.h"
#include "project/project_file.h"

namespace clustertune::gui {

Document::Document(Session& session) : m_session(session) {
    connect(&session, &Session::opened, this, &Document::follow);
    connect(&session, &Session::evaluated, this, &Document::changed);
    connect(&session, &Session::failed, this, &Document::changed);
}

void Document::follow(const Session::Opened& what) {
    if (what.kind == Session::Opened::Kind::Node) {
        if (m_file.empty() && !isModified() && !what.source.pasted)
            m_saved = what.project;
        return;
    }
    std::exchange(m_closed, {}).request_stop();
    m_file = what.kind == Session::Opened::Kind::ProjectFile ? std::filesystem::absolute(what.source.file) : "";
    m_textInFile = what.source.text;
    m_saved = what.project;
}

void Document::resume(const std::filesystem::path& file) {
    m_file = file;
    m_textInFile.reset();
    m_saved.reset();
}

void Document::save(const Worker::Sequel& then) {
    write(m_file, m_textInFile, then);
}

void Document::saveAs(const std::filesystem::path& path, const Worker::Sequel& then) {
    write(path, nullptr, then);
}

void Document::write(const std::filesystem::path& path, const std::shared_ptr<const std::string>& expected,
                     const Worker::Sequel& then) {
    const auto written = std::make_shared<std::pair<Project, std::string>>();
    m_session.write(
        [=, &catalogue = m_session.catalogue(), closed = m_closed.get_token()](const Evaluation& evaluation) {
            if (closed.stop_requested())
                throw InputError(msg("Another project was opened meanwhile, so nothing was saved."));
            if (std::error_code ignored; !expected || !std::filesystem::exists(path, ignored))
                refuseToReplaceUnopenable(path, catalogue);
            else if (readFile(path, limits::topologyBytes) != *expected)
                throw InputError(
                    msg("The file has changed since it was opened. Choose \"Save as\" to keep both, or to replace it."),
                    {path.string()});
            *written = {evaluation.project, saveProject(evaluation.project, path)};
            return msg("Wrote {file}.").with("file", path.string());
        },
        [=, this] {
            m_file = path;
            m_saved = written->first;
            m_textInFile = std::make_shared<const std::string>(written->second);
            emit changed();
            emit saved(path);
            if (then)
                then();
        });
}

} // namespace clustertune::gui
