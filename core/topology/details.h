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
/// "GPU 1 (0000:21:00.0)", or just the title if the address is not known.
Message titleWithAddress(const Node& node, ObjectId object);
/// The first few, and how many more there are.
Message shortList(const std::vector<Message>& items, std::string_view separator = ", ");
Message titlesOf(const Node& node, const std::vector<ObjectId>& objects);
std::string portLabels(const Node& node, const std::vector<PortId>& ports);
std::vector<Property> propertiesOf(const Node& node, ObjectId object);
/// The whole node in a few lines.
std::vector<Property> summaryOf(const Node& node);

/// "PCIe Gen4 x16", or "PCIe" if the file does not give the width.
Message slotLabel(const PciLink& link);
/// "Gen4 x16 (31.5 GB/s)", or as much of it as is known.
Message slotAndRate(const PciLink& link);
/// Empty if it is not known.
Message briefSize(std::optional<Bytes> bytes);
/// "25 GB/s each way"
Message rateText(std::optional<double> gbs);
/// Adds "(assumed)".
Message markedIf(bool assumed, Message value);
/// The GPU, the NVSwitch or the NUMA node that the link leads to.
ObjectId farEndOf(const Node& node, const GpuLink& link);

Message fabricLabel(Fabric fabric);
/// "ConnectX-6 InfiniBand", but just "Slingshot 11".
Message nicKind(const Nic& nic);
/// "NVLink", "xGMI" or "Xe Link".
std::string gpuLinkName(GpuMaker maker);
/// "0-3,6"
std::string gpuNumbers(const Node& node, const std::vector<GpuIndex>& gpus);

} // namespace clustertune
