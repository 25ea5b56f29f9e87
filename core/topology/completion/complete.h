#pragma once

#include "catalogue/device_table.h"
#include "topology/node.h"

namespace clustertune {

/// What the user tells us about the node. It wins over both the file and the device table.
struct Supplements {
    std::string gpuModel;
    std::optional<Bytes> gpuMemory;
    std::optional<Bytes> memory;
    std::optional<int> nicMegabits;
    bool assumeUp = false; ///< Fabric ports that the file shows as down are up.

    bool operator==(const Supplements&) const = default;
};

/// Fills in what the file lacks, and records each such value in the node's findings.
Node completeNode(Node node, const Supplements& supplements, const DeviceTable& devices);

} // namespace clustertune
