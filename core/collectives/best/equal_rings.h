#pragma once

#include "collectives/best/ring_program.h"

namespace clustertune {

/// Rings at one speed, which is all that a library can run.
struct EqualPacking {
    std::vector<Channel> rings;
    double eachGbs = 0;

    double totalGbs() const { return static_cast<double>(rings.size()) * eachGbs; }
};

/// The highest common speed at which these rings fit every link, if that is not above `fastestGbs`.
EqualPacking atCommonSpeed(const TourFinder& finder, std::vector<Channel> rings, double fastestGbs);

/// The best that a search finds among the counts that the library allows. It ends when it has matched `free`.
EqualPacking packEqually(TourFinder& finder, const ChannelLinks& links, const FreePacking& free, EqualPacking toBeat,
                         const std::stop_token& stop);

/// So many rings, spread over the links in a few quick passes.
std::vector<Channel> spreadRings(const ChannelLinks& links, int count, const std::stop_token& stop);

} // namespace clustertune
