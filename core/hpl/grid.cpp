#include "hpl/grid.h"

#include <algorithm>
#include <cmath>

namespace clustertune {
namespace {

/// Blocks are dealt in turn, so the first rank has the most rows or columns.
std::int64_t firstRankShare(std::int64_t n, int nb, int ranks) {
    const std::int64_t blocks = n / nb;
    return blocks / ranks * nb + (blocks % ranks > 0 ? nb : n % nb);
}

} // namespace

double Grid::flatness() const {
    return static_cast<double>(std::max(p, q)) / std::min(p, q);
}

Grid squarestGrid(int ranks, bool tall) {
    auto shorter = static_cast<int>(std::sqrt(ranks));
    while (ranks % shorter != 0)
        --shorter;
    return tall ? Grid{ranks / shorter, shorter} : Grid{shorter, ranks / shorter};
}

Bytes fullestRankBytes(std::int64_t n, int nb, Grid grid, int lookAheadDepth) {
    const std::int64_t rows = firstRankShare(n, nb, grid.p);
    const std::int64_t columns = firstRankShare(n, nb, grid.q);
    const std::int64_t panels = std::int64_t{lookAheadDepth + 1} * nb * (rows + columns + nb);
    return sizeof(double) * static_cast<Bytes>(rows * columns + panels);
}

} // namespace clustertune
