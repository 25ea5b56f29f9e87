#pragma once

#include "base/toml_table.h"

#include <filesystem>

namespace clustertune {

/// One file holds what was fitted to a machine, with a table for each kind of result.

/// Nothing if the file has no such table. Throws InputError.
std::optional<TomlTable> readCalibrationPart(const std::string& file, std::string_view part);

/// Replaces one table by `text`, which starts with its header, and keeps the others. Throws InputError if there is
/// another kind of file under this name.
void saveCalibrationPart(const std::filesystem::path& file, std::string_view part, const std::string& text);

} // namespace clustertune
