#include "base/exporting.h"

#include "base/containers.h"
#include "base/error.h"
#include "base/text.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <fstream>
#include <set>
#include <sys/file.h>
#include <unistd.h>

namespace clustertune {
namespace {

namespace fs = std::filesystem;

/// The name and the checksum.
using Written = std::pair<std::string, std::string>;

/// FNV-1a, which is the same in every build.
template <typename Iterator>
std::string checksumOf(Iterator next, Iterator end) {
    std::uint64_t sum = 0xcbf29ce484222325;
    for (; next != end; ++next)
        sum = (sum ^ static_cast<unsigned char>(*next)) * 0x100000001b3;
    return fmt::format("{:016x}", sum);
}

Written entryFor(const OutputFile& file) {
    return {printable(file.name), checksumOf(file.content.begin(), file.content.end())};
}

/// A record that is missing or damaged vouches for nothing, so the worst it causes is a question.
std::set<Written> readRecord(const fs::path& folder) {
    std::set<Written> record;
    std::ifstream lines(folder / exportRecord);
    for (std::string line; std::getline(lines, line);)
        record.emplace(textAfter(line, " "), line.substr(0, line.find(' ')));
    return record;
}

OutputFile recordFile(const std::set<Written>& record) {
    OutputFile file{exportRecord};
    for (const auto& [name, checksum] : record)
        file.content += fmt::format("{} {}\n", checksum, name);
    return file;
}

/// Keeps two exports to one folder from dropping each other's entries.
class FolderLock {
public:
    explicit FolderLock(const fs::path& folder) : m_descriptor(open((folder / ".").c_str(), O_RDONLY | O_CLOEXEC)) {
        if (m_descriptor >= 0)
            flock(m_descriptor, LOCK_EX);
    }
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock() {
        if (m_descriptor >= 0)
            close(m_descriptor);
    }

private:
    int m_descriptor;
};

void writeRecorded(const fs::path& folder, std::vector<OutputFile> files, Replacing replacing) {
    const FolderLock lock(folder);
    if (const auto edited = replacing == Replacing::Anything ? std::vector<std::string>() : editedFiles(folder, files);
        !edited.empty())
        throw InputError(
            msg("These files are your own or were edited, so nothing was written: {files}. To replace them, give --force.")
                .with("files", printable(namesInBrief(edited))),
            {folder.string()});

    const std::set<Written> before = readRecord(folder);
    std::set<Written> after;
    std::set<std::string> names;
    for (const OutputFile& file : files)
        names.insert(after.insert(entryFor(file)).first->first);
    for (std::error_code ignored; const Written& old : before)
        if (!names.contains(old.first) && fs::exists(folder / old.first, ignored))
            after.insert(old);
    // If the program is killed in between, old files and new ones are both known as ours.
    std::set<Written> during = before;
    during.insert(after.begin(), after.end());
    if (during != before)
        files.insert(files.begin(), recordFile(during));
    if (during != after)
        files.push_back(recordFile(after));
    writeFiles(folder, files);
}

} // namespace

std::vector<std::string> editedFiles(const fs::path& folder, const std::vector<OutputFile>& files) {
    const std::set<Written> record = readRecord(folder);
    const auto isEdited = [&](const OutputFile& file) {
        const fs::path path = folder / file.name;
        if (std::error_code ignored; !fs::is_regular_file(path, ignored) || fs::is_empty(path, ignored))
            return false;
        std::ifstream bytes(path, std::ios::binary);
        const Written found{printable(file.name), checksumOf(std::istreambuf_iterator(bytes), {})};
        return found != entryFor(file) && !record.contains(found);
    };
    return mapped(filtered(files, isEdited), &OutputFile::name);
}

void exportFolder(const fs::path& folder, const std::vector<OutputFile>& files, Replacing replacing) {
    if (folder.empty())
        throw InputError(msg("The name of the output folder is empty."));
    writeRecorded(folder, files, replacing);
}

void exportFile(const fs::path& path, std::string content, Replacing replacing) {
    const fs::path target = plainTarget(path);
    writeRecorded(target.parent_path(), {{target.filename().string(), std::move(content)}}, replacing);
}

} // namespace clustertune
