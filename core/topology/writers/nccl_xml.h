#pragma once

#include "topology/node.h"

namespace clustertune {

enum class NcclDetail : std::uint8_t {
    Everything, ///< As the library dumps it. It then believes the file's links and speeds, not the machine's.
    PciTree,    ///< As cloud vendors publish it. The library asks the machine for the rest.
};

/// A file for NCCL_TOPO_FILE, in RCCL's dialect for AMD's GPUs. Every device must have an address.
/// Throws InputError if it would have more elements than NCCL reads.
std::string writeNcclXml(const Node& node, NcclDetail detail);

} // namespace clustertune
