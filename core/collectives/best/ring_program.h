#pragma once

#include "collectives/best/tours.h"

#include <stop_token>

namespace clustertune {

struct RingAtSpeed {
    Channel ring;
    double gbs = 0;
};

/// Rings that each have their own speed.
struct FreePacking {
    std::vector<RingAtSpeed> rings; ///< The fastest first.
    double totalGbs = 0;
    double boundGbs = 0; ///< No rings carry more.

    bool isOptimal() const { return totalGbs >= boundGbs * (1 - 1e-6); }
};

/// The linear program over all rings, which starts from `seeds` and takes in the cheapest ring at each solution's
/// prices. Those prices also give the bound. It stops short of a proof only when its budget of steps is spent.
FreePacking packFreely(TourFinder& finder, const std::vector<Channel>& seeds, const std::stop_token& stop);

} // namespace clustertune
