#pragma once

#include "topology/fleet/difference.h"
#include "topology/node_source.h"

#include <stop_token>

/// Many nodes that should be alike, sorted into those that are.
namespace clustertune {

struct FleetMember {
    std::string name; ///< That of its file without the ending, or the whole path if several files have that name.
    std::string argument;
};

struct FleetGroup {
    std::vector<FleetMember> members;
    std::shared_ptr<const Node> node;    ///< Of the first member.
    std::vector<Difference> differences; ///< From the first group.

    /// As a Slurm host list.
    std::string memberList() const;
};

struct Fleet {
    std::vector<FleetGroup> groups; ///< The largest first, and equally large ones in the order of the arguments.
    Findings findings;

    size_t size() const;
};

struct FleetOptions {
    Supplements supplements;
    std::stop_token stop;
    std::function<void(size_t done, size_t all)> onProgress;
};

/// Each argument is a NODE or a folder of them. Among more than two nodes, one that cannot be read is a finding.
/// Throws InputError if an argument is missing or fewer than two nodes can be read, and Cancelled.
Fleet compareFleet(const std::vector<std::string>& arguments, const Catalogue& catalogue,
                   const FleetOptions& options = {});

/// A row for each group.
TextTable fleetTable(const Fleet& fleet, const Translator& translate = {});

} // namespace clustertune
