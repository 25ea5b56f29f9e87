#pragma once

#include "gui/document.h"

#include <QLockFile>
#include <QTimer>

namespace clustertune::gui {

/// Keeps a copy of unsaved work, which only a crash leaves behind. A lock tells whether its window still runs.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Session& session, Document& document, std::filesystem::path folder);
    ~Recovery() override;

    /// The newest copy that a crash left, if there is one. No other window gets it while this one runs.
    std::optional<std::filesystem::path> claimLeftover();
    /// The project file that the work was on, or an empty path.
    static std::filesystem::path originOf(const std::filesystem::path& copy);
    void restore(const std::filesystem::path& copy);
    static void discard(const std::filesystem::path& copy);

private:
    void keepUp();

    Session& m_session;
    Document& m_document;
    std::filesystem::path m_folder;
    std::filesystem::path m_copy;
    std::filesystem::path m_restored; ///< It goes once our own copy has the work.
    std::filesystem::path m_restoring;
    QLockFile m_lock;
    std::unique_ptr<QLockFile> m_leftoverLock;
    QTimer m_pause;
    bool m_hasComplained = false;
    Worker m_worker{this};
};

} // namespace clustertune::gui
