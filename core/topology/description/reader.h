#pragma once

#include "catalogue/device_table.h"
#include "topology/node.h"

namespace clustertune {

/// The node description that users write by hand, as docs/node-descriptions.md defines it.
Node readDescription(const TomlTable& file, const DeviceTable& devices);

} // namespace clustertune
