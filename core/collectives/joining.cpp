#include "collectives/joining.h"

#include <bit>

namespace clustertune {
namespace {

int lowestBit(int number) {
    return 1 << std::countr_zero(static_cast<unsigned>(number));
}

/// Nodes lie in the order of the tree, and a node's height is its lowest set bit. Node 0 is the root.
TreePlace firstTreePlace(int node, int nodes) {
    TreePlace place;
    if (node == 0) {
        if (nodes > 1)
            place.children[1] = static_cast<int>(std::bit_floor(static_cast<unsigned>(nodes - 1)));
        return place;
    }
    const int bit = lowestBit(node);
    const auto above = static_cast<int>(static_cast<unsigned>(node - bit) | static_cast<unsigned>(2 * bit));
    place.parent = above < nodes ? above : node - bit;
    if (bit > 1)
        place.children[0] = node - bit / 2;
    for (int distance = bit / 2; distance > 0 && !place.children[1]; distance /= 2)
        if (node + distance < nodes)
            place.children[1] = node + distance;
    return place;
}

} // namespace

std::array<TreePlace, 2> treePlaces(int node, int nodes) {
    // The second tree is the first mirrored or, for an odd number of nodes, shifted by one.
    const bool mirrored = nodes % 2 == 0;
    TreePlace second = firstTreePlace(mirrored ? nodes - 1 - node : (node + nodes - 1) % nodes, nodes);
    for (std::optional<int>* neighbour : {&second.parent, &second.children.front(), &second.children.back()})
        if (*neighbour)
            *neighbour = mirrored ? nodes - 1 - **neighbour : (**neighbour + 1) % nodes;
    return {firstTreePlace(node, nodes), second};
}

int ringChannelOf(const CollectivePlan& plan, int node, int channel) {
    const bool swaps = plan.graphs.at(GraphKind::Ring).shape.crossNic == CrossNic::Alternating &&
                       plan.channelsPerGraph % 2 == 0 && node % 2 == 1;
    if (!swaps)
        return channel;
    return channel % 2 == 0 ? channel + 1 : channel - 1;
}

} // namespace clustertune
