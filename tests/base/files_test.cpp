#include "support/samples.h"
#include "support/test.h"

#include <csignal>

#include <sys/resource.h>

using namespace clustertune;
using namespace clustertune::tests;
namespace fs = std::filesystem;

namespace {

/// Makes writes fail as on a full disk.
class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes) : m_handler(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{bytes, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    FileSizeLimit(const FileSizeLimit&) = delete;
    FileSizeLimit& operator=(const FileSizeLimit&) = delete;
    ~FileSizeLimit() {
        setrlimit(RLIMIT_FSIZE, &m_before);
        static_cast<void>(std::signal(SIGXFSZ, m_handler));
    }

private:
    rlimit m_before{};
    void (*m_handler)(int);
};

std::string writeOnAFullDisk(const fs::path& folder) {
    const FileSizeLimit limit(100);
    return refusal([&] { writeFiles(folder, {{"small", "new"}, {"large", std::string(1000, 'x')}}); });
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void scriptsAreExecutableAndOthersAreNot() {
        const Scratch scratch;
        writeFiles(scratch / "a/b/", {{"script", "1", true}, {"data", "2"}});
        const auto isExecutable = [&](const char* name) {
            return (fs::status(scratch / name).permissions() & fs::perms::owner_exec) != fs::perms::none;
        };
        QVERIFY(isExecutable("a/b/script"));
        QVERIFY(!isExecutable("a/b/data"));
        QCOMPARE(filesIn(scratch / "a/b").size(), 2U);
    }

    void aFailedWriteKeepsTheOldFiles() {
        const Scratch scratch;
        scratch.write("small", "old");
        VERIFY_HAS(writeOnAFullDisk(scratch.path()), "large: Cannot write it");
        QVERIFY((filesIn(scratch.path()) == std::map<std::string, std::string>{{"small", "old"}}));
    }

    void aFailedWriteLeavesNoNewFolder() {
        const Scratch scratch;
        VERIFY_HAS(writeOnAFullDisk(scratch / "new/deeper"), "Cannot write it");
        QVERIFY(fs::is_empty(scratch.path()));
    }

    void aFolderInTheWayStopsTheWriteBeforeAnyFile() {
        const Scratch scratch;
        fs::create_directory(scratch / "second");
        VERIFY_HAS(refusal([&] { writeFiles(scratch.path(), {{"first", "1"}, {"second", "2"}}); }), "it is a folder");
        QVERIFY(!fs::exists(scratch / "first"));
    }

    void readingSaysWhatIsWrong() {
        const Scratch scratch;
        VERIFY_HAS(refusal([&] { readFile(scratch / "absent", 10); }), "absent: Cannot read it: there is no such file");
        VERIFY_HAS(refusal([&] { readFile(scratch.path(), 10); }), "it is a folder");
        VERIFY_HAS(refusal([&] { readFile(scratch.write("long", "12345678901"), 10); }), "limit of 10 B");
        VERIFY_HAS(refusal([] { readFile("/dev/zero", mebibyte); }), "limit of 1 MiB");
    }
};

REGISTER_TEST(FilesTest)
#include "files_test.moc"
