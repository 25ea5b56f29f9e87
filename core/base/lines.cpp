#include "base/lines.h"

#include "base/containers.h"
#include "base/error.h"
#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/units.h"

#include <fstream>

namespace clustertune {
namespace {

InputError tooLong(const std::string& file) {
    return InputError(msg("The file is larger than the limit of {limit}.").with("limit", formatBytes(limits::logBytes)),
                      {file});
}

/// Gives what follows the last whole line.
template <typename Deliver>
std::string_view takeLines(std::string_view rest, const Deliver& deliver) {
    for (size_t feed = rest.find('\n');;) {
        const size_t end = std::min(feed, rest.substr(0, feed).find('\r'));
        if (end == std::string_view::npos)
            break;
        deliver(rest.substr(0, end));
        const size_t taken = end + (end + 1 == feed ? 2 : 1);
        rest.remove_prefix(taken);
        if (feed != std::string_view::npos)
            feed = feed < taken ? rest.find('\n') : feed - taken;
    }
    return rest;
}

} // namespace

void forEachLine(std::istream& input, const std::string& file, const LineReader& read) {
    constexpr size_t chunk = 1U << 16U;
    std::string pending;
    size_t total = 0;
    int number = 0;
    const auto deliver = [&](std::string_view line) {
        ++number;
        read(number == 1 ? withoutByteOrderMark(line) : line, number);
    };
    while (input) {
        const size_t kept = pending.size();
        pending.resize(kept + chunk);
        input.read(pending.data() + kept, chunk);
        pending.resize(kept + input.gcount());
        total += input.gcount();
        if (total > limits::logBytes)
            throw tooLong(file);
        if (pending.ends_with('\r') && input.peek() == '\n')
            input.ignore();
        const std::string_view rest = takeLines(pending, deliver);
        if (rest.size() > limits::lineBytes)
            throw InputError(
                msg("The line is longer than the limit of {limit}.").with("limit", formatBytes(limits::lineBytes)),
                {file, number + 1});
        pending.erase(0, pending.size() - rest.size());
    }
    if (!pending.empty())
        deliver(pending);
}

void forEachLine(const std::filesystem::path& path, const LineReader& read) {
    std::error_code unknown;
    if (const auto size = std::filesystem::file_size(path, unknown); !unknown && size > limits::logBytes)
        throw tooLong(path.string());
    std::ifstream input(path, std::ios::binary);
    if (!input || std::filesystem::is_directory(path, unknown))
        readFile(path, 0); // It says why.
    forEachLine(input, path.string(), read);
}

std::string_view withoutRankLabel(std::string_view line) {
    const std::string_view text = trimmed(line);
    const size_t end = text.find_first_not_of(text.starts_with('[') ? "[0123456789," : "0123456789");
    if (end == 0 || end == std::string_view::npos)
        return line;
    const std::string_view rest = text.substr(end);
    if (!text.starts_with('['))
        return rest == ":" || rest.starts_with(": ") ? rest.substr(1) : line;
    if (rest.starts_with("]<std"))
        return textAfter(rest, ">:");
    return rest.starts_with(']') ? rest.substr(1) : line;
}

std::vector<std::filesystem::path> filesAmong(const std::vector<std::string>& arguments) {
    namespace fs = std::filesystem;
    std::vector<fs::path> files;
    for (const std::string& argument : arguments) {
        std::error_code ignored;
        if (!fs::is_directory(argument, ignored)) {
            files.emplace_back(argument);
            continue;
        }
        std::vector<fs::path> inside;
        for (const auto& entry :
             fs::recursive_directory_iterator(argument, fs::directory_options::skip_permission_denied, ignored))
            if (entry.is_regular_file(ignored) && !entry.path().filename().string().starts_with('.'))
                inside.push_back(entry.path());
        if (inside.empty())
            throw InputError(msg("The folder holds no files."), {argument});
        std::ranges::sort(inside);
        append(files, inside);
    }
    return files;
}

} // namespace clustertune
