#include "base/calibration_file.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"

namespace clustertune {

std::optional<TomlTable> readCalibrationPart(const std::string& file, std::string_view part) {
    const TomlTable all = TomlTable::parse(readFile(file, limits::lineBytes), file);
    all.requireFormat(1);
    all.allowOnly({"format", "hpl", "collectives"});
    return all.has(part) ? std::optional(all.table(part)) : std::nullopt;
}

void saveCalibrationPart(const std::filesystem::path& file, std::string_view part, const std::string& text) {
    std::string others;
    if (std::error_code missing; std::filesystem::file_size(file, missing) > 0 && !missing) {
        readCalibrationPart(file.string(), part);
        const std::string old = readFile(file, limits::lineBytes);
        bool kept = false;
        for (const std::string_view line : split(old, '\n')) {
            if (trimmed(line).starts_with('['))
                kept = !hasText(lowerCase(line), part);
            if (kept)
                others.append(line).append("\n");
        }
    }
    writeFile(file, "# Fitted by ClusterTune to measured runs. Give this file to --calibration.\nformat = 1\n\n" +
                        (others.empty() ? "" : std::string(trimmed(others)) + "\n\n") + text);
}

} // namespace clustertune
