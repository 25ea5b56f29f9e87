#pragma once

#include "topology/node.h"

namespace clustertune {

/// The node as a tree: packages, NUMA nodes, and the switches that lead to GPUs and NICs.
struct Outline {
    ObjectId object;
    std::vector<Outline> children;
};

/// What hangs on each NUMA node, in the order of the file.
using DeviceTrees = IndexedList<NumaIndex, std::vector<Outline>>;
struct TreeContent {
    bool withCxl = false;
};
DeviceTrees deviceTreesOf(const Node& node, TreeContent content = {});

/// NCCL breaks ties by the order of its own tree, which starts with the NUMA node of the first GPU.
std::vector<NumaIndex> numaNodesAsNcclLists(const Node& node);
/// The GPUs and NICs in the order of that tree.
std::vector<ObjectId> devicesAsNcclLists(const Node& node);

/// The packages, then any NUMA nodes that belong to none.
std::vector<Outline> outlineOf(const Node& node);

/// The few facts that stand after an object's title in a tree.
Message briefOf(const Node& node, ObjectId object);

} // namespace clustertune
