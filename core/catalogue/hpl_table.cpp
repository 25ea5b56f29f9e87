#include "catalogue/hpl_table.h"

#include <limits>

namespace clustertune {
namespace {

constexpr int anyNumber = std::numeric_limits<int>::max();

HplBuild readBuild(const std::string& key, const TomlTable& row) {
    const TomlTable lines = row.table("lines");
    const auto line = [&](std::string_view name) { return lines.integer(name, 0, anyNumber); };
    return {.key = key,
            .name = row.text("name"),
            .fill = row.real("fill"),
            .tallUpToRanks =
                row.text("grid") == "tall" ? anyNumber : row.optionalInteger("tall_up_to", 0, anyNumber).value_or(0),
            .nb = row.integer("nb", 1, anyNumber),
            .algorithm = {line("pmap"), line("pfact"), line("nbmin"), line("ndiv"), line("rfact"), line("bcast"),
                          line("depth"), line("swap"), line("swap_threshold"), line("l1"), line("u"),
                          line("equilibration"), line("alignment")}};
}

HplTable::Published readPublished(const TomlTable& row) {
    return {row.integer("nb", 1, anyNumber), row.optionalInteger("pmap", 0, 1)};
}

template <typename Key>
std::optional<HplTable::Published> lookUp(const std::map<Key, HplTable::Published>& rows, const Key& key) {
    const auto found = rows.find(key);
    return found == rows.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

HplTable::HplTable(const TomlTable& file) {
    const TomlTable builds = file.table("builds");
    for (const std::string& key : builds.keys())
        m_builds[key] = readBuild(key, builds.table(key));
    for (const TomlTable& row : file.tables("gpu_settings"))
        for (const std::string& architecture : row.texts("architectures"))
            m_gpus.emplace(architecture, readPublished(row));
    for (const TomlTable& row : file.tables("cpu_settings"))
        for (const double model : row.reals("models"))
            m_cpus.emplace(std::tuple(cpuMakerNames.read(row, "maker"), row.integer("family", 0, anyNumber),
                                      static_cast<int>(model)),
                           readPublished(row));
}

std::optional<HplTable::Published> HplTable::forGpu(const std::string& architecture) const {
    return lookUp(m_gpus, architecture);
}

std::optional<HplTable::Published> HplTable::forCpu(CpuMaker maker, int family, int model) const {
    return lookUp(m_cpus, {maker, family, model});
}

} // namespace clustertune
