#pragma once

#include "topology/node.h"

/// How near the parts of a node are to each other, whatever a library makes of it.
namespace clustertune {

enum class Nearness : std::uint8_t { OneSwitch, SeveralSwitches, SameNuma, SamePackage, Far };

/// Where a device, or a group of cores, sits.
struct Location {
    NumaIndex numa;
    std::optional<PciIndex> pci;
};

Location locationOf(const Node& node, GpuIndex gpu);
Location locationOf(const Node& node, NicIndex nic);
Nearness nearness(const Node& node, const Location& a, const Location& b);

/// "a PCI switch" or "the CPU". Formats count switches in different ways, so no more than this can be compared.
Message whatJoins(const Node& node, GpuIndex gpu, NicIndex nic);

/// The ports that a job should use, by number: those of the best kind of network that has a port that is not down.
/// Fabric adapters come before RoCE, and RoCE before plain Ethernet.
std::vector<PortId> usablePorts(const Node& node);

/// The ports that NCCL or RCCL uses, in the order of the file: all that its own dump lists, else the usable ones.
std::vector<PortId> collectivePorts(const Node& node);

/// Those of `ports` that are nearest to the GPU. All below the same top switch count as equally near.
std::vector<PortId> nearestPorts(const Node& node, GpuIndex gpu, const std::vector<PortId>& ports);

/// The connection between every two GPUs and usable ports, in the words of `nvidia-smi topo -m`.
struct DeviceMatrix {
    std::vector<std::string> labels;
    std::vector<ObjectId> objects;
    std::vector<std::vector<std::string>> cells;
    std::vector<std::vector<double>> warmth; ///< From 0 for the farthest kind of way to 1 for the most GPU links.
};

DeviceMatrix deviceMatrix(const Node& node);
/// What its words mean.
Message matrixLegend();

} // namespace clustertune
