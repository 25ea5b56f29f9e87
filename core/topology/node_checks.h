#pragma once

#include "topology/node.h"

namespace clustertune {

/// What is wrong with the node itself, or with the file's view of it.
Findings checkNode(const Node& node);

} // namespace clustertune
