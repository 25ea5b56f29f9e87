#pragma once

#include "catalogue/catalogue.h"
#include "collectives/plan.h"

#include <stop_token>

namespace clustertune {

enum class Library : std::uint8_t { Nccl };
inline constexpr Names<Library, 1> libraryNames{{"nccl"}};

struct CollectiveOptions {
    std::optional<Library> library; ///< Follows from the GPUs unless it is named.
    LibrarySettings settings;

    bool operator==(const CollectiveOptions&) const = default;
};

/// Adds NAME=VALUE. Throws InputError if that is no environment variable.
void addSetting(LibrarySettings& settings, std::string_view assignment);

/// What the collective library will choose on `hosts` such nodes. Throws InputError for a setting that it refuses.
CollectivesResult predictCollectives(const Node& node, int hosts, const CollectiveOptions& options,
                                     const Catalogue& catalogue, const std::stop_token& stop = {});

} // namespace clustertune
