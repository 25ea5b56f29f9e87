#pragma once

#include "catalogue/device_table.h"
#include "topology/node.h"

namespace clustertune {

/// What is wrong with the node itself, or with the file's view of it. Only values that were read count: what we
/// assumed is never a fault.
Findings checkNode(const Node& node, const DeviceTable& devices);

} // namespace clustertune
