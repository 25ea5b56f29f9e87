#pragma once

#include "catalogue/catalogue.h"
#include "collectives/plan.h"

#include <stop_token>

namespace clustertune {

struct CollectiveOptions {
    std::optional<Library> library; ///< Follows from the GPUs unless it is named.
    LibrarySettings settings;
    std::string version; ///< The user's own, if they name it.

    bool operator==(const CollectiveOptions&) const = default;
};

/// Adds NAME=VALUE. Throws InputError if that is no environment variable.
void addSetting(LibrarySettings& settings, std::string_view assignment);

/// What the collective library will choose on `hosts` such nodes. Throws InputError for a setting that it refuses.
CollectivesResult predictCollectives(const Node& node, int hosts, const CollectiveOptions& options,
                                     const Catalogue& catalogue, const std::stop_token& stop = {});

/// The same plan, without the further predictions by which the findings tell what each setting does.
std::optional<CollectivePlan> predictPlan(const Node& node, int hosts, const CollectiveOptions& options,
                                          const Catalogue& catalogue, const std::stop_token& stop = {});

/// A plan for 1, 2, 4, ... 4096 nodes and for `hosts`, as far as there is one.
std::vector<CollectivePlan> predictAcrossSizes(const Node& node, int hosts, const CollectiveOptions& options,
                                               const Catalogue& catalogue, const std::stop_token& stop = {});

/// A warning if `now` lacks the RCCL preset that `before` had.
Findings checkPresetKept(const CollectivePlan& before, const CollectivePlan& now, Message cause);

} // namespace clustertune
