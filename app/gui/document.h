#pragma once

#include "gui/session.h"

namespace clustertune::gui {

/// The file of the session's project, and whether it has all the work. Looking at a node is no work.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Session& session);

    /// Empty until the project is saved.
    const std::filesystem::path& file() const { return m_file; }
    bool isModified() const { return m_session.evaluation() && m_session.project() != m_saved; }

    /// `then` follows only if it worked. It does not replace what another program has put there since.
    void save(const Worker::Sequel& then = {});
    void saveAs(const std::filesystem::path& path, const Worker::Sequel& then = {});
    /// What was just opened is unsaved work on `file`, which may be empty.
    void resume(const std::filesystem::path& file);

signals:
    void changed();
    void saved(const std::filesystem::path& file);

private:
    void follow(const Session::Opened& what);
    void write(const std::filesystem::path& path, const std::shared_ptr<const std::string>& expected,
               const Worker::Sequel& then);

    Session& m_session;
    std::filesystem::path m_file;
    std::shared_ptr<const std::string> m_textInFile; ///< Null if it is not known.
    std::optional<Project> m_saved;
    std::stop_source m_closed; ///< Tells a save that is still waiting that its project is gone.
};

} // namespace clustertune::gui
