#pragma once

#include "base/exporting.h"
#include "collectives/exports/export.h"
#include "collectives/exports/graph_file.h"
#include "project/evaluation.h"

namespace clustertune {

/// Each throws InputError, also if the project has no prediction.

/// The format follows from the ending unless it is given. Packs the best rings if the format needs them.
Findings exportCollectives(const Evaluation& evaluation, const std::filesystem::path& path,
                           std::optional<ExportFormat> format, Replacing replacing, const std::stop_token& stop = {});

CheckedGraphs checkGraphFile(const Evaluation& evaluation, const std::filesystem::path& path);

} // namespace clustertune
