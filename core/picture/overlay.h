#pragma once

#include "affinity/layout.h"
#include "picture/canvas.h"

#include <map>

namespace clustertune {

/// Colours and captions laid over the picture of a node. With one, whatever it does not mark is drawn neutral.
struct Overlay {
    struct Mark {
        std::optional<int> series;
        Message caption;
    };

    std::map<ObjectId, Mark> marks;
    std::vector<LegendEntry> legend;

    bool empty() const { return marks.empty(); }
    Paint paintOf(ObjectId object, Role role) const;
    Message captionOf(ObjectId object) const;
};

/// Each rank's cores, GPU and NIC in its colour, with its number beside them.
Overlay rankOverlay(const Layout& layout);

} // namespace clustertune
