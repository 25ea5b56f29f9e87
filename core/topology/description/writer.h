#pragma once

#include "catalogue/device_table.h"
#include "topology/node.h"

namespace clustertune {

/// The node as a description that reads back as the same node. Its assumptions become the description's guesses.
/// The host name, GUIDs and PCI devices that we do not model are left out.
std::string writeDescription(const Node& node, const DeviceTable& devices);

} // namespace clustertune
