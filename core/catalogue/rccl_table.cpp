#include "catalogue/rccl_table.h"

#include "base/containers.h"
#include "base/limits.h"

namespace clustertune {
namespace {

RcclTable::PresetRow readRow(const TomlTable& row) {
    const auto number = [&](const char* key) { return row.optionalInteger(key, 0, limits::anyNumber); };
    return {row.reals("nets"),
            number("channels"),
            number("multiplier"),
            number("table").value_or(0),
            number("table_if_wide"),
            number("table_on_gfx950"),
            row.optionalFlag("ll128") == true,
            row.has("fixed_gbs") ? std::optional(row.real("fixed_gbs")) : std::nullopt,
            number("tree_up_to_bytes")};
}

RcclTable::Preset readPreset(const TomlTable& preset) {
    const auto number = [&](const char* key) { return preset.optionalInteger(key, 0, limits::anyNumber); };
    return {preset.text("name"),
            preset.integer("gpus", 1, limits::anyNumber),
            number("hives"),
            number("peers"),
            preset.optionalFlag("rome") == true,
            preset.optionalFlag("near_nics") == true,
            number("fewest_numa").value_or(0),
            number("most_numa").value_or(limits::anyNumber),
            number("channel_share"),
            mapped(preset.tables("rows"), readRow)};
}

RcclTable::Figures readFigures(const TomlTable& figures) {
    const TomlTable latency = figures.table("latency");
    const TomlTable share = figures.table("share");
    const TomlTable correction = figures.table("correction");
    return {latency.triple("xgmi"),
            latency.triple("pci"),
            latency.triple("network"),
            share.triple("up_to_2_nodes"),
            share.triple("more_nodes"),
            figures.triple("below_64_bytes"),
            {correction.reals("ll"), correction.reals("ll128"), correction.reals("simple")}};
}

RcclTable::Tuning readTuning(const TomlTable& table) {
    RcclTable::Tuning tuning{readFigures(table.table("tree")), readFigures(table.table("ring"))};
    for (const TomlTable ranges = table.table("ranges"); const std::string& collective : ranges.keys())
        tuning.ranges[collective] = {ranges.table(collective).reals("ll"), ranges.table(collective).reals("ll128")};
    return tuning;
}

} // namespace

RcclTable::RcclTable(const TomlTable& file)
    : version(file.text("version")),
      ladder(file.reals("ladder")),
      baseLatency(file.triple("base_latency")),
      xgmi(mapped(file.tables("xgmi"),
                  [](const TomlTable& row) { return std::pair(row.text("starts_with"), row.real("gbs")); })),
      presets(mapped(file.tables("presets"), readPreset)),
      tunings(mapped(file.tables("tables"), readTuning)) {}

double RcclTable::xgmiGbs(std::string_view architecture) const {
    return findFirst(xgmi, [&](const auto& row) { return architecture.starts_with(row.first); })->second;
}

} // namespace clustertune
