#pragma once

#include "base/text_table.h"
#include "collectives/plan.h"

/// Views of a plan's choices.
namespace clustertune {

std::vector<Choice> choicesFor(const CollectivePlan& plan, Collective collective);

/// Bytes over time; nothing for a single rank, which takes no time.
std::optional<double> algorithmGbs(Bytes bytes, double timeUs);
/// The rate on a rank's own links, as nccl-tests reports it, which can be compared between rank counts.
std::optional<double> busGbs(Collective collective, Bytes bytes, double timeUs, int ranks);

/// A row for each of choicesFor().
TextTable tuningTable(const CollectivePlan& plan, Collective collective);
/// All collectives at a glance: a row for each run of sizes with the same algorithm and protocol.
TextTable choiceRangesTable(const CollectivePlan& plan);
/// A row for each graph that has channels.
TextTable graphsTable(const CollectivePlan& plan);
/// A row for each entry of one collective, or of all.
TextTable costsTable(const CollectivePlan& plan, std::optional<Collective> only);
/// A search, a preset or the user.
Message graphsSource(const CollectivePlan& plan);
/// Why there is nothing to plot for this collective; empty if there is something.
Message whyNoChoices(const CollectivesResult& result, Collective collective);
/// What the figures are, and what they are not.
Message predictionCaveat(const CollectivePlan& plan);

/// The whole table, with a header row.
std::string tuningCsv(const CollectivePlan& plan);

} // namespace clustertune
