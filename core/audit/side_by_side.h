#pragma once

#include "affinity/layout.h"
#include "audit/tracer.h"

namespace clustertune {

/// The layout of each launch. It also reports launches that run at the same time on the same cores.
std::vector<Layout> recoverLayouts(const Scene& scene, const std::vector<TracedLaunch>& launches);

} // namespace clustertune
