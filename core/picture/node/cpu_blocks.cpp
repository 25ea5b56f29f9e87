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

double headerWidth(const Drawing& drawing, NumaIndex numa, const Font& font) {
    return drawing.canvas.widthOf(titleOf(drawing.node, idOf(numa)), font) + 3 * padding +
           drawing.canvas.widthOf(briefSize(drawing.node.numaNodes[numa].memory), mutedFont);
}

void drawHeader(Drawing& drawing, NumaIndex numa, const Rect& row, const Font& font) {
    Canvas& canvas = drawing.canvas;
    const Message title = titleOf(drawing.node, idOf(numa));
    const double y = row.y + row.height / 2;
    canvas.only(unlessFar, [&] {
        canvas.write(title, {row.x + padding, y}, Align::Left, font, row.width);
        canvas.write(briefSize(drawing.node.numaNodes[numa].memory), {row.right() - padding, y}, Align::Right,
                     mutedFont, row.width);
    });
    canvas.only(whenFar, [&] {
        canvas.writeFitted(title, {row.x + padding, y}, Align::Left, {font.size + 5, font.bold},
                           row.width - 2 * padding);
    });
}

Role roleOf(const Drawing& drawing, const Core& core) {
    if (drawing.node.reservedCpus.intersects(core.threads))
        return Role::ReservedCore;
    return core.performanceClass < drawing.fastestClass ? Role::SlowCore : Role::Core;
}

void drawCore(Drawing& drawing, CoreIndex index, const Rect& cell) {
    Canvas& canvas = drawing.canvas;
    const Core& core = drawing.node.cores[index];
    const Role role = roleOf(drawing, core);
    canvas.add(Box{cell, drawing.overlay.paintOf(idOf(index), role), idOf(index)});
    if (role != Role::Core)
        drawing.explain({role == Role::SlowCore ? msg("Efficiency core") : msg("Reserved core"), {role}});

    const auto writeAt = [&](double y, const std::string& text, double size) {
        canvas.write(Message::verbatim(text), {cell.centreX(), cell.y + y}, Align::Centre, {size}, cell.width);
    };
    const std::string first = std::to_string(core.threads.first());
    const CpuSet others = core.threads - CpuSet{core.threads.first()};
    canvas.only(others.empty() ? unlessFar : whenNear, [&] { writeAt(cellHeight / 2, first, smallFont.size); });
    if (!others.empty())
        canvas.only(whenClose, [&] {
            writeAt(5, first, 6);
            writeAt(11.5, others.list(), others.count() > 1 ? 4 : 6);
        });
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
        drawCore(drawing, core,
                 {corner.x + gap + column * (m_cellWidth + gap), corner.y + gap + row * (cellHeight + gap), m_cellWidth,
                  cellHeight});
    }
}

std::vector<CoreIndex> NumaBlock::cores() const {
    std::vector<CoreIndex> all;
    for (const Tile& tile : m_tiles)
        append(all, tile.cores);
    return all;
}

bool NumaBlock::folds(const Drawing& drawing) const {
    const auto isPlain = [&](CoreIndex core) {
        return roleOf(drawing, drawing.node.cores[core]) == Role::Core && !drawing.overlay.marks.contains(idOf(core));
    };
    return !m_tiles.empty() && std::ranges::all_of(cores(), isPlain);
}

void NumaBlock::drawFolded(Drawing& drawing, const Rect& area) const {
    CpuSet cpus;
    for (const CoreIndex core : cores())
        cpus |= drawing.node.cores[core].threads;
    const bool twoLines = area.height >= 2 * farFont.size;
    const double middle = area.y + area.height / 2;
    drawing.canvas.add(Box{area, {Role::Core}});
    drawing.canvas.writeFitted(cores().size() == 1 ? msg("1 core") : msg("{count} cores").with("count", cores().size()),
                               {area.centreX(), twoLines ? middle - 8 : middle}, Align::Centre, {16}, area.width - gap);
    if (twoLines)
        drawing.canvas.writeFitted(Message::verbatim(cpus.list()), {area.centreX(), middle + 9}, Align::Centre,
                                   {13, false, true}, area.width - padding);
}

void NumaBlock::draw(Drawing& drawing, const Rect& frame) const {
    if (m_numa) {
        drawing.canvas.add(Box{frame, {Role::Numa}, idOf(*m_numa)});
        drawHeader(drawing, *m_numa, {frame.x, frame.y, frame.width, headerHeight}, nameFont);
        const auto writeCaption = [&](double size) {
            drawing.canvas.writeFitted(drawing.overlay.captionOf(idOf(*m_numa)),
                                       {frame.centreX(), frame.bottom() - captionHeight / 2 - gap}, Align::Centre,
                                       {size, true}, frame.width - padding);
        };
        drawing.canvas.only(unlessFar, [&] { writeCaption(9); });
        drawing.canvas.only(whenFar, [&] { writeCaption(13); });
    }
    const bool folded = folds(drawing);
    if (folded)
        drawing.canvas.only(whenFar, [&] {
            drawFolded(drawing,
                       {frame.x + padding, frame.y + headerHeight, frame.width - 2 * padding, gridHeight() - tileGap});
        });
    drawing.canvas.only(folded ? unlessFar : ZoomRange(), [&] {
        for (int position = 0; const Tile& tile : m_tiles) {
            const auto [row, column] = std::div(position++, m_tilesAcross);
            drawTile(drawing, tile,
                     {frame.centreX() - gridWidth() / 2 + column * (tileWidth() + tileGap),
                      frame.y + headerHeight + row * (tileHeight() + tileGap)});
        }
    });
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
