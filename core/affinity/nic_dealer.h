#pragma once

#include "topology/locality.h"

namespace clustertune {

/// The nearest usable port for each location, spread evenly where several are equally near. Empty without ports.
std::vector<PortId> dealPorts(const Node& node, const std::vector<Location>& locations);

} // namespace clustertune
