#include "audit/shell/parser.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/units.h"

#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

namespace clustertune {
namespace {

class MemoryFile {
public:
    MemoryFile() : m_descriptor(memfd_create("shfmt", MFD_CLOEXEC)) {}
    MemoryFile(const MemoryFile&) = delete;
    MemoryFile& operator=(const MemoryFile&) = delete;
    ~MemoryFile() { close(m_descriptor); }

    int descriptor() const { return m_descriptor; }
    std::string content(size_t limit) const { return readFile("/proc/self/fd/" + std::to_string(m_descriptor), limit); }

private:
    int m_descriptor;
};

/// The self-contained archive has its own beside the program.
std::string parserProgram() {
    std::error_code ignored;
    const std::filesystem::path own = std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path() / "shfmt";
    return std::filesystem::exists(own, ignored) ? own.string() : "shfmt";
}

bool runParser(const MemoryFile& input, const MemoryFile& output, const MemoryFile& errors) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int target = 0; const MemoryFile* file : {&input, &output, &errors})
        posix_spawn_file_actions_adddup2(&actions, file->descriptor(), target++);
    std::array<std::string, 3> line{parserProgram(), "-tojson", "-ln=bash"};
    const std::array<char*, 4> arguments{line[0].data(), line[1].data(), line[2].data(), nullptr};
    pid_t child = 0;
    const int failure = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    int status = 0;
    if (failure != 0 || waitpid(child, &status, 0) != child)
        throw InputError(msg("Reading shell scripts needs the program shfmt, which is not installed."));
    return status == 0;
}

/// shfmt's output grows with the square of the depth, so a script that is too deep is refused before it starts.
void requireShallow(std::string_view text, const Place& start) {
    constexpr int mostOnALine = 4 * limits::nestingDepth;
    for (int number = start.line; const std::string_view line : split(text, '\n')) {
        if (std::ranges::count_if(line, [](char c) { return c == '(' || c == '|' || c == '&' || c == '+'; }) >
            mostOnALine)
            throw InputError(
                msg("It is nested more deeply than the limit of {limit} levels.").with("limit", limits::nestingDepth),
                {start.file, number});
        ++number;
    }
}

size_t offsetOf(const JsonTree& position) {
    return static_cast<size_t>(parseInteger(position["Offset"].text).value_or(0));
}

} // namespace

Script Script::parse(std::string text, const Place& start) {
    if (std::ranges::count(text, '\n') + (text.ends_with('\n') ? 0 : 1) > limits::scriptLines)
        throw InputError(msg("The script has more lines than the limit of {limit}.").with("limit", limits::scriptLines),
                         {start.file});
    requireShallow(text, start);
    // A comment in Latin-1 must not stop the parser, and the positions must stay as they are.
    if (!isUtf8(text))
        std::ranges::replace_if(text, [](char c) { return static_cast<unsigned char>(c) > 127; }, '?');
    const MemoryFile input;
    const MemoryFile output;
    const MemoryFile errors;
    if (pwrite(input.descriptor(), text.data(), text.size(), 0) != std::ssize(text))
        throw std::system_error(errno, std::generic_category());
    if (!runParser(input, output, errors)) {
        // "LINE:COLUMN: cause"
        const std::string error = errors.content(mebibyte);
        const std::string_view where = error.starts_with('<') ? textAfter(error, ":") : error;
        const auto line = parseInteger(where.substr(0, where.find(':'))).value_or(1);
        throw InputError(msg("This is not a script that bash can read: {reason}.")
                             .with("reason", printable(trimmed(textAfter(error, ": ")).substr(0, 200))),
                         {start.file, start.line + static_cast<int>(line) - 1});
    }
    return {start, std::move(text),
            JsonTree::parse(withPlace({start.file}, [&] { return output.content(256 * mebibyte); }), start.file)};
}

Place Script::placeOf(const JsonTree& node) const {
    return {start.file, start.line + static_cast<int>(parseInteger(node["Pos"]["Line"].text).value_or(1)) - 1};
}

std::string_view Script::textAt(const JsonTree& position) const {
    return std::string_view(text).substr(std::min(offsetOf(position), text.size()));
}

std::string_view Script::textOf(const JsonTree& node) const {
    return textAt(node["Pos"]).substr(0, offsetOf(node["End"]) - offsetOf(node["Pos"]));
}

std::string_view operatorAt(std::string_view text, std::string_view operators) {
    for (const std::string_view one : words(operators))
        if (text.starts_with(one))
            return one;
    return {};
}

} // namespace clustertune
