#include "picture/highlight.h"

namespace clustertune {
namespace {

bool shows(const Path& path, const Hop& hop) {
    const Role role = hop.kind == Hop::Kind::Pci ? Role::PciLink : Role::GpuLink;
    return path.paint.role == role && contains(path.objects, hop.from) && contains(path.objects, hop.to);
}

} // namespace

Highlight::Highlight(const Node& node, const std::vector<ObjectId>& selected)
    : m_objects(selected.begin(), selected.end()), m_route(routeOfPair(node, selected)) {
    for (const Hop& hop : m_route)
        m_objects.insert(hop.to);
}

Highlight::Light Highlight::lightOf(const Path& path) const {
    if (m_route.empty()) {
        const bool touches = std::ranges::any_of(path.objects, [&](ObjectId end) { return m_objects.contains(end); });
        return touches ? Light::On : Light::Off;
    }
    const Hop* hop = findFirst(m_route, [&](const Hop& one) { return shows(path, one); });
    if (!hop)
        return Light::Off;
    return hop == narrowestHop(m_route) ? Light::Narrowest : Light::On;
}

} // namespace clustertune
