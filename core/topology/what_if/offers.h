#pragma once

#include "topology/node.h"

namespace clustertune {

/// One entry of a menu of what-ifs.
struct EditOffer {
    Message group; ///< The submenu, if any.
    Message title;
    std::string edit;
};

/// What can be tried on `clicked`, or on the node as a whole. Other selected cores are reserved along with a core.
std::vector<EditOffer> offerEdits(const Node& node, std::optional<ObjectId> clicked,
                                  const std::vector<ObjectId>& selected);

} // namespace clustertune
