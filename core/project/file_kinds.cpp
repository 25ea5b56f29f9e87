#include "project/file_kinds.h"

#include <fstream>

namespace clustertune {

FileKind kindOfFile(const std::filesystem::path& path) {
    std::string start(64 * kibibyte, '\0');
    if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored))
        start.resize(std::ifstream(path).read(start.data(), std::ssize(start)).gcount());
    const std::string text = lowerCase(trimmed(withoutByteOrderMark(start)));
    const auto holds = [&](std::string_view marks) {
        return std::ranges::any_of(words(marks), [&](std::string_view mark) { return hasText(text, mark); });
    };
    if (text.starts_with('<'))
        return FileKind::Node;
    if (text.starts_with("#!") || path.extension() == ".sh" || path.extension() == ".sbatch")
        return FileKind::Script;
    if (looksLikeToml(start))
        return FileKind::Node;
    if (holds("busbw out_of_place") || hasText(text, " nccl info ") || hasText(text, "# nthread "))
        return FileKind::BenchmarkLog;
    if (holds("gflops ||ax-b||") && !holds("cpi"))
        return FileKind::HplLog;
    return holds("cpi") && holds("tpi") ? FileKind::Runs : FileKind::Node;
}

void addFile(Project& project, const std::string& path, FileKind kind) {
    switch (kind) {
    case FileKind::Node: break;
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
