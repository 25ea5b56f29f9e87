#include "picture/node/gpu_links.h"

#include "topology/details.h"

#include <cmath>

namespace clustertune {
namespace {

/// Links differ in thickness by their count, and each count gets a line in the legend.
class LinkStyles {
public:
    explicit LinkStyles(Drawing& drawing) {
        for (const GpuLink& link : drawing.node.gpuLinks)
            if (link.target != LinkTarget::Cpu)
                m_byCount.emplace(link.count, link);
        for (const GpuLink& link : m_byCount | std::views::values) {
            const Path style = of(link);
            const Message name = msg("{link} x{count}")
                                     .with("link", gpuLinkName(drawing.node.gpus[link.from].maker))
                                     .with("count", link.count);
            const Message text = Message::joined({name, link.gbs ? rateText(link.gbs) : Message()}, ", ");
            drawing.legend.push_back({markedIf(link.assumed, text), style.paint, style.width, style.dash});
        }
    }

    Path of(const GpuLink& link) const {
        const auto step = std::min<std::ptrdiff_t>(std::distance(m_byCount.begin(), m_byCount.find(link.count)), 3);
        return {.paint = {Role::GpuLink},
                .width = m_byCount.size() == 1 ? 1.8 : 1.1 + 1.4 * static_cast<double>(step),
                .dash = link.assumed ? Dash::Dashed : Dash::Solid,
                .objects = {idOf(link.from), link.target == LinkTarget::Gpu ? idOf(link.to) : gpuSwitchId}};
    }

private:
    std::map<int, GpuLink> m_byCount;
};

double drawDirectLinks(Drawing& drawing, const LinkStyles& styles, double top) {
    const auto centre = [&](GpuIndex gpu) { return drawing.gpuBoxes[gpu].centreX(); };
    std::map<std::pair<GpuIndex, GpuIndex>, GpuLink> pairs;
    std::map<GpuIndex, std::vector<GpuIndex>> peers;
    for (const GpuLink& link : drawing.node.gpuLinks) {
        if (link.target == LinkTarget::Gpu && link.from != link.to &&
            pairs.emplace(std::minmax(link.from, link.to), link).second) {
            peers[link.from].push_back(link.to);
            peers[link.to].push_back(link.from);
        }
    }
    // The nearest peer on each side gets the outermost foot, so that arcs nest instead of crossing.
    for (auto& entry : peers)
        std::ranges::sort(entry.second, {},
                          [&](GpuIndex peer) { return std::pair(centre(peer) > centre(entry.first), -centre(peer)); });
    const auto foot = [&](GpuIndex gpu, GpuIndex peer) {
        const std::vector<GpuIndex>& order = peers[gpu];
        const auto position = static_cast<double>(std::ranges::find(order, peer) - order.begin());
        return drawing.gpuBoxes[gpu].x +
               drawing.gpuBoxes[gpu].width * (position + 1) / static_cast<double>(order.size() + 1);
    };

    double bottom = top;
    for (const GpuLink& link : pairs | std::views::values) {
        Path arc = styles.of(link);
        const double from = foot(link.from, link.to);
        const double to = foot(link.to, link.from);
        const double depth = 4 + 2.9 * std::sqrt(std::abs(to - from));
        arc.start = {from, top};
        // A cubic curve reaches three quarters of the way to its control points.
        arc.segments.push_back({{from, top + depth * 4 / 3}, {to, top + depth * 4 / 3}, {to, top}});
        drawing.canvas.add(std::move(arc));
        bottom = std::max(bottom, top + depth);
    }
    return bottom;
}

double drawSwitch(Drawing& drawing, const LinkStyles& styles, double top, double bottom) {
    const auto links =
        filtered(drawing.node.gpuLinks, [](const GpuLink& link) { return link.target == LinkTarget::Switch; });
    if (links.empty())
        return bottom;
    const auto [left, right] =
        std::ranges::minmax(mapped(links, [&](const GpuLink& link) { return drawing.gpuBoxes[link.from].centreX(); }));
    const Rect bar{left - 40, bottom + 22, right - left + 80, 22};
    drawing.canvas.add(Box{bar, {Role::GpuLink}, gpuSwitchId});
    for (const GpuLink& link : links) {
        const double x = drawing.gpuBoxes[link.from].centreX();
        drawing.canvas.line({x, top}, {x, bar.y}, styles.of(link));
    }
    const auto label = [&](double titleSize, double countSize) {
        drawing.canvas.writeFitted(titleOf(drawing.node, gpuSwitchId), {bar.centreX(), bar.y + bar.height / 2},
                                   Align::Centre, {titleSize, true}, bar.width);
        for (const GpuLink& link : links)
            drawing.canvas.write(msg("x{count}").with("count", link.count),
                                 {drawing.gpuBoxes[link.from].centreX() + 5, bar.y - 11}, Align::Left,
                                 {countSize, false, true}, 40);
    };
    drawing.canvas.only(unlessFar, [&] { label(nameFont.size, mutedFont.size); });
    drawing.canvas.only(whenFar, [&] { label(16, 13); });
    return bar.bottom();
}

} // namespace

double drawGpuLinks(Drawing& drawing, double top) {
    const LinkStyles styles(drawing);
    return drawSwitch(drawing, styles, top, drawDirectLinks(drawing, styles, top));
}

} // namespace clustertune
