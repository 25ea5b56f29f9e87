#include "picture/overlay.h"

#include "affinity/layout_table.h"

namespace clustertune {
namespace {

constexpr Paint loadedPaint{Role::PciLink, 0};
constexpr Paint fullPaint{Role::PciLink, 1};
constexpr double loadedWidth = 2.2;
constexpr double fullWidth = 3.6;

} // namespace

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

const LinkLoad* Overlay::loadOn(const Path& path) const {
    return findFirst(loads, [&](const LinkLoad& load) {
        return load.kind != LinkKind::Port && (load.kind == LinkKind::Pci) == (path.paint.role == Role::PciLink) &&
               contains(path.objects, load.from) && contains(path.objects, load.to);
    });
}

void Overlay::restyle(Path& path) const {
    if (const LinkLoad* load = loadOn(path)) {
        path.paint.series = (load->isFull() ? fullPaint : loadedPaint).series;
        path.width = load->isFull() ? fullWidth : loadedWidth;
    } else if (!loads.empty() && !path.objects.empty()) {
        path.paint = {Role::Unused};
    }
}

Overlay channelOverlay(const CollectivePlan& plan, const ChannelGraph& channels) {
    const ChannelLinks& links = *plan.links;
    Overlay overlay{.loads = loadsOf(links, channels),
                    .legend = {{msg("In use; beside PCIe, how full"), loadedPaint, loadedWidth},
                               {msg("90% full or more"), fullPaint, fullWidth}}};
    const bool single = channels.count() == 1;
    for (const Channel& named : channels.channels) {
        const Channel channel = links.positioned(named);
        for (int place = 1; const int gpu : channel.gpus)
            overlay.marks[idOf(links.gpus[gpu].index)] = {0, single ? msg("Stop {number}").with("number", place++)
                                                                    : Message()};
        if (!channel.netIn || !channel.netOut)
            continue;
        const ObjectId in = idOf(links.graph.nets[*channel.netIn].id.nic);
        const ObjectId out = idOf(links.graph.nets[*channel.netOut].id.nic);
        overlay.marks[in] = {0, single ? msg("In") : Message()};
        const Message leaving = in == out ? msg("In and out") : msg("Out");
        overlay.marks[out] = {0, single ? leaving : Message()};
    }
    return overlay;
}

Overlay rankOverlay(const Layout& layout) {
    Overlay overlay;
    std::map<ObjectId, CpuSet> users;
    for (const LocalRank rank : layout.ranks.indices()) {
        for (const ObjectId object : objectsOf(layout.ranks[rank]))
            users[object].add(rank.value());
        if (constexpr int mostInLegend = 24; layout.ranks.count() <= mostInLegend)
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
