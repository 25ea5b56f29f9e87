#pragma once

#include "base/names.h"

#include <cmath>
#include <cstdint>

/// The vocabulary of NCCL and RCCL. Where values have an order, it is the library's, and ties go to the earlier one.
namespace clustertune {

enum class Library : std::uint8_t {
    Nccl,
    Rccl,
    TopoExpl, ///< RCCL's simulator, whose copy of the start-up has drifted from the library's.
};
inline constexpr Names<Library, 3> libraryNames{{"nccl", "rccl", "topo_expl"}};

enum class Collective : std::uint8_t { AllReduce, AllGather, ReduceScatter, Reduce, Broadcast };
inline constexpr Names<Collective, 5> collectiveNames{
    {"AllReduce", "AllGather", "ReduceScatter", "Reduce", "Broadcast"}};

enum class Algorithm : std::uint8_t { Tree, Ring, CollNetDirect, CollNetChain, Nvls, NvlsTree, Pat, Direct };
inline constexpr Names<Algorithm, 8> algorithmNames{
    {"Tree", "Ring", "CollNetDirect", "CollNetChain", "NVLS", "NVLSTree", "PAT", "Direct"}};

enum class Protocol : std::uint8_t { Ll, Ll128, Simple };
inline constexpr Names<Protocol, 3> protocolNames{{"LL", "LL128", "Simple"}};

struct Method {
    Algorithm algorithm = Algorithm::Ring;
    Protocol protocol = Protocol::Simple;

    auto operator<=>(const Method&) const = default;
    /// "Ring LL128"
    std::string name() const { return algorithmNames.of(algorithm) + " " + protocolNames.of(protocol); }
};

/// Best first. A route has the worst type of its links.
enum class RouteType : std::uint8_t {
    Loc, ///< The same device.
    Nvl, ///< NVLink, direct or through the NVSwitch.
    Nvb, ///< NVLink through one other GPU.
    C2c, ///< The link between Grace and its GPU.
    Pix, ///< One PCI switch.
    Pxb, ///< Several PCI switches.
    P2c, ///< C2C to the CPU, then PCI to a NIC.
    Pxn, ///< NVLink to another GPU, which sends to the NIC.
    Phb, ///< Through a CPU.
    Sys, ///< Through the link between two CPUs.
    Net, ///< Only through the network.
    Dis, ///< No route.
};
inline constexpr Names<RouteType, 12> routeTypeNames{
    {"LOC", "NVL", "NVB", "C2C", "PIX", "PXB", "P2C", "PXN", "PHB", "SYS", "NET", "DIS"}};

enum class GraphKind : std::uint8_t { Ring, Tree, CollNetChain, CollNetDirect, Nvls };
inline constexpr Names<GraphKind, 5> graphKindNames{{"ring", "tree", "collnet_chain", "collnet_direct", "nvls"}};

/// How a channel loads the links. The numbers are those of NCCL's logs and graph files.
enum class Pattern : std::uint8_t { BalancedTree = 1, PlainTree = 3, Ring = 4, Nvls = 5, CollNetDirect = 6 };

/// Which net a channel may leave by. The numbers are those of NCCL_CROSS_NIC.
enum class CrossNic : std::uint8_t {
    SamePort = 0,
    AnyPort = 1,
    Alternating = 2, ///< Any, but rings come in pairs with their entry and exit swapped.
};

/// Bandwidths in the search are whole MB/s, so that sums are exact.
using Megabytes = int;

inline Megabytes toMegabytes(double gbs) {
    return static_cast<Megabytes>(std::lround(gbs * 1000));
}

inline double toGbs(Megabytes rate) {
    return rate / 1000.0;
}

} // namespace clustertune
