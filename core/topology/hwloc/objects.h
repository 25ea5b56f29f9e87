#pragma once

#include "base/cpu_set.h"

#include <vector>

#include <hwloc.h>

/// libhwloc's lists and bitmaps as plain values.
namespace clustertune::hwloc {

inline CpuSet toSet(hwloc_const_bitmap_t bitmap) {
    CpuSet set;
    if (!bitmap || hwloc_bitmap_weight(bitmap) < 0)
        return set;
    for (int bit = hwloc_bitmap_first(bitmap); bit >= 0; bit = hwloc_bitmap_next(bitmap, bit))
        set.add(bit);
    return set;
}

/// In the order of the tree, at whichever depths they are.
inline std::vector<hwloc_obj_t> objectsOf(hwloc_topology_t topology, hwloc_obj_type_t type) {
    std::vector<int> depths{hwloc_get_type_depth(topology, type)};
    if (depths.front() == HWLOC_TYPE_DEPTH_MULTIPLE) {
        depths.clear();
        for (int depth = 0; depth < hwloc_topology_get_depth(topology); ++depth)
            if (hwloc_get_depth_type(topology, depth) == type)
                depths.push_back(depth);
    }
    std::vector<hwloc_obj_t> objects;
    for (const int depth : depths)
        for (hwloc_obj_t object = hwloc_get_obj_by_depth(topology, depth, 0); object; object = object->next_cousin)
            objects.push_back(object);
    return objects;
}

inline std::vector<hwloc_obj_t> ioChildrenOf(hwloc_obj_t parent) {
    std::vector<hwloc_obj_t> children;
    for (hwloc_obj_t child = parent->io_first_child; child; child = child->next_sibling)
        children.push_back(child);
    return children;
}

} // namespace clustertune::hwloc
