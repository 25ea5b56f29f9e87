#include "gui/recovery.h"

#include "base/limits.h"
#include "gui/language.h"
#include "project/project_file.h"

#include <QDir>
#include <QUuid>

namespace clustertune::gui {
namespace {

std::filesystem::path withEnding(std::filesystem::path copy, const char* ending) {
    return copy.replace_extension(ending);
}

} // namespace

Recovery::Recovery(Session& session, Document& document, std::filesystem::path folder)
    : m_session(session),
      m_document(document),
      m_folder(std::move(folder)),
      m_copy(m_folder / (QUuid::createUuid().toString(QUuid::Id128).toStdString() + ".toml")),
      m_lock(fromPath(withEnding(m_copy, ".lock"))) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &Recovery::keepUp);
    connect(&document, &Document::changed, &m_pause, qOverload<>(&QTimer::start));
    connect(&session, &Session::opened, this, [this](const Session::Opened& what) {
        if (what.source.file != m_restoring)
            return;
        m_restored = m_restoring;
        m_document.resume(originOf(m_restored));
    });
    connect(&m_worker, &Worker::writingFailed, this, [this](const QString& reason) {
        if (!std::exchange(m_hasComplained, true))
            emit m_session.failed(tr("Unsaved work would not survive a crash. %1").arg(reason));
    });
}

Recovery::~Recovery() {
    m_worker.write([copy = m_copy, restored = m_restored] {
        discard(copy);
        discard(restored);
        return Message();
    });
}

void Recovery::keepUp() {
    const auto project = m_document.isModified() ? std::optional(m_session.evaluation()->project) : std::nullopt;
    m_worker.write([this, project, origin = m_document.file(), restored = m_restored] {
        if (project) {
            writeFile(withEnding(m_copy, ".origin"), origin.string());
            if (!m_lock.isLocked())
                m_lock.tryLock();
            saveProject(*project, m_copy);
        } else {
            discard(m_copy);
        }
        discard(restored);
        return Message();
    });
}

std::optional<std::filesystem::path> Recovery::claimLeftover() {
    for (const QFileInfo& file :
         QDir(fromPath(m_folder)).entryInfoList({QStringLiteral("*.toml")}, QDir::Files, QDir::Time)) {
        std::filesystem::path copy = toPath(file.filePath());
        m_leftoverLock = std::make_unique<QLockFile>(fromPath(withEnding(copy, ".lock")));
        m_leftoverLock->setStaleLockTime(0); // Age alone does not make it stale.
        if (m_leftoverLock->tryLock())
            return copy;
    }
    return std::nullopt;
}

std::filesystem::path Recovery::originOf(const std::filesystem::path& copy) {
    std::string origin;
    attempt([&] { origin = readFile(withEnding(copy, ".origin"), limits::lineBytes); });
    return origin;
}

void Recovery::restore(const std::filesystem::path& copy) {
    m_restoring = copy;
    m_session.open(copy.string());
}

void Recovery::discard(const std::filesystem::path& copy) {
    if (copy.empty())
        return;
    std::error_code ignored;
    std::filesystem::remove(copy, ignored);
    std::filesystem::remove(withEnding(copy, ".origin"), ignored);
}

} // namespace clustertune::gui
