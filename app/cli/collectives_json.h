#pragma once

#include "cli/json_output.h"
#include "collectives/explanation.h"

namespace clustertune::cli {

/// Without a plan the same keys are there, but empty.
Json planJson(const Evaluation& result);
Json graphsJson(const std::map<GraphKind, ChannelGraph>& graphs, const char* source, const Evaluation& result);
Json explanationJson(const Explanation& explanation);

} // namespace clustertune::cli
