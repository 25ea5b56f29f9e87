#include "hpl/grid.h"

#include "base/containers.h"
#include "base/text.h"

#include <cmath>
#include <fmt/format.h>
#include <limits>

namespace clustertune {
namespace {

/// Blocks are dealt in turn, and the one after the last whole block is the short one.
double shareOf(std::int64_t n, int nb, int ranks, int position) {
    const std::int64_t blocks = n / nb;
    const std::int64_t whole = blocks / ranks + (position < blocks % ranks ? 1 : 0);
    return static_cast<double>(whole * nb + (position == blocks % ranks ? n % nb : 0));
}

} // namespace

std::optional<Grid> Grid::parse(std::string_view text) {
    const std::string lower = replacedAll(replacedAll(lowerCase(text), ",", "x"), "\u00d7", "x");
    const auto sides = split(lower, 'x');
    const auto rows = parseInteger(sides.front()).value_or(0);
    const auto columns = parseInteger(sides.back()).value_or(0);
    if (sides.size() != 2 || std::min(rows, columns) < 1 || std::max(rows, columns) > std::numeric_limits<int>::max())
        return std::nullopt;
    return Grid{static_cast<int>(rows), static_cast<int>(columns)};
}

std::string Grid::text() const {
    return fmt::format("{}x{}", p, q);
}

double Grid::flatness() const {
    return static_cast<double>(std::max(p, q)) / std::min(p, q);
}

Grid squarestGrid(int ranks, bool tall) {
    return squarestGrids(ranks, tall, 1).front();
}

std::vector<Grid> squarestGrids(int ranks, bool tall, size_t most) {
    std::vector<Grid> grids;
    for (auto shorter = static_cast<int>(std::sqrt(ranks)); shorter > 0 && grids.size() < most; --shorter)
        for (const bool upright : {tall, !tall})
            if (ranks % shorter == 0 && grids.size() < most)
                appendIfNew(grids, upright ? Grid{ranks / shorter, shorter} : Grid{shorter, ranks / shorter});
    return grids;
}

RankMemory rankMemory(std::int64_t n, int nb, Grid grid, int lookAheadDepth, int row, int column) {
    const double rows = shareOf(n, nb, grid.p, row);
    const double columns = shareOf(n, nb, grid.q, column);
    return {sizeof(double) * rows * columns, sizeof(double) * (lookAheadDepth + 1.0) * nb * (rows + columns + nb)};
}

std::pair<int, int> placeInGrid(int rank, Grid grid, int pmap) {
    return pmap == 1 ? std::pair(rank % grid.p, rank / grid.p) : std::pair(rank / grid.q, rank % grid.q);
}

Grid nodeBlock(Grid grid, int ranksPerNode) {
    const std::vector<Grid> blocks = squarestGrids(ranksPerNode, false, ranksPerNode);
    const Grid* fitting = findFirst(blocks, [&](Grid block) { return grid.p % block.p == 0 && grid.q % block.q == 0; });
    return fitting ? *fitting : blocks.front();
}

} // namespace clustertune
