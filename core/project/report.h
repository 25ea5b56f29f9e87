#pragma once

#include "project/evaluation.h"

namespace clustertune {

/// One HTML page that needs no other file, no script and no network.
std::string writeReport(const Evaluation& evaluation, const Catalogue& catalogue);

} // namespace clustertune
