#include "picture/node/cpu_blocks.h"

#include "topology/details.h"

#include <cmath>
#include <cstdlib>
#include <utility>

namespace clustertune {
namespace {

constexpr double padding = 6;
constexpr double headerHeight = 22;
constexpr double captionHeight = 14;
constexpr double furtherMemoryHeight = 22;
constexpr double cellHeight = 16;
constexpr double gap = 2;
constexpr double tileGap = 3;

int roundedUpQuotient(size_t dividend, int divisor) {
    return static_cast<int>((dividend + divisor - 1) / divisor);
}

/// All blocks aim at the same number of rows, such that the whole node is about forty cores wide.
int rowsWanted(const Node& node) {
    const double across = std::max(40.0, std::sqrt(2.0 * node.cores.count()));
    return std::max(4, static_cast<int>(std::ceil(node.cores.count() / across)));
}

Message sizeOf(const NumaNode& numa) {
    return Message::verbatim(numa.memory ? formatBytes(*numa.memory) : "");
}

double headerWidth(const Drawing& drawing, NumaIndex numa, const Font& font) {
    return drawing.canvas.widthOf(titleOf(drawing.node, idOf(numa)), font) + 3 * padding +
           drawing.canvas.widthOf(sizeOf(drawing.node.numaNodes[numa]), mutedFont);
}

void drawHeader(Drawing& drawing, NumaIndex numa, const Rect& row, const Font& font) {
    const double y = row.y + row.height / 2;
    drawing.canvas.write(titleOf(drawing.node, idOf(numa)), {row.x + padding, y}, Align::Left, font, row.width);
    drawing.canvas.write(sizeOf(drawing.node.numaNodes[numa]), {row.right() - padding, y}, Align::Right, mutedFont,
                         row.width);
}

/// A block for each NUMA node that has some of these cores, and one for cores in none.
std::vector<NumaBlock> blocksFor(const Drawing& drawing, const std::vector<NumaIndex>& primaries,
                                 std::vector<CoreIndex> cores) {
    const Node& node = drawing.node;
    std::vector<NumaBlock> blocks;
    for (const NumaIndex numa : primaries) {
        const auto isHere = [&](CoreIndex core) {
            return node.numaNodes[numa].cpus.has(node.cores[core].threads.first());
        };
        if (const auto own = filtered(cores, isHere); !own.empty())
            blocks.emplace_back(drawing, numa, own);
        std::erase_if(cores, isHere);
    }
    if (!cores.empty())
        blocks.emplace_back(drawing, std::nullopt, cores);
    return blocks;
}

NumaBlock* findBlock(std::vector<PackageBlock>& packages, const std::function<bool(NumaIndex)>& fits) {
    for (PackageBlock& package : packages)
        for (NumaBlock& block : package.blocks)
            if (const auto numa = block.numa(); numa && fits(*numa))
                return &block;
    return nullptr;
}

} // namespace

NumaBlock::NumaBlock(const Drawing& drawing, std::optional<NumaIndex> numa, const std::vector<CoreIndex>& cores)
    : m_numa(numa) {
    const Node& node = drawing.node;
    const auto levelThree =
        filtered(node.caches.indices(), [&](CacheIndex cache) { return node.caches[cache].level == 3; });
    size_t largest = 1;
    for (const CoreIndex core : cores) {
        const int cpu = node.cores[core].threads.first();
        const CacheIndex* found =
            findFirst(levelThree, [&](CacheIndex cache) { return node.caches[cache].cpus.has(cpu); });
        const auto cache = found ? std::optional(*found) : std::nullopt;
        if (m_tiles.empty() || m_tiles.back().cache != cache)
            m_tiles.push_back({cache});
        m_tiles.back().cores.push_back(core);
        largest = std::max(largest, m_tiles.back().cores.size());
    }
    const std::string widestNumber(std::to_string(node.cores.empty() ? 0 : node.cores.back().threads.first()).size(),
                                   '0');
    m_cellWidth = std::max(19.0, drawing.canvas.widthOf(Message::verbatim(widestNumber), smallFont) + 4);

    const int columns = std::max(4, roundedUpQuotient(cores.size(), rowsWanted(node)));
    const bool stacked = m_tiles.size() > 1 && std::cmp_greater(largest, 4);
    m_tileRows =
        roundedUpQuotient(largest, stacked ? std::min(columns, std::max(4, roundedUpQuotient(largest, 4))) : columns);
    m_tileColumns = roundedUpQuotient(largest, m_tileRows);
    m_tilesAcross = std::clamp(columns / m_tileColumns, 1, std::max(1, static_cast<int>(m_tiles.size())));
    m_width = std::max(gridWidth() + 2 * padding, numa ? headerWidth(drawing, *numa, nameFont) : 0);
}

void NumaBlock::addFurtherMemory(const Drawing& drawing, NumaIndex further) {
    m_furtherMemory.push_back(further);
    m_width = std::max(m_width, headerWidth(drawing, further, smallFont) + 2 * padding);
}

void NumaBlock::widenTo(double width) {
    constexpr double widestCell = 40;
    const double spare = (width - 2 * padding - gridWidth()) / (m_tilesAcross * m_tileColumns);
    m_cellWidth = std::max(m_cellWidth, std::min(m_cellWidth + spare, widestCell));
    m_width = width;
}

double NumaBlock::tileWidth() const {
    return m_tileColumns * (m_cellWidth + gap) + gap;
}

double NumaBlock::tileHeight() const {
    return m_tileRows * (cellHeight + gap) + gap;
}

double NumaBlock::gridWidth() const {
    return m_tilesAcross * (tileWidth() + tileGap) - tileGap;
}

double NumaBlock::gridHeight() const {
    return roundedUpQuotient(m_tiles.size(), m_tilesAcross) * (tileHeight() + tileGap);
}

double NumaBlock::height(const Drawing& drawing) const {
    return headerHeight + gridHeight() + static_cast<double>(m_furtherMemory.size()) * furtherMemoryHeight +
           (drawing.overlay.empty() ? 0 : captionHeight) + padding - tileGap;
}

void NumaBlock::drawTile(Drawing& drawing, const Tile& tile, Point corner) const {
    if (tile.cache && m_tiles.size() > 1)
        drawing.canvas.add(Box{{corner.x, corner.y, tileWidth(), tileHeight()}, {Role::Cache}, idOf(*tile.cache)});
    for (int position = 0; const CoreIndex core : tile.cores) {
        const auto [row, column] = std::div(position++, m_tileColumns);
        const Rect cell{corner.x + gap + column * (m_cellWidth + gap), corner.y + gap + row * (cellHeight + gap),
                        m_cellWidth, cellHeight};
        drawing.canvas.add(Box{cell, drawing.overlay.paintOf(idOf(core), Role::Core), idOf(core)});
        drawing.canvas.write(Message::verbatim(std::to_string(drawing.node.cores[core].threads.first())),
                             {cell.centreX(), cell.y + cellHeight / 2}, Align::Centre, smallFont, m_cellWidth, 1);
    }
}

void NumaBlock::draw(Drawing& drawing, const Rect& frame) const {
    if (m_numa) {
        drawing.canvas.add(Box{frame, {Role::Numa}, idOf(*m_numa)});
        drawHeader(drawing, *m_numa, {frame.x, frame.y, frame.width, headerHeight}, nameFont);
        drawing.canvas.write(drawing.overlay.captionOf(idOf(*m_numa)),
                             {frame.centreX(), frame.bottom() - captionHeight / 2 - gap}, Align::Centre, {9, true},
                             frame.width - padding);
    }
    for (int position = 0; const Tile& tile : m_tiles) {
        const auto [row, column] = std::div(position++, m_tilesAcross);
        drawTile(drawing, tile,
                 {frame.centreX() - gridWidth() / 2 + column * (tileWidth() + tileGap),
                  frame.y + headerHeight + row * (tileHeight() + tileGap)});
    }
    Rect row{frame.x + padding, frame.y + headerHeight + gridHeight(), frame.width - 2 * padding,
             furtherMemoryHeight - tileGap};
    for (const NumaIndex further : m_furtherMemory) {
        drawing.canvas.add(Box{row, {Role::Numa}, idOf(further)});
        drawHeader(drawing, further, row, smallFont);
        row.y += furtherMemoryHeight;
    }
}

std::vector<PackageBlock> packageBlocks(const Drawing& drawing) {
    const Node& node = drawing.node;
    auto primaries = filtered(node.numaNodes.indices(), [&](NumaIndex numa) { return node.numaNodes[numa].primary; });
    if (node.packages.empty())
        std::ranges::stable_sort(primaries, {}, [&](NumaIndex numa) { return node.numaNodes[numa].osIndex; });

    std::vector<PackageBlock> packages;
    auto cores = toVector(node.cores.indices());
    for (const PackageIndex package : node.packages.indices()) {
        const auto isHere = [&](CoreIndex core) {
            return node.packages[package].cpus.has(node.cores[core].threads.first());
        };
        packages.push_back({package, blocksFor(drawing, primaries, filtered(cores, isHere))});
        std::erase_if(cores, isHere);
    }
    packages.push_back({std::nullopt, blocksFor(drawing, primaries, cores)});
    for (const NumaIndex numa : node.numaNodes.indices()) {
        const NumaNode& memory = node.numaNodes[numa];
        if (findBlock(packages, [&](NumaIndex drawn) { return drawn == numa; }) ||
            (!memory.primary && memory.memory == 0))
            continue;
        NumaBlock* near =
            findBlock(packages, [&](NumaIndex drawn) { return node.numaNodes[drawn].cpus.intersects(memory.cpus); });
        if (near && !memory.primary)
            near->addFurtherMemory(drawing, numa);
        else
            packages.back().blocks.emplace_back(drawing, numa, std::vector<CoreIndex>());
    }
    std::erase_if(packages, [](const PackageBlock& package) { return package.blocks.empty(); });
    return packages;
}

} // namespace clustertune
