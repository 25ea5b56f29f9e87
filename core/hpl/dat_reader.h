#pragma once

#include "base/finding.h"
#include "hpl/grid.h"

#include <map>

namespace clustertune {

/// The lines of HPL.dat that hold values, by their number.
enum class HplLine : std::uint8_t {
    Device = 4,
    N = 6,
    Nb = 8,
    Pmap = 9,
    P = 11,
    Q = 12,
    Threshold = 13,
    Pfact = 15,
    Nbmin = 17,
    Ndiv = 19,
    Rfact = 21,
    Bcast = 23,
    Depth = 25,
    Swap = 26,
    SwapThreshold = 27,
    L1 = 28,
    U = 29,
    Equilibration = 30,
    Alignment = 31
};

/// A file as HPL reads it, which need not be how it looks.
struct HplInput {
    std::map<HplLine, std::vector<int>> values;
    double threshold = 0;
    bool accepted = false; ///< Otherwise HPL stops at the last of the findings, and the values are not all there.
    Findings findings;

    const std::vector<int>& operator[](HplLine line) const { return values.at(line); }
    std::vector<Grid> grids() const;
    /// HPL runs every combination.
    double runs() const;
};

HplInput readHplDat(std::string_view text, const std::string& file);

} // namespace clustertune
