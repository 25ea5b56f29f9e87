#pragma once

#include "base/text_table.h"
#include "collectives/channel_links.h"
#include "collectives/plan.h"

namespace clustertune {

/// Sizes, both ends included, over which the choice stays the same, channels and all.
struct ChoiceSpan {
    Bytes from = 0;
    Bytes to = 0;
    std::optional<Choice> choice;
};

/// From 0 to the largest size there is, exact to the byte.
std::vector<ChoiceSpan> choiceSpans(const CollectivePlan& plan, Collective collective);

struct Crossover {
    Bytes bytes = 0; ///< The first size of the new winner.
    Method before;
    Method after;
};

/// Within the sizes of the tuning table.
std::vector<Crossover> crossovers(const CollectivePlan& plan, Collective collective);

/// Where one entry stands for one message.
struct Standing {
    Method method;
    std::optional<double> timeUs;
    Message whyOff; ///< Empty if it competes.
};

struct Explanation {
    Collective collective = Collective::AllReduce;
    Bytes bytes = 0;
    std::optional<Choice> winner;
    std::vector<Standing> standings; ///< Those that compete by time, then those that are off.
    std::vector<Crossover> crossovers;

    /// The fastest that competes and is not the winner, or null.
    const Standing* runnerUp() const;
};

Explanation explain(const CollectivePlan& plan, Collective collective, Bytes bytes);
/// The winner and why, the runner-up, and the sizes between which it wins.
Message summaryOf(const Explanation& explanation);
TextTable standingsTable(const Explanation& explanation, const Translator& translate = {});

/// "PCI from GPU 0 to Switch 1"
Message titleOf(const Node& node, const LinkLoad& load);
TextTable loadsTable(const Node& node, const std::vector<LinkLoad>& loads, const Translator& translate = {});
/// Which links are full under one of the plan's graphs or, if none is, what else ends it.
Message whatLimits(const CollectivePlan& plan, const Node& node, const ChannelGraph& graph);

} // namespace clustertune
