#pragma once

#include "picture/picture.h"

namespace clustertune {

/// The two binary trees between so many nodes. Of larger trees it shows the top six levels.
Picture drawNodeTrees(int nodes, const TextTools& tools);

} // namespace clustertune
