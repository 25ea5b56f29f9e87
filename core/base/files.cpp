#include "base/files.h"

#include "base/containers.h"
#include "base/error.h"
#include "base/units.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>
#include <ranges>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

#include <fmt/format.h>

namespace clustertune {
namespace {

namespace fs = std::filesystem;

struct FileCloser {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

/// Not strerror(), whose language follows the locale once Qt has started.
Message reason(int code) {
    switch (code) {
    case ENOENT: return msg("there is no such file or folder");
    case EACCES:
    case EPERM: return msg("permission is denied");
    case EISDIR: return msg("it is a folder");
    case ENOTDIR:
    case EEXIST: return msg("a file stands where a folder is needed");
    case ENOSPC:
    case EDQUOT:
    case EFBIG: return msg("the disk or the quota is full");
    case EROFS: return msg("the file system is read-only");
    default: return Message::verbatim(std::generic_category().message(code));
    }
}

InputError cannotRead(const fs::path& path, int code) {
    return InputError(msg("Cannot read it: {reason}.").with("reason", reason(code)), {path.string()});
}

InputError cannotWrite(const fs::path& path, int code) {
    return InputError(msg("Cannot write it: {reason}.").with("reason", reason(code)), {path.string()});
}

/// Removes what a failed write had made so far.
class Leftovers {
public:
    Leftovers() = default;
    Leftovers(const Leftovers&) = delete;
    Leftovers& operator=(const Leftovers&) = delete;
    ~Leftovers() {
        std::error_code ignored;
        for (const fs::path& path : m_paths | std::views::reverse)
            fs::remove(path, ignored);
    }

    void add(const fs::path& path) { m_paths.push_back(path); }
    void keep() { m_paths.clear(); }

private:
    std::vector<fs::path> m_paths;
};

void makeFolder(const fs::path& folder, Leftovers& leftovers) {
    fs::path prefix;
    for (const fs::path& part : folder) {
        prefix /= part;
        std::error_code error;
        if (fs::create_directory(prefix, error))
            leftovers.add(prefix);
        else if (error)
            throw cannotWrite(folder, error.value());
    }
}

fs::path stage(const fs::path& target, const OutputFile& output, Leftovers& leftovers) {
    if (std::error_code ignored; fs::is_directory(target, ignored))
        throw cannotWrite(target, EISDIR);
    fs::path temporary = target.parent_path() / fmt::format(".clustertune-{:08x}", std::random_device()());
    const mode_t mode = output.executable ? 0777 : 0666; // The umask narrows it.
    const int descriptor = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (descriptor < 0)
        throw cannotWrite(target, errno);
    leftovers.add(temporary);
    const File file(fdopen(descriptor, "wb"));
    const std::string& bytes = output.content;
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0 || fsync(descriptor) != 0)
        throw cannotWrite(target, errno);
    return temporary;
}

} // namespace

std::string readFile(const fs::path& path, std::size_t limit) {
    const auto tooLong = [&] {
        return InputError(msg("The file is larger than the limit of {limit}.").with("limit", formatBytes(limit)),
                          {path.string()});
    };
    const File file(std::fopen(path.c_str(), "rbe"));
    if (!file)
        throw cannotRead(path, errno);
    if (std::error_code ignored; fs::is_regular_file(path, ignored) && fs::file_size(path, ignored) > limit)
        throw tooLong();

    std::string bytes;
    std::array<char, 64 * kibibyte> block{};
    while (std::feof(file.get()) == 0) {
        const size_t count = std::fread(block.data(), 1, block.size(), file.get());
        if (std::ferror(file.get()) != 0)
            throw cannotRead(path, errno);
        if (bytes.size() + count > limit)
            throw tooLong();
        bytes.append(block.data(), count);
    }
    return bytes;
}

void writeFiles(const fs::path& folder, const std::vector<OutputFile>& files) {
    Leftovers leftovers;
    makeFolder(folder, leftovers);
    std::vector<fs::path> staged;
    staged.reserve(files.size());
    for (const OutputFile& file : files) {
        if (contains(file.name, '/'))
            makeFolder((folder / file.name).parent_path(), leftovers);
        staged.push_back(stage(folder / file.name, file, leftovers));
    }
    for (size_t position = 0; position < files.size(); ++position) {
        const fs::path target = folder / files[position].name;
        if (std::rename(staged[position].c_str(), target.c_str()) != 0)
            throw cannotWrite(target, errno);
    }
    leftovers.keep();
}

fs::path plainTarget(const fs::path& path) {
    std::error_code ignored;
    if (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored) && !fs::is_directory(path, ignored))
        throw InputError(msg("Cannot write it: it is not a plain file."), {path.string()});
    return fs::is_symlink(path, ignored) ? fs::weakly_canonical(path, ignored) : path;
}

void writeFile(const fs::path& path, std::string content) {
    const fs::path target = plainTarget(path);
    writeFiles(target.parent_path(), {{target.filename().string(), std::move(content)}});
}

} // namespace clustertune
