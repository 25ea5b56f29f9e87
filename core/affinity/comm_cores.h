#pragma once

#include "affinity/homes.h"

namespace clustertune {

/// `count` of the `free` cores for the workers of MLSL or oneCCL, in the order of the ranks that they serve.
/// `ranks` is the layout that there would be without them.
std::vector<CoreIndex> pickCommCores(const Node& node, std::vector<CoreIndex> free, const std::vector<Placement>& ranks,
                                     int count);

} // namespace clustertune
