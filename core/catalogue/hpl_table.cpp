#include "catalogue/hpl_table.h"
#include "base/limits.h"

namespace clustertune {
namespace {

std::optional<ShareOfPeak> shareIn(const TomlTable& row) {
    const std::vector<double> ends = row.reals("share");
    return ends.empty() ? std::nullopt : std::optional(ShareOfPeak{ends.front(), ends.back()});
}

HplBuild readBuild(HplBuildKind kind, const TomlTable& row) {
    const TomlTable lines = row.table("lines");
    const auto line = [&](std::string_view name) { return lines.integer(name, 0, limits::anyNumber); };
    return {.kind = kind,
            .name = row.text("name"),
            .fill = row.real("fill"),
            .tallUpToRanks = row.text("grid") == "tall"
                                 ? limits::anyNumber
                                 : row.optionalInteger("tall_up_to", 0, limits::anyNumber).value_or(0),
            .nb = row.integer("nb", 1, limits::anyNumber),
            .algorithm = {line("pmap"), line("pfact"), line("nbmin"), line("ndiv"), line("rfact"), line("bcast"),
                          line("depth"), line("swap"), line("swap_threshold"), line("l1"), line("u"),
                          line("equilibration"), line("alignment")},
            .program = row.text("program"),
            .otherNbs = mapped(row.reals("other_nbs"), [](double nb) { return static_cast<int>(nb); }),
            .share = shareIn(row).value()};
}

HplTable::Published readPublished(const TomlTable& row) {
    return {row.integer("nb", 1, limits::anyNumber), row.optionalInteger("pmap", 0, 1),
            row.optionalInteger("flops_per_cycle", 1, limits::anyNumber)};
}

template <typename Key, typename Value>
std::optional<Value> lookUp(const std::map<Key, Value>& rows, const Key& key) {
    const auto found = rows.find(key);
    return found == rows.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

HplTable::HplTable(const TomlTable& file) {
    const TomlTable builds = file.table("builds");
    for (const HplBuildKind kind : hplBuildNames.values())
        m_builds[kind] = readBuild(kind, builds.table(hplBuildNames.of(kind)));
    for (const TomlTable& row : file.tables("gpu_peaks"))
        for (const std::string& model : row.texts("models"))
            m_peaks[model] = {row.real("gflops"), shareIn(row)};
    for (const TomlTable& row : file.tables("gpu_settings"))
        for (const std::string& architecture : row.texts("architectures"))
            m_gpus.emplace(architecture, readPublished(row));
    for (const TomlTable& row : file.tables("cpu_settings"))
        for (const double model : row.reals("models"))
            m_cpus.emplace(std::tuple(cpuMakerNames.read(row, "maker"), row.integer("family", 0, limits::anyNumber),
                                      static_cast<int>(model)),
                           readPublished(row));
}

std::optional<HplTable::GpuPeak> HplTable::peakOf(const std::string& modelKey) const {
    return lookUp(m_peaks, modelKey);
}

std::optional<HplTable::Published> HplTable::forGpu(const std::string& architecture) const {
    return lookUp(m_gpus, architecture);
}

std::optional<HplTable::Published> HplTable::forCpu(CpuMaker maker, int family, int model) const {
    return lookUp(m_cpus, {maker, family, model});
}

} // namespace clustertune
