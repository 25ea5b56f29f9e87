#pragma once

#include "catalogue/hardware.h"

#include <map>
#include <vector>

namespace clustertune {

/// Whose variables select a rank's NIC.
enum class NicLibrary : std::uint8_t { Ucx, Libfabric, Cray, Mpich, None };
inline constexpr Names<NicLibrary, 5> nicLibraryNames{{"ucx", "libfabric", "cray", "mpich", "none"}};

/// resources/tables/environment.toml: the variables that give a rank its devices.
struct EnvironmentTable {
    struct ForGpus {
        std::string select;
        std::vector<std::string> set; ///< NAME=VALUE
        std::vector<std::string> unset;
        std::string reason;
    };
    struct ForNics {
        NicLibrary usual = NicLibrary::None;
        std::map<NicLibrary, std::string> select; ///< For the libraries that take names.
        std::string deviceClass;                  ///< Its folder in sysfs.
        std::string listAll;
    };

    explicit EnvironmentTable(const TomlTable& file);

    std::map<GpuMaker, ForGpus> gpus;
    std::map<Fabric, ForNics> nics;
};

} // namespace clustertune
