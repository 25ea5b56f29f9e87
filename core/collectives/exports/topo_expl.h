#pragma once

#include "catalogue/rccl_table.h"
#include "collectives/plan.h"

#include <functional>

namespace clustertune {

/// The text of RCCL's topo_expl, a line at a time.
using LineSink = std::function<void(std::string_view line)>;

void listTopoExplModels(const std::vector<TopoExplModel>& models, const LineSink& print);

/// The tool prints the times of AllReduce as part of its log, so not where NCCL_DEBUG asks for less.
void printAsTopoExpl(const CollectivePlan& plan, const Node& node, const std::string& title, const LineSink& print);

} // namespace clustertune
