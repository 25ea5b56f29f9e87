#pragma once

#include "catalogue/hardware.h"

#include <array>
#include <map>
#include <vector>

namespace clustertune {

/// resources/tables/nccl.toml, which gives the units and the meaning of each figure.
class NcclTable {
public:
    using ByProtocol = std::array<double, 3>;  ///< LL, LL128, Simple
    using ByNodeCount = std::array<double, 3>; ///< 1 node, 2 nodes, more

    struct Generation {
        std::vector<double> ladderOneNode;
        std::vector<double> ladderSeveralNodes;
        double ringLl128Cap = 0;
        ByNodeCount treeLl128Cap{};
        ByNodeCount treeCap{};
        ByNodeCount nvlsTreeCap{};
        double nvlsEfficiency = 0;
        double llCapOneNode = 0;
    };

    struct Latencies {
        ByProtocol base{};
        ByProtocol nvlink{};
        ByProtocol pci{};
        ByProtocol pciOnPower{};
        ByProtocol network{};
    };

    explicit NcclTable(const TomlTable& file);

    const std::string& version() const { return m_version; }
    double laneGbs(std::string_view linkSpeed) const;
    double nvlinkGbs(int sm) const;
    std::optional<double> cpuLinkGbs(CpuMaker maker, int family, int model) const;
    const Generation& generation(int sm) const;
    const Latencies& latencies(std::string_view algorithm) const;
    ByNodeCount llCap(int sm, CpuMaker maker) const;
    /// For sizes from 64 bytes, doubling.
    const std::vector<double>& treeCorrection(std::string_view protocol) const;

private:
    struct CpuLink {
        CpuMaker maker = CpuMaker::Unknown;
        std::optional<int> family;
        int fromModel = 0;
        int toModel = 0;
        double gbs = 0;
    };

    std::string m_version;
    double m_unknownLaneGbs;
    std::map<std::string, double> m_laneGbs;
    std::map<int, double> m_nvlinkGbs;
    std::vector<CpuLink> m_cpuLinks;
    std::map<int, Generation> m_generations;
    std::map<std::string, Latencies> m_latencies;
    std::vector<double> m_llCapAmd;
    std::vector<double> m_llCapOther;
    std::map<std::string, std::vector<double>> m_treeCorrection;
};

} // namespace clustertune
