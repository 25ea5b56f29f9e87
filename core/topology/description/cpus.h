#pragma once

#include "base/toml_table.h"
#include "topology/node.h"

/// The `[cpu]` table of a node description.
namespace clustertune::description {

inline constexpr int highestId = 9999;

/// NUMA nodes by the word with which devices name them: their number, or their name if they have one.
using NumaNames = std::map<std::string, NumaIndex>;

NumaNames readCpus(const TomlTable& cpu, Node& node);

/// Empty if the table lacks the key.
CpuSet readCpuList(const TomlTable& table, std::string_view key);

} // namespace clustertune::description
