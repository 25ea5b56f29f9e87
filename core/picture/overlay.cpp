#include "picture/overlay.h"

#include "affinity/layout_table.h"

namespace clustertune {

Paint Overlay::paintOf(ObjectId object, Role role) const {
    const auto mark = marks.find(object);
    const bool hasOwnColour = role == Role::Gpu || role == Role::Nic;
    if (mark == marks.end())
        return {hasOwnColour && !empty() ? Role::Unused : role};
    return {hasOwnColour ? Role::Shared : role, mark->second.series};
}

Message Overlay::captionOf(ObjectId object) const {
    const auto mark = marks.find(object);
    return mark == marks.end() ? Message() : mark->second.caption;
}

Overlay rankOverlay(const Layout& layout) {
    Overlay overlay;
    std::map<ObjectId, CpuSet> users;
    for (const LocalRank rank : layout.ranks.indices()) {
        for (const ObjectId object : objectsOf(layout.ranks[rank]))
            users[object].add(rank.value());
        overlay.legend.push_back({msg("Rank {rank}").with("rank", rank.value()), {Role::Core, rank.value()}});
    }
    for (const auto& [object, ranks] : users) {
        const bool alone = ranks.count() == 1;
        overlay.marks[object] = {alone && object.kind != ObjectKind::Numa ? std::optional(ranks.first()) : std::nullopt,
                                 (alone ? msg("Rank {rank}") : msg("Ranks {rank}")).with("rank", ranks.list())};
    }
    return overlay;
}

} // namespace clustertune
