#pragma once

#include "catalogue/device_table.h"
#include "topology/node.h"

namespace clustertune {

/// The node as it would be without the fault, with each faulty part like the best of its kind. Nothing for a finding
/// that is not about links.
std::optional<Node> repaired(Node node, const Finding& fault, const DeviceTable& devices);

} // namespace clustertune
