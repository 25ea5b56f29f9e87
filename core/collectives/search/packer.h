#pragma once

#include "collectives/search/bound.h"

namespace clustertune::search {

/// Placing a GPU, leaving by a net and completing a channel each take one step.
int stepsAllowed(const Attempt& attempt);

struct Packing {
    std::optional<ChannelGraph> better;
    /// Nothing if the packer stopped early, because it had the most channels or had met the bound.
    std::optional<int> stepsTaken;
};

/// Packs channels depth first, in the library's order of preference and within its budget of steps, so that it misses
/// what the library misses. With a bound it stops as soon as nothing better can follow.
Packing pack(const Problem& problem, const Attempt& attempt, const ChannelGraph& best,
             const std::optional<Bound>& bound);

/// The steps that the library spends on an attempt that does not reach the most channels.
int countSteps(const Problem& problem, const Attempt& attempt);

} // namespace clustertune::search
