#pragma once

#include "base/cpu_set.h"
#include "base/matrix.h"

#include <optional>
#include <string>
#include <vector>

/// The output of `nvidia-smi topo -m`.
namespace clustertune::smi {

/// How far apart two devices are in the PCI tree, nearest first.
enum class Level : std::uint8_t { Pix, Pxb, Phb, Node, Sys };

/// A cell with NVLinks says nothing of the PCI tree.
struct Cell {
    std::optional<Level> level;
    int nvLinks = 0;
};

struct Device {
    std::string name; ///< A NIC's from the legend, if there is one.
    std::optional<int> gpuNumber;
    CpuSet cpus;
    bool cpusMayBeCut = false;
    std::optional<int> numa;
    std::optional<int> ownNuma; ///< On Grace, a GPU's memory is a NUMA node.
};

struct Table {
    std::vector<Device> devices;
    Matrix<Cell> cells;
};

bool looksLikeTable(std::string_view text);

/// The matrix may stand in a longer text, with tabs, blanks or the bars of Markdown between its cells.
/// Throws InputError.
Table parseTable(std::string_view text, const std::string& file);

} // namespace clustertune::smi
