#pragma once

#include "topology/node.h"

namespace clustertune {

/// What a node holds. A count that its file does not give is empty.
struct Counts {
    std::optional<int> packages;
    int numaNodes = 0;
    std::optional<int> cores;
    std::optional<int> hardwareThreads;
    int gpus = 0;
    int gpuUnits = 0;
    int nics = 0;     ///< PCI functions that are fabric adapters.
    int nicCards = 0; ///< The same, with the functions of one card counted once.
    int ethernet = 0;
    int ethernetRdma = 0;

    bool operator==(const Counts&) const = default;
};

Counts countParts(const Node& node);

/// The bus id without the function, which all functions of a card share; empty if it is unknown.
std::string cardAddress(const PciDevice& device);
bool isSameCard(const PciDevice& a, const PciDevice& b);

} // namespace clustertune
