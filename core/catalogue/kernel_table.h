#pragma once

#include "base/names.h"

namespace clustertune {

enum class SizeLaw : std::uint8_t { Linear, Exponent, Cubic, None };
enum class ProcessRule : std::uint8_t { Zones, Grid, Any, One };

/// A program of EAR's learning phase. resources/tables/learning.toml explains the fields.
struct Kernel {
    struct Class {
        std::string name;
        double work = 1;
        int usual = 1;
        int zones = 1;
    };

    std::string name;
    std::vector<std::string> otherNames;
    std::string folder; ///< Empty unless it is from NAS.
    std::string function;
    std::string variable;
    SizeLaw law = SizeLaw::None;
    ProcessRule processes = ProcessRule::One;
    std::string usualClass;
    std::map<int, int> tunedByCores;
    std::vector<Class> classes;

    const Class* findClass(std::string_view wanted) const;
};

struct KernelTable {
    explicit KernelTable(const TomlTable& file);

    /// The kernel that a job name such as "BT-MZ", "lu-mpi" or "bt-mz.C.40" stands for, or null.
    const Kernel* behind(std::string_view jobName) const;

    std::vector<Kernel> kernels;
    double fewestSeconds = 0;
    double mostSeconds = 0;
};

} // namespace clustertune
