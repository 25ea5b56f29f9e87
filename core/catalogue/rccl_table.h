#pragma once

#include "base/toml_table.h"

#include <array>
#include <map>

namespace clustertune {

/// resources/tables/rccl.toml, which gives the units and the meaning of each figure.
struct RcclTable {
    using ByProtocol = std::array<double, 3>; ///< LL, LL128, Simple

    struct PresetRow {
        std::vector<double> nets;
        std::optional<int> channels;
        std::optional<int> multiplier;
        int table = 0;
        std::optional<int> tableIfWide;
        std::optional<int> tableOnGfx950;
        bool ll128 = false;
        std::optional<double> fixedGbs;
        std::optional<int> treeUpToBytes;
    };

    struct Preset {
        std::string name;
        int gpus = 0;
        std::optional<int> hives;
        std::optional<int> peers;
        bool rome = false;
        bool nearNics = false;
        int fewestNuma = 0;
        int mostNuma = 0;
        std::optional<int> channelShare;
        std::vector<PresetRow> rows;
    };

    struct Figures {
        ByProtocol xgmiLatency{};
        ByProtocol pciLatency{};
        ByProtocol networkLatency{};
        ByProtocol shareUpToTwoNodes{};
        ByProtocol shareMoreNodes{};
        ByProtocol below64Bytes{};
        std::array<std::vector<double>, 3> corrections;
    };

    struct Ranges {
        std::vector<double> ll;
        std::vector<double> ll128;
    };

    struct Tuning {
        Figures tree;
        Figures ring;
        std::map<std::string, Ranges> ranges; ///< By collective, in lower case.
    };

    explicit RcclTable(const TomlTable& file);
    double xgmiGbs(std::string_view architecture) const;

    std::string version;
    std::vector<double> ladder;
    ByProtocol baseLatency;
    std::vector<std::pair<std::string, double>> xgmi;
    std::vector<Preset> presets;
    std::vector<Tuning> tunings;
};

/// One of the nodes that topo_expl knows by number.
struct TopoExplModel {
    std::string file;
    std::string description;
};

} // namespace clustertune
