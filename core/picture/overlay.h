#pragma once

#include "affinity/layout.h"
#include "collectives/channel_links.h"
#include "collectives/plan.h"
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
    std::vector<LinkLoad> loads; ///< The fullest first.
    std::vector<LegendEntry> legend;

    bool empty() const { return marks.empty(); }
    Paint paintOf(ObjectId object, Role role) const;
    Message captionOf(ObjectId object) const;
    /// The fuller direction of the link that this path shows, or null.
    const LinkLoad* loadOn(const Path& path) const;
    /// Gives a loaded link its colour and width.
    void restyle(Path& path) const;
};

/// Each rank's cores, GPU and NIC in its colour, with its number beside them.
Overlay rankOverlay(const Layout& layout);

/// The links that these channels load. A single one also numbers its GPUs in order and names its two nets.
Overlay channelOverlay(const CollectivePlan& plan, const ChannelGraph& channels);

} // namespace clustertune
