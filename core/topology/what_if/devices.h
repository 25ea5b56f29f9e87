#pragma once

#include "catalogue/device_table.h"
#include "topology/node.h"

/// Edits that change which devices a node has.
namespace clustertune::what_if {

/// The others keep their numbers and names, so that later edits and the results name them as before.
void removeDevice(Node& node, ObjectId device);

/// Beside a GPU or NIC, below a switch or on a NUMA node. Without a model it is like the nearest of its kind.
void addGpu(Node& node, ObjectId place, const GpuModel* model);
void addNic(Node& node, ObjectId place, const NicModel* model);

} // namespace clustertune::what_if
