#pragma once

#include "catalogue/device_table.h"
#include "topology/writers/addresses.h"

namespace clustertune {

enum class TopologyFormat : std::uint8_t { Description, Hwloc, Nccl, NcclTree };

struct WrittenNode {
    std::string text;
    Findings findings; ///< What the format loses, and what had to be made up.
};

/// Throws InputError for a node that the format cannot hold.
WrittenNode writeNode(const Node& node, TopologyFormat format, const DeviceTable& devices,
                      const GuestAddresses& guest = {});

} // namespace clustertune
