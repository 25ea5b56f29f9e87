#pragma once

#include <memory>
#include <string>
#include <string_view>

struct hwloc_topology;
struct hwloc_obj;

/// The calls into libhwloc that make a topology. It crashes on, or silently misreads, many edited files, so it never
/// sees a user's bytes: check.h vets them and rewrite.h writes them afresh.
namespace clustertune::hwloc {

struct TopologyDeleter {
    void operator()(hwloc_topology* topology) const;
};
using Topology = std::unique_ptr<hwloc_topology, TopologyDeleter>;

/// Null if libhwloc refuses the text.
Topology load(const std::string& rewrittenXml);

/// This machine as hwloc XML. Throws InputError.
std::string describeThisMachine();

/// One of an object's infos as printable text; empty if it has none of that name.
std::string infoOf(hwloc_obj* object, const char* name);

void cleanEnvironment();

} // namespace clustertune::hwloc
