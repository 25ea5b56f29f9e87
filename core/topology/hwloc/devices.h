#pragma once

#include "topology/node.h"

struct hwloc_topology;

namespace clustertune::hwloc {

/// Adds the PCI tree, GPUs, NICs and GPU links to a node that has its CPUs and memory.
void readDevices(hwloc_topology* topology, Node& node);

} // namespace clustertune::hwloc
