#include "collectives/link_graph.h"

namespace clustertune {

LinkId LinkGraph::connect(VertexId a, VertexId b, LinkKind kind, double gbs, std::optional<double> gbsBack) {
    const LinkId forward(links.size());
    const LinkId back(links.size() + 1);
    vertices[a].outgoing.push_back(links.add({a, b, kind, gbs, back}));
    vertices[b].outgoing.push_back(links.add({b, a, kind, gbsBack.value_or(gbs), forward}));
    return forward;
}

RouteType LinkGraph::typeOf(const Link& link) const {
    switch (link.kind) {
    case LinkKind::Inside:
    case LinkKind::Port: return RouteType::Loc;
    case LinkKind::GpuLink: return RouteType::Nvl;
    case LinkKind::C2c: return RouteType::C2c;
    case LinkKind::CpuToCpu: return RouteType::Sys;
    case LinkKind::Pci: break;
    }
    const VertexKind from = kindOf(link.from);
    const VertexKind to = kindOf(link.to);
    if (from == VertexKind::Cpu || to == VertexKind::Cpu)
        return RouteType::Phb;
    return from == VertexKind::PciSwitch && to == VertexKind::PciSwitch ? RouteType::Pxb : RouteType::Pix;
}

double LinkGraph::widestCardGbs() const {
    double widest = 0;
    for (const GraphGpu& gpu : gpus) {
        double gpuLinks = gpu.loopbackGbs;
        for (const LinkId link : vertices[gpu.card].outgoing)
            gpuLinks += links[link].kind == LinkKind::GpuLink ? links[link].gbs : 0;
        widest = std::max({widest, gpuLinks, links[gpu.pciLink].gbs});
    }
    return widest;
}

} // namespace clustertune
