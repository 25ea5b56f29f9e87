#pragma once

#include "picture/node/drawing.h"

namespace clustertune {

/// The cores of one NUMA node in one package, as a grid, with the further memory beside them.
class NumaBlock {
public:
    NumaBlock(const Drawing& drawing, std::optional<NumaIndex> numa, const std::vector<CoreIndex>& cores);

    std::optional<NumaIndex> numa() const { return m_numa; }
    void addFurtherMemory(const Drawing& drawing, NumaIndex further);
    double width() const { return m_width; }
    /// Takes more room than it asked for, and lets the cores have some of it.
    void widenTo(double width);
    double height(const Drawing& drawing) const;
    void draw(Drawing& drawing, const Rect& frame) const;

private:
    /// The cores of one L3 cache, or all of them.
    struct Tile {
        std::optional<CacheIndex> cache;
        std::vector<CoreIndex> cores;
    };

    double tileWidth() const;
    double tileHeight() const;
    double gridWidth() const;
    double gridHeight() const;
    void drawTile(Drawing& drawing, const Tile& tile, Point corner) const;
    std::vector<CoreIndex> cores() const;
    /// Whether its cores look alike, so that one box can stand for them from afar.
    bool folds(const Drawing& drawing) const;
    void drawFolded(Drawing& drawing, const Rect& area) const;

    std::optional<NumaIndex> m_numa;
    std::vector<NumaIndex> m_furtherMemory;
    std::vector<Tile> m_tiles;
    double m_cellWidth = 0;
    int m_tileColumns = 1;
    int m_tileRows = 1;
    int m_tilesAcross = 1;
    double m_width = 0;
};

struct PackageBlock {
    std::optional<PackageIndex> package; ///< Nothing for the NUMA nodes that are in none.
    std::vector<NumaBlock> blocks;
};

std::vector<PackageBlock> packageBlocks(const Drawing& drawing);

} // namespace clustertune
