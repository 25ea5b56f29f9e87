#pragma once

#include "catalogue/hardware.h"

#include <map>
#include <vector>

namespace clustertune {

/// resources/tables/environment.toml: the variables that give a rank its devices.
struct EnvironmentTable {
    struct ForGpus {
        std::string select;
        std::vector<std::string> set; ///< NAME=VALUE
        std::vector<std::string> unset;
        std::string reason;
    };
    struct ForNics {
        std::string select;
        bool withPort = false;
        std::string listAll;
    };

    explicit EnvironmentTable(const TomlTable& file);

    std::map<GpuMaker, ForGpus> gpus;
    std::map<Fabric, ForNics> nics;
};

} // namespace clustertune
