#include "picture/node/device_trees.h"

#include "picture/node/cards.h"
#include "topology/details.h"
#include "topology/locality.h"

namespace clustertune {
namespace {

constexpr double gpuWidth = 94;
constexpr double nicWidth = 86;
constexpr double deviceHeight = 46;
constexpr double gap = 6;
constexpr double linkPitch = nicWidth / 2 + 7; // A GPU's link clears the NIC beside it.
constexpr double switchHeight = 18;
constexpr double switchOverhang = 22;
constexpr double drop = 18; // The straight end of a link, beside which its rate stands.
constexpr double fanHeight = 30;

int switchLevels(const std::vector<Outline>& parts) {
    int levels = 0;
    for (const Outline& part : parts)
        if (!part.children.empty())
            levels = std::max(levels, 1 + switchLevels(part.children));
    return levels;
}

bool leadsToGpu(const Outline& part) {
    return part.object.kind == ObjectKind::Gpu || std::ranges::any_of(part.children, leadsToGpu);
}

/// Siblings with the NICs spread evenly among the GPUs, which takes the least room.
std::vector<Outline> interleaved(const std::vector<Outline>& siblings) {
    const std::array sides{filtered(siblings, leadsToGpu), filtered(siblings, std::not_fn(leadsToGpu))};
    std::multimap<double, Outline> byPlace;
    for (const std::vector<Outline>& side : sides)
        for (double place = 0.5; const Outline& part : side)
            byPlace.emplace(place++ / static_cast<double>(side.size()), part);
    return toVector(byPlace | std::views::values);
}

/// The link's rate or, under channels, how full they make it.
Message rateOf(const Overlay& overlay, const Path& path, std::optional<double> gbs) {
    if (const LinkLoad* load = overlay.loadOn(path))
        return Message::verbatim(formatNumber(100 * load->fullness(), 0) + "%");
    return Message::verbatim(gbs && overlay.loads.empty() ? formatNumber(*gbs, *gbs < 1 ? 2 : 1) : "");
}

void drawRate(Canvas& canvas, const Message& rate, Point anchor) {
    canvas.only(unlessFar, [&] { canvas.write(rate, anchor, Align::Left, mutedFont, linkPitch - 8); });
    canvas.only(whenFar, [&] {
        canvas.writeFitted(rate, {anchor.x, anchor.y - 2}, Align::Left, {13, false, true}, linkPitch - 8);
    });
}

/// From the NUMA node down to the level at which links run straight.
Path fanOut(const Box& source, double x, double bottom) {
    const Rect& from = source.rect;
    Path path{.start = {std::clamp(x, from.x + 14, from.right() - 14), from.bottom()}, .paint = {Role::PciLink}};
    if (source.object)
        path.objects = {*source.object};
    const double middle = (path.start.y + bottom) / 2;
    path.segments.push_back({{path.start.x, middle}, {x, middle}, {x, bottom}});
    return path;
}

/// NVLink to a POWER CPU, or C2C to a Grace, beside the PCI link.
void drawCpuLink(Drawing& drawing, GpuIndex gpu, const Box& source, const DeviceRows& rows) {
    const GpuLink* nvlink = drawing.node.findLink(gpu, LinkTarget::Cpu);
    if (!nvlink && !drawing.node.gpus[gpu].c2cGbs)
        return;
    const double x = drawing.gpuBoxes[gpu].centreX() - 4;
    Path path = fanOut(source, x, rows.switches - drop);
    path.paint = {Role::GpuLink};
    path.width = 2;
    path.dash = nvlink && nvlink->assumed ? Dash::Dashed : Dash::Solid;
    path.objects.push_back(idOf(gpu));
    const auto gbs = nvlink ? nvlink->gbs : drawing.node.gpus[gpu].c2cGbs;
    const Message name = nvlink ? msg("NVLink to the CPU") : msg("C2C to the CPU");
    drawing.explain(
        {markedIf(path.dash == Dash::Dashed, Message::joined({name, gbs ? rateText(gbs) : Message()}, ", ")),
         path.paint, path.width, path.dash});

    // It passes behind the switches.
    double y = rows.switches;
    for (auto above = drawing.node.pci[drawing.node.gpus[gpu].pci].parent; above;
         above = drawing.node.pci[*above].parent) {
        path.lineTo({x, y});
        drawing.canvas.add(path);
        path.start = {x, y + switchHeight};
        path.segments.clear();
        y += switchHeight + drop;
    }
    path.lineTo({x, rows.gpus});
    drawing.canvas.add(std::move(path));
}

} // namespace

DeviceRows DeviceRows::below(double top, const Node& node, const DeviceTrees& trees) {
    const bool upperRow = !node.nics.empty() || !node.devicesOf(PciRole::CxlMemory).empty();
    if (node.gpus.empty() && !upperRow)
        return {top, top, top, top};
    DeviceRows rows{.switches = top + fanHeight + drop};
    rows.nics = rows.switches + std::ranges::max(mapped(trees, switchLevels)) * (switchHeight + drop);
    rows.gpus = rows.nics + (upperRow ? deviceHeight + drop : 0);
    rows.bottom = (node.gpus.empty() ? rows.nics : rows.gpus) + deviceHeight;
    return rows;
}

DeviceGroup::DeviceGroup(const std::vector<Outline>& roots) {
    for (const Outline& root : interleaved(roots))
        m_roots.push_back(place(root));
}

DeviceGroup::Placed DeviceGroup::place(const Outline& part) {
    if (!part.children.empty()) {
        auto children = mapped(interleaved(part.children), [&](const Outline& child) { return place(child); });
        const auto edge = [](const Placed& child, double side) {
            return child.children.empty() ? child.centre() + side * switchOverhang
                                          : child.centre() + side * (child.right - child.left) / 2;
        };
        return {part.object, edge(children.front(), -1), edge(children.back(), 1), std::move(children)};
    }
    const bool gpu = part.object.kind == ObjectKind::Gpu;
    const double half = (gpu ? gpuWidth : nicWidth) / 2;
    double& nextLeft = gpu ? m_nextGpuLeft : m_nextNicLeft;
    const double centre = std::max(nextLeft + half, m_nextCentre);
    nextLeft = centre + half + gap;
    m_nextCentre = centre + linkPitch;
    m_width = std::max(m_width, centre + half);
    return {part.object, centre - half, centre + half};
}

void DeviceGroup::draw(Drawing& drawing, const Box& source, double left, const DeviceRows& rows) const {
    for (const Placed& root : m_roots)
        drawPart(drawing, root, left, 0, rows, fanOut(source, left + root.centre(), rows.switches - drop));
    for (const GpuIndex gpu : drawing.node.gpus.indices())
        if (!m_roots.empty() && source.object == idOf(locationOf(drawing.node, gpu).numa))
            drawCpuLink(drawing, gpu, source, rows);
}

void DeviceGroup::drawPart(Drawing& drawing, const Placed& part, double left, int level, const DeviceRows& rows,
                           Path uplink) {
    const ObjectKind kind = part.object.kind;
    Rect frame{left + part.left, kind == ObjectKind::Gpu ? rows.gpus : rows.nics, part.right - part.left, deviceHeight};
    if (part.children.empty()) {
        drawCard(drawing, part.object, frame);
    } else {
        frame.y = rows.switches + level * (switchHeight + drop);
        frame.height = switchHeight;
        drawPciSwitch(drawing, part.object, frame);
    }
    if (kind == ObjectKind::Gpu)
        drawing.gpuBoxes[GpuIndex(part.object.position)] = frame;

    uplink.objects.push_back(part.object);
    if (const auto pci = drawing.node.pciOf(part.object)) {
        const PciLink& link = drawing.node.pci[*pci].link;
        drawRate(drawing.canvas, rateOf(drawing.overlay, uplink, link.gbs), {frame.centreX() + 4, frame.y - drop / 2});
        uplink.dash = link.assumed ? Dash::Dashed : Dash::Solid;
        if (link.assumed)
            drawing.explain({msg("PCIe (assumed)"), uplink.paint, uplink.width, uplink.dash});
    }
    uplink.lineTo({frame.centreX(), frame.y});
    drawing.canvas.add(std::move(uplink));
    for (const Placed& child : part.children)
        drawPart(
            drawing, child, left, level + 1, rows,
            {.start = {left + child.centre(), frame.bottom()}, .paint = {Role::PciLink}, .objects = {part.object}});
}

} // namespace clustertune
