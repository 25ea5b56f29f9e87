#pragma once

#include "base/error.h"
#include "catalogue/device_table.h"
#include "topology/node.h"

namespace clustertune {

/// The node just as the text gives it, in whichever format. Throws InputError, which names `file` and the line.
Node readNode(std::string_view text, const std::string& file, const DeviceTable& devices);

} // namespace clustertune
