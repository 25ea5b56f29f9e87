#pragma once

#include "base/units.h"

#include <cstdint>

namespace clustertune {

/// HPL's process grid: P rows and Q columns of ranks.
struct Grid {
    int p = 1;
    int q = 1;

    /// How many times longer the longer side is.
    double flatness() const;
    bool operator==(const Grid&) const = default;
};

/// The grid nearest to a square that uses every rank, with P >= Q if it is `tall` and else P <= Q.
Grid squarestGrid(int ranks, bool tall);

/// What the rank with the most blocks needs for its part of the matrix and for its panel buffers.
Bytes fullestRankBytes(std::int64_t n, int nb, Grid grid, int lookAheadDepth);

} // namespace clustertune
