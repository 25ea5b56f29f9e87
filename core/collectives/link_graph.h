#pragma once

#include "collectives/terms.h"
#include "topology/node.h"

/// A node as a collective library sees it, with the library's own figures for each link.
namespace clustertune {

using VertexId = Index<struct VertexTag>;
using LinkId = Index<struct LinkTag>;

enum class VertexKind : std::uint8_t { Cpu, PciSwitch, Nic, Net, Card, Gpu, GpuSwitch };
enum class LinkKind : std::uint8_t { Inside, GpuLink, C2c, Pci, CpuToCpu, Port };

/// The capacity of links that set no limit.
inline constexpr double unlimitedGbs = 5000;

struct Vertex {
    VertexKind kind = VertexKind::Cpu;
    ObjectId object;
    std::vector<LinkId> outgoing;
};

/// One direction.
struct Link {
    VertexId from;
    VertexId to;
    LinkKind kind = LinkKind::Pci;
    double gbs = 0;
    LinkId reverse;
};

struct GraphGpu {
    GpuIndex index;
    VertexId vertex;
    VertexId card; ///< Owns the PCI and GPU links.
    LinkId pciLink;
    int number = 0;
    int localRank = 0;
    int sm = 0;
    bool gpuDirect = false;
    double loopbackGbs = 0; ///< Links that name the GPU itself as their target.
};

struct GraphNet {
    PortId id;
    VertexId vertex;
    Port port;
};

struct LinkGraph {
    IndexedList<VertexId, Vertex> vertices;
    IndexedList<LinkId, Link> links;
    CpuMaker cpuMaker = CpuMaker::Unknown;

    /// Each in the order of the file.
    std::vector<VertexId> cpus;
    std::vector<GraphGpu> gpus;
    std::vector<GraphNet> nets;
    std::optional<VertexId> gpuSwitch;

    VertexId addVertex(VertexKind kind, ObjectId object) { return vertices.add({kind, object}); }
    /// Adds both directions, and gives the one from `a`.
    LinkId connect(VertexId a, VertexId b, LinkKind kind, double gbs, std::optional<double> gbsBack = std::nullopt);
    VertexKind kindOf(VertexId vertex) const { return vertices[vertex].kind; }
    RouteType typeOf(const Link& link) const;
    /// The libraries' totalBw: the most that any GPU can send, over its GPU links together or over PCI.
    double widestCardGbs() const;
};

} // namespace clustertune
