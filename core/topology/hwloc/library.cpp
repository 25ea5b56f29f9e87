#include "topology/hwloc/library.h"

#include "base/error.h"
#include "base/text.h"

#include <cstdlib>
#include <vector>

#include <hwloc.h>
#include <unistd.h>

namespace clustertune::hwloc {
namespace {

Topology makeTopology() {
    hwloc_topology_t topology = nullptr;
    if (hwloc_topology_init(&topology) != 0)
        throw std::bad_alloc();
    // The default filter drops every GPU, NIC and link matrix.
    hwloc_topology_set_io_types_filter(topology, HWLOC_TYPE_FILTER_KEEP_ALL);
    return Topology(topology);
}

} // namespace

void TopologyDeleter::operator()(hwloc_topology* topology) const {
    hwloc_topology_destroy(topology);
}

Topology load(const std::string& rewrittenXml) {
    Topology topology = makeTopology();
    const int sizeWithEnd = static_cast<int>(rewrittenXml.size() + 1);
    // Loading after a refused buffer would describe this machine instead.
    if (hwloc_topology_set_xmlbuffer(topology.get(), rewrittenXml.c_str(), sizeWithEnd) != 0 ||
        hwloc_topology_load(topology.get()) != 0)
        return nullptr;
    return topology;
}

std::string describeThisMachine() {
    const Topology topology = makeTopology();
    char* buffer = nullptr;
    int size = 0;
    if (hwloc_topology_load(topology.get()) != 0 ||
        hwloc_topology_export_xmlbuffer(topology.get(), &buffer, &size, 0) != 0)
        throw InputError(msg("hwloc could not examine this machine."));
    std::string xml = buffer;
    hwloc_free_xmlbuffer(topology.get(), buffer);
    return xml;
}

std::string infoOf(hwloc_obj* object, const char* name) {
    const char* value = object ? hwloc_obj_get_info_by_name(object, name) : nullptr;
    return value ? printable(trimmed(value)) : std::string();
}

void cleanEnvironment() {
    std::vector<std::string> names;
    for (char* const* entry = environ; *entry; ++entry)
        if (const std::string_view variable = *entry; variable.starts_with("HWLOC_"))
            names.emplace_back(variable.substr(0, variable.find('=')));
    // NOLINTBEGIN(concurrency-mt-unsafe): called at start-up, before there are threads.
    for (const std::string& name : names)
        unsetenv(name.c_str());
    // Plugins cost 5 ms a load and bring a second XML parser. PCI devices are found without them.
    setenv("HWLOC_PLUGINS_PATH", "/dev/null", 1);
    setenv("HWLOC_HIDE_ERRORS", "2", 1);
    // NOLINTEND(concurrency-mt-unsafe)
}

} // namespace clustertune::hwloc
