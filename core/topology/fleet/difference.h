#pragma once

#include "base/text_table.h"
#include "topology/matching.h"

namespace clustertune {

struct Difference {
    Message what;
    Message first;
    Message second;
    std::vector<ObjectId> objects; ///< In the second node.
};

/// Host names, serial numbers and GUIDs do not count, nor does what only one of the files says, nor the little by
/// which the memory of equal nodes varies.
std::vector<Difference> differencesBetween(const Node& first, const Node& second);
/// For one node before and after what-ifs, where a change to an assumed value counts too.
std::vector<Difference> changesBetween(const Node& before, const Node& after, const Matching& matching);

/// "PCI link of GPU 3: 15.8 GB/s, not 31.5 GB/s"
Message summaryOf(const Difference& difference);

TextTable differenceTable(const std::vector<Difference>& differences, Message firstTitle, Message secondTitle,
                          const Translator& translate = {});

} // namespace clustertune
