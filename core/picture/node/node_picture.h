#pragma once

#include "picture/overlay.h"
#include "topology/node.h"

namespace clustertune {

/// From the top: packages with their NUMA nodes and cores, PCI switches, NICs, GPUs, and the links between GPUs.
Picture drawNode(const Node& node, const Overlay& overlay, const TextTools& tools);

} // namespace clustertune
