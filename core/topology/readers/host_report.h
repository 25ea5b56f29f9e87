#pragma once

#include "catalogue/device_table.h"
#include "topology/node.h"

/// What the script of `collect` writes on one host: sections that each start with a line such as "== ports".
namespace clustertune {

bool looksLikeHostReport(std::string_view text);

/// Throws InputError.
Node readHostReport(std::string_view text, const std::string& file, const DeviceTable& devices);

} // namespace clustertune
