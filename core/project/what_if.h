#pragma once

#include "project/evaluation.h"
#include "topology/fleet/difference.h"

namespace clustertune {

/// What the project's what-ifs change in the node, and the key figures of each stage before and after them, changed
/// or not. Empty without what-ifs.
std::vector<Difference> whatIfEffects(const Evaluation& evaluation);
TextTable whatIfTable(const std::vector<Difference>& effects, const Translator& translate = {});

} // namespace clustertune
