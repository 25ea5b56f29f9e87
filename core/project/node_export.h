#pragma once

#include "base/exporting.h"
#include "project/evaluation.h"
#include "topology/writers/addresses.h"

/// The node of a project as one file.
namespace clustertune {

enum class NodeFileFormat : std::uint8_t { Description, Hwloc, Nccl, NcclTree, Svg };
inline constexpr Names<NodeFileFormat, 5> nodeFileFormatNames{{"description", "hwloc", "nccl", "nccl-tree", "svg"}};

struct NodeExport {
    std::filesystem::path path;
    std::optional<NodeFileFormat> format; ///< By default it follows from the ending, and from `guest`.
    GuestAddresses guest;
    Replacing replacing = Replacing::OnlyOurs;
};

/// Gives what the format loses or makes up. Throws InputError, and never replaces a file that the node is read from.
Findings exportNode(const Evaluation& evaluation, const NodeExport& wanted, const Catalogue& catalogue);

} // namespace clustertune
