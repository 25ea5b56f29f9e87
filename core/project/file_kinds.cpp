#include "project/file_kinds.h"
#include "project/project_file.h"

#include <fstream>

namespace clustertune {

namespace {

constexpr size_t tellingBytes = 64 * kibibyte;

} // namespace

FileKind kindOfFile(const std::filesystem::path& path) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored))
        return FileKind::Node;
    if (path.extension() == ".sh" || path.extension() == ".sbatch")
        return FileKind::Script;
    std::string start(tellingBytes, '\0');
    start.resize(std::ifstream(path).read(start.data(), std::ssize(start)).gcount());
    try {
        return looksLikeToml(start) && holdsProject(openNodeFile(path)) ? FileKind::Project : kindOfText(start);
    } catch (const InputError&) {
        return kindOfText(start);
    }
}

FileKind kindOfText(std::string_view text) {
    const std::string_view start = text.substr(0, tellingBytes);
    const std::string lower = lowerCase(trimmed(withoutByteOrderMark(start)));
    const auto holds = [&](std::string_view marks) {
        return std::ranges::any_of(words(marks), [&](std::string_view mark) { return hasText(lower, mark); });
    };
    if (lower.starts_with('<'))
        return FileKind::Node;
    if (lower.starts_with("#!"))
        return FileKind::Script;
    if (looksLikeToml(start))
        return FileKind::Node;
    if (holds("busbw out_of_place") || hasText(lower, " nccl info ") || hasText(lower, "# nthread "))
        return FileKind::BenchmarkLog;
    if (holds("gflops ||ax-b||") && !holds("cpi"))
        return FileKind::HplLog;
    if (holds("#sbatch #pbs #bsub #flux:")) // This late, since a log may quote its job.
        return FileKind::Script;
    return holds("cpi") && holds("tpi") ? FileKind::Runs : FileKind::Node;
}

void addFile(Project& project, const std::string& path, FileKind kind) {
    switch (kind) {
    case FileKind::Node:
    case FileKind::Project: break;
    case FileKind::BenchmarkLog: appendIfNew(project.logs, path); break;
    case FileKind::HplLog: appendIfNew(project.hpl.logs, path); break;
    case FileKind::Script:
        std::erase_if(project.auditedScripts, [&](const std::filesystem::path& other) {
            return other.filename() == std::filesystem::path(path).filename();
        });
        project.auditedScripts.push_back(path);
        break;
    case FileKind::Runs:
        // What was left out of the example does not carry over to the user's own runs.
        if (project.learning.files.empty())
            project.learning.leftOut.clear();
        appendIfNew(project.learning.files, path);
    }
}

} // namespace clustertune
