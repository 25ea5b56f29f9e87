#pragma once

#include "collectives/plan.h"

#include <array>

/// How the channels of the nodes are joined. Each answer is for one node and takes constant time, so that a plan
/// costs the same for any number of nodes.
namespace clustertune {

/// A node's place in a tree between nodes.
struct TreePlace {
    std::optional<int> parent;
    std::array<std::optional<int>, 2> children;
};

/// The two binary trees, in which a node that is a leaf of one is an inner node of the other.
std::array<TreePlace, 2> treePlaces(int node, int nodes);

/// Which of its searched rings a node gives to ring number `channel`. With alternating rings, odd nodes swap each
/// pair, so that traffic stays on its rail.
int ringChannelOf(const CollectivePlan& plan, int node, int channel);

} // namespace clustertune
