#include "catalogue/nccl_table.h"

namespace clustertune {
namespace {

constexpr int highestNumber = 9999;

NcclTable::Generation readGeneration(const TomlTable& row) {
    return {.ladderOneNode = row.reals("ladder_one_node"),
            .ladderSeveralNodes = row.reals("ladder_several_nodes"),
            .ringLl128Cap = row.real("ring_ll128_cap"),
            .treeLl128Cap = row.triple("tree_ll128_cap"),
            .treeCap = row.triple("tree_cap"),
            .nvlsTreeCap = row.triple("nvls_tree_cap"),
            .nvlsEfficiency = row.real("nvls_efficiency"),
            .llCapOneNode = row.real("ll_cap_one_node")};
}

NcclTable::Latencies readLatencies(const TomlTable& row) {
    return {row.triple("base"), row.triple("nvlink"), row.triple("pci"),
            row.triple(row.has("pci_on_power") ? "pci_on_power" : "pci"), row.triple("network")};
}

template <typename Row>
const Row& rowForSm(const std::map<int, Row>& rows, int sm) {
    return std::prev(rows.upper_bound(std::max(sm, 0)))->second;
}

} // namespace

NcclTable::NcclTable(const TomlTable& file)
    : m_version(file.text("version")),
      m_unknownLaneGbs(file.real("unknown_lane_gbs")),
      m_llCapAmd(file.reals("ll_cap_amd")),
      m_llCapOther(file.reals("ll_cap_other")) {
    for (const TomlTable& row : file.tables("lanes"))
        for (const std::string& start : row.texts("starts_with"))
            m_laneGbs[start] = row.real("gbs");
    for (const TomlTable& row : file.tables("nvlinks"))
        m_nvlinkGbs[row.integer("from_sm", 0, highestNumber)] = row.real("gbs");
    for (const TomlTable& row : file.tables("cpu_links"))
        m_cpuLinks.push_back({cpuMakerNames.read(row, "maker"), row.optionalInteger("family", 0, highestNumber),
                              row.optionalInteger("from_model", 0, highestNumber).value_or(0),
                              row.optionalInteger("to_model", 0, highestNumber).value_or(highestNumber),
                              row.real("gbs")});
    for (const TomlTable& row : file.tables("generations"))
        m_generations[row.integer("from_sm", 0, highestNumber)] = readGeneration(row);
    const TomlTable latencies = file.table("latencies");
    for (const std::string& algorithm : latencies.keys())
        m_latencies[algorithm] = readLatencies(latencies.table(algorithm));
    const TomlTable corrections = file.table("tree_correction");
    for (const std::string& protocol : corrections.keys())
        m_treeCorrection[protocol] = corrections.reals(protocol);
}

double NcclTable::laneGbs(std::string_view linkSpeed) const {
    const auto* lane = findFirst(m_laneGbs, [&](const auto& row) { return linkSpeed.starts_with(row.first); });
    return lane ? lane->second : m_unknownLaneGbs;
}

double NcclTable::nvlinkGbs(int sm) const {
    return rowForSm(m_nvlinkGbs, sm);
}

std::optional<double> NcclTable::cpuLinkGbs(CpuMaker maker, int family, int model) const {
    const CpuLink* link = findFirst(m_cpuLinks, [&](const CpuLink& row) {
        return row.maker == maker && row.family.value_or(family) == family && model >= row.fromModel &&
               model <= row.toModel;
    });
    return link ? std::optional(link->gbs) : std::nullopt;
}

const NcclTable::Generation& NcclTable::generation(int sm) const {
    return rowForSm(m_generations, sm);
}

const NcclTable::Latencies& NcclTable::latencies(std::string_view algorithm) const {
    return m_latencies.at(lowerCase(algorithm));
}

NcclTable::ByNodeCount NcclTable::llCap(int sm, CpuMaker maker) const {
    const std::vector<double>& several = maker == CpuMaker::Amd ? m_llCapAmd : m_llCapOther;
    return {generation(sm).llCapOneNode, several.at(0), several.at(1)};
}

const std::vector<double>& NcclTable::treeCorrection(std::string_view protocol) const {
    return m_treeCorrection.at(lowerCase(protocol));
}

} // namespace clustertune
