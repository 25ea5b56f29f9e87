#include "picture/node/node_picture.h"

#include "picture/node/cpu_blocks.h"
#include "picture/node/device_trees.h"
#include "picture/node/gpu_links.h"
#include "topology/details.h"

#include <cmath>
#include <set>
#include <utility>

namespace clustertune {
namespace {

constexpr double margin = 16;
constexpr double titleHeight = 32;
constexpr double narrowest = 540;
constexpr double packageGap = 16;
constexpr double packageHeader = 26;
constexpr double padding = 8;

/// A package with what hangs below it. The wider of the two decides the width of both.
struct Section {
    PackageBlock cpus;
    std::vector<DeviceGroup> devices; ///< One for each block.
    double blocksWidth = 0;
    double innerWidth = 0;
};

Section makeSection(const Drawing& drawing, PackageBlock cpus, DeviceTrees& trees) {
    Section section{std::move(cpus)};
    double devicesWidth = -padding;
    for (const NumaBlock& block : section.cpus.blocks) {
        // A NUMA node that spans packages is drawn in each, and its devices below the first.
        const auto numa = block.numa();
        const DeviceGroup& group =
            section.devices.emplace_back(numa ? std::exchange(trees[*numa], {}) : std::vector<Outline>());
        section.blocksWidth += block.width();
        devicesWidth += group.width() > 0 ? group.width() + padding : 0;
    }
    const double gaps = padding * static_cast<double>(section.devices.size() - 1);
    const double title =
        section.cpus.package ? drawing.canvas.widthOf(titleOf(drawing.node, idOf(*section.cpus.package)), nameFont) : 0;
    section.innerWidth = std::max({section.blocksWidth + gaps, devicesWidth, title + padding});
    return section;
}

/// Each group as near to the middle of its NUMA node as its neighbours and the package allow.
std::vector<double> groupPositions(const Section& section, const std::vector<Rect>& frames) {
    std::vector<double> lefts(frames.size());
    double limit = frames.front().x;
    for (size_t position = 0; position < frames.size(); ++position) {
        if (const double width = section.devices[position].width(); width > 0) {
            lefts[position] = std::max(limit, frames[position].centreX() - width / 2);
            limit = lefts[position] + width + padding;
        }
    }
    limit = frames.back().right();
    for (size_t position = frames.size(); position-- > 0;) {
        if (const double width = section.devices[position].width(); width > 0) {
            lefts[position] = std::min(lefts[position], limit - width);
            limit = lefts[position] - padding;
        }
    }
    return lefts;
}

void drawPackage(Drawing& drawing, PackageIndex package, const Rect& frame) {
    const Message title = titleOf(drawing.node, idOf(package));
    const double y = frame.y + packageHeader / 2 + 1;
    drawing.canvas.add(Box{frame, {Role::Package}, idOf(package)});
    const auto label = [&](const Font& font) {
        drawing.canvas.writeFitted(title, {frame.x + padding, y}, Align::Left, font, frame.width - 2 * padding);
        drawing.canvas.write(Message::verbatim(drawing.node.processor.name), {frame.right() - padding, y}, Align::Right,
                             {font.size - 1, false, true},
                             frame.width - drawing.canvas.widthOf(title, font) - 4 * padding);
    };
    drawing.canvas.only(unlessFar, [&] { label(nameFont); });
    drawing.canvas.only(whenFar, [&] { label({16, true}); });
}

/// `row` is where its NUMA nodes go.
void drawSection(Drawing& drawing, Section& section, const Rect& row, const DeviceRows& rows) {
    if (section.cpus.package)
        drawPackage(
            drawing, *section.cpus.package,
            {row.x - padding, row.y - packageHeader, row.width + 2 * padding, row.height + packageHeader + padding});
    const double stretch =
        (row.width - padding * static_cast<double>(section.devices.size() - 1)) / section.blocksWidth;
    std::vector<Rect> frames;
    for (NumaBlock& block : section.cpus.blocks) {
        block.widenTo(block.width() * stretch);
        frames.push_back({frames.empty() ? row.x : frames.back().right() + padding, row.y, block.width(), row.height});
        block.draw(drawing, frames.back());
    }
    const std::vector<double> lefts = groupPositions(section, frames);
    for (size_t position = 0; position < frames.size(); ++position)
        if (const auto numa = section.cpus.blocks[position].numa())
            section.devices[position].draw(drawing, {frames[position], {}, idOf(*numa)}, lefts[position], rows);
}

std::vector<LegendEntry> basicLegend(const Node& node) {
    std::vector<LegendEntry> legend;
    if (!node.cores.empty())
        legend.push_back(
            {node.coresAssumed ? msg("Core (assumed), with its first CPU") : msg("Core, with its first CPU"),
             {Role::Core}});
    if (!node.gpus.empty() || !node.nics.empty())
        legend.push_back({msg("PCIe, with GB/s each way"), {Role::PciLink}, 1.2});
    return legend;
}

void markFaults(Drawing& drawing) {
    constexpr double radius = 7;
    std::set<ObjectId> faulty;
    for (const Finding& finding : drawing.node.findings)
        if (finding.severity != Severity::Note)
            faulty.insert(finding.objects.begin(), finding.objects.end());
    for (const ObjectId object : faulty) {
        if (const auto frame = drawing.canvas.frameOf(object)) {
            drawing.canvas.add(
                Box{{frame->x - radius, frame->y - radius, 2 * radius, 2 * radius}, {Role::Fault}, object});
            drawing.canvas.write(Message::verbatim("!"), {frame->x, frame->y}, Align::Centre, {9, true}, 2 * radius);
            drawing.explain({msg("Has a warning"), {Role::Fault}});
        }
    }
}

void drawHeading(Drawing& drawing, double width, double scale) {
    const Message name = Message::verbatim(drawing.node.name);
    const Font font{std::floor(titleFont.size * scale), true};
    const double summaryStart = drawing.canvas.widthOf(name, font) + margin;
    drawing.canvas.write(name, {margin, margin + 10}, Align::Left, font, width);
    drawing.canvas.write(Message::verbatim(drawing.node.summary), {margin + summaryStart, margin + 11}, Align::Left,
                         {std::floor(plainFont.size * scale), false, true}, width - summaryStart);
}

} // namespace

Picture drawNode(const Node& node, const Overlay& overlay, const TextTools& tools) {
    Drawing drawing{node, overlay, Canvas(tools), IndexedList<GpuIndex, Rect>(node.gpus.size()), basicLegend(node)};
    for (const Core& core : node.cores)
        drawing.fastestClass = std::max(drawing.fastestClass, core.performanceClass);
    DeviceTrees trees = deviceTreesOf(node, {.withCxl = true});
    std::vector<PackageBlock> packages = packageBlocks(drawing);
    Rect row{.y = margin + titleHeight + (node.packages.empty() ? 0 : packageHeader)};
    for (const PackageBlock& package : packages)
        for (const NumaBlock& block : package.blocks)
            row.height = std::max(row.height, block.height(drawing));
    const DeviceRows rows = DeviceRows::below(row.bottom() + padding, node, trees);

    std::vector<Section> sections;
    double contentWidth = -packageGap;
    for (PackageBlock& package : packages)
        contentWidth += sections.emplace_back(makeSection(drawing, std::move(package), trees)).innerWidth +
                        2 * padding + packageGap;
    const double width = std::max(contentWidth, narrowest);
    row.x = margin + padding;
    for (Section& section : sections) {
        row.width = section.innerWidth + (width - contentWidth) / static_cast<double>(sections.size());
        drawSection(drawing, section, row, rows);
        row.x = row.right() + 2 * padding + packageGap;
    }

    // A wide picture is shown smaller, so what stands around it grows.
    const double scale = std::clamp(width / 1000, 1.0, 1.5);
    drawHeading(drawing, width, scale);
    double bottom = drawGpuLinks(drawing, rows.bottom) + margin;
    for (Path& path : drawing.canvas.paths())
        overlay.restyle(path);
    if (!overlay.loads.empty()) // The links have lost their own colours.
        std::erase_if(drawing.legend, [](const LegendEntry& entry) { return entry.lineWidth.has_value(); });
    markFaults(drawing);
    bottom = drawing.canvas.legend(overlay.legend, {margin, bottom, width}, std::floor(10 * scale));
    bottom = drawing.canvas.legend(drawing.legend, {margin, bottom, width}, std::floor(10 * scale));
    return std::move(drawing.canvas).finish(Message::verbatim(node.name), width + 2 * margin, bottom + margin);
}

} // namespace clustertune
