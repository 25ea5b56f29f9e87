#pragma once

#include "catalogue/device_table.h"
#include "topology/matching.h"

/// Changes to try on a node, each a short sentence such as "remove gpu3". docs/what-if.md has the grammar.
namespace clustertune {

/// Throws InputError, which quotes the edit.
void applyEdit(Node& node, std::string_view edit, const DeviceTable& devices);

/// The same part in the node before or after edits, if it is there.
std::optional<ObjectId> counterpartOf(ObjectId object, const Node& from, const Node& to);
std::vector<ObjectId> counterpartsOf(const std::vector<ObjectId>& objects, const Node& from, const Node& to);
Matching matchAcrossEdits(const Node& from, const Node& to);

} // namespace clustertune
