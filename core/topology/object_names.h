#pragma once

#include "topology/node.h"

/// The words by which users name the parts of a node, in what-ifs, routes and searches.
namespace clustertune {

/// "gpu3", "mlx5_2", "switch1", "numa0" or "nvswitch". Empty for a part that has no name.
std::string nameOf(const Node& node, ObjectId object);

/// By that name in any letter case, by any of its ports, or by PCI address. Throws InputError, which lists the names.
ObjectId requireObject(const Node& node, std::string_view name);

/// The parts whose name, title or details hold every word of `query`. A number also finds the core with that CPU.
std::vector<ObjectId> searchObjects(const Node& node, std::string_view query);

} // namespace clustertune
