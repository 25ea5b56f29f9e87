#pragma once

#include "affinity/homes.h"

namespace clustertune {

/// Equally many of the `usable` cores for each home, and as many as the options allow. On a hybrid processor each
/// gets equally many of each kind. Cores are shared only when there are fewer of them than homes.
/// Throws InputError if the options ask for more than there are.
std::vector<std::vector<CoreIndex>> dealCores(const Node& node, const std::vector<CoreIndex>& usable,
                                              const std::vector<Home>& homes, const LayoutOptions& options);

} // namespace clustertune
