#pragma once

#include "topology/node.h"

namespace clustertune::tests {

/// Writes the node in each format and reads it back. Names what a format could say but lost; empty if nothing.
std::string lossInRoundTrips(const Node& node);

} // namespace clustertune::tests
