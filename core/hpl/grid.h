#pragma once

#include "base/units.h"

#include <cstdint>
#include <vector>

namespace clustertune {

/// HPL's process grid: P rows and Q columns of ranks.
struct Grid {
    int p = 1;
    int q = 1;

    /// "4x2", "4 x 2" or "4,2".
    static std::optional<Grid> parse(std::string_view text);
    std::string text() const;
    std::int64_t ranks() const { return std::int64_t{p} * q; }
    /// How many times longer the longer side is.
    double flatness() const;
    auto operator<=>(const Grid&) const = default;
};

/// The grid nearest to a square that uses every rank, with P >= Q if it is `tall` and else P <= Q.
Grid squarestGrid(int ranks, bool tall);

/// The same and the next best, no more than `most`.
std::vector<Grid> squarestGrids(int ranks, bool tall, size_t most);

inline constexpr double flattestGoodGrid = 4;

/// What one rank holds. That in row 0 and column 0 holds the most.
struct RankMemory {
    double matrix = 0;
    double panels = 0;

    double bytes() const { return matrix + panels; }
};
RankMemory rankMemory(std::int64_t n, int nb, Grid grid, int lookAheadDepth, int row = 0, int column = 0);

/// The row and column of a rank, for PMAP 0 or 1.
std::pair<int, int> placeInGrid(int rank, Grid grid, int pmap);
/// The block of the grid that one node holds under rocHPL, as near to a square as divides the grid.
Grid nodeBlock(Grid grid, int ranksPerNode);

} // namespace clustertune
