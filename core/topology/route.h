#pragma once

#include "topology/details.h"

/// The wires between two parts of a node, at their nominal rates. What a library makes of them is in collectives/.
namespace clustertune {

struct Hop {
    enum class Kind : std::uint8_t { Pci, GpuLink, C2c, BetweenNumaNodes };

    ObjectId from;
    ObjectId to;
    Kind kind = Kind::Pci;
    std::optional<double> gbs;
    bool assumed = false;
    std::optional<PciIndex> pciLinkOf; ///< The lower end of a PCI hop.
};

using PhysicalRoute = std::vector<Hop>;

/// Over GPU links where they reach, through one other GPU at most, and otherwise over PCI. It is empty unless both
/// are GPUs, NICs, switches or NUMA nodes.
PhysicalRoute routeBetween(const Node& node, ObjectId from, ObjectId to);
/// Empty unless there are just two.
PhysicalRoute routeOfPair(const Node& node, const std::vector<ObjectId>& objects);
/// From two names, as in "gpu0,mlx5_2". Throws InputError.
PhysicalRoute routeNamed(const Node& node, std::string_view ends);
/// Without the links between GPUs.
PhysicalRoute pciRouteBetween(const Node& node, ObjectId from, ObjectId to);

/// The first of the slowest hops whose rate is known, or null.
const Hop* narrowestHop(const PhysicalRoute& route);

/// The narrowest link, and then a line for each hop.
std::vector<Property> propertiesOf(const Node& node, const PhysicalRoute& route);
/// "GPU 0 to mlx5_2". The route must not be empty.
Message titleOf(const Node& node, const PhysicalRoute& route);

} // namespace clustertune
