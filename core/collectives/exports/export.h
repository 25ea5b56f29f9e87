#pragma once

#include "collectives/best/best_rings.h"
#include "collectives/explanation.h"

#include <filesystem>

namespace clustertune {

enum class ExportFormat : std::uint8_t { Csv, Markdown, Tuner, Graph, Rings, Environment };
inline constexpr Names<ExportFormat, 6> exportFormatNames{{"csv", "markdown", "tuner", "graph", "rings", "env"}};
inline constexpr Names<ExportFormat, 6> exportEndings{{".csv", ".md", ".conf", ".xml", ".rings", ".sh"}};

/// Throws InputError for an ending that says none.
ExportFormat exportFormatOf(const std::filesystem::path& path);
bool needsBestRings(ExportFormat format);

/// The tuner plugin's file, with `own` in place of the plan's choices where it has the collective.
std::string tunerFileOf(const CollectivePlan& plan, const std::string& remark,
                        const std::map<Collective, std::vector<ChoiceSpan>>& own);

struct Exported {
    std::string text;
    Findings findings; ///< What its user should know.
};

/// Throws InputError if the format needs best rings and there are none.
Exported exportPlan(const CollectivePlan& plan, const std::optional<BestRings>& best, const Node& node,
                    ExportFormat format);

} // namespace clustertune
