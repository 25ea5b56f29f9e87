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
    std::optional<int> fastestClass; ///< Of the cores.

    /// Adds it to the legend unless it is there.
    void explain(LegendEntry entry) {
        const auto isSame = [&](const LegendEntry& known) { return known.text.english() == entry.text.english(); };
        if (std::ranges::none_of(legend, isSame))
            legend.push_back(std::move(entry));
    }
};

} // namespace clustertune
