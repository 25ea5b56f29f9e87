#pragma once

#include "topology/node.h"

/// A node and its parts in words, the same for the command line, the report and the window.
namespace clustertune {

struct Property {
    Message name;
    Message value;
};

/// "GPU 3", "NUMA 0", "mlx5_2".
Message titleOf(const Node& node, ObjectId object);
std::vector<Property> propertiesOf(const Node& node, ObjectId object);
/// The whole node in a few lines.
std::vector<Property> summaryOf(const Node& node);

Message fabricLabel(Fabric fabric);
/// "ConnectX-6 InfiniBand", but just "Slingshot 11".
Message nicKind(const Nic& nic);
/// "NVLink", "xGMI" or "Xe Link".
std::string gpuLinkName(GpuMaker maker);
/// "0-3,6"
std::string gpuNumbers(const Node& node, const std::vector<GpuIndex>& gpus);

} // namespace clustertune
