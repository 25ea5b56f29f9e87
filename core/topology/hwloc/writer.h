#pragma once

#include "topology/node.h"

namespace clustertune::hwloc {

/// Format 2, which lstopo and MPI libraries load. Every device must have an address.
/// Throws InputError if the node's CPUs are not known.
std::string writeXml(const Node& node);

} // namespace clustertune::hwloc
