#pragma once

#include "picture/overlay.h"
#include "topology/node.h"

namespace clustertune {

/// What the parts of a node's picture share while it is drawn.
struct Drawing {
    const Node& node;
    const Overlay& overlay;
    Canvas canvas;
    IndexedList<GpuIndex, Rect> gpuBoxes;
    std::vector<LegendEntry> legend;
};

} // namespace clustertune
