#pragma once

#include "picture/picture.h"
#include "topology/route.h"

#include <set>

namespace clustertune {

/// Which shapes of a node's picture a selection lights up: its parts and their links or, for two devices, their route.
class Highlight {
public:
    enum class Light : std::uint8_t { Off, On, Narrowest };

    Highlight() = default;
    Highlight(const Node& node, const std::vector<ObjectId>& selected);

    bool lights(const Box& box) const { return box.object && m_objects.contains(*box.object); }
    Light lightOf(const Path& path) const;

private:
    std::set<ObjectId> m_objects;
    PhysicalRoute m_route;
};

} // namespace clustertune
