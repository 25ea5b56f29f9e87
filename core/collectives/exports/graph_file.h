#pragma once

#include "collectives/plan.h"

namespace clustertune {

/// An NCCL_GRAPH_FILE with these rings alone, so that the library searches for the other graphs as usual.
std::string writeGraphFile(const CollectivePlan& plan, const ChannelGraph& rings, const std::string& comment);

struct CheckedGraphs {
    std::map<GraphKind, ChannelGraph> graphs; ///< Those that the library could load, named as in the plan.
    Findings findings;
};

/// The library itself checks no capacity. Throws InputError for a file that is no graph file or that it could not
/// parse.
CheckedGraphs checkGraphFile(std::string_view text, const std::string& file, const CollectivePlan& plan,
                             const Node& node);

} // namespace clustertune
