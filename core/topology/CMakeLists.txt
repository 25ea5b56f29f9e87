add_core_module(topology
    SOURCES
        counts.cpp details.cpp locality.cpp matching.cpp merge.cpp node.cpp node_source.cpp object_names.cpp
        outline.cpp route.cpp
        checks/gpu_links.cpp checks/network.cpp checks/node_checks.cpp checks/pci_links.cpp
        completion/complete.cpp completion/cpus.cpp completion/gpu_links.cpp completion/gpus.cpp
        completion/guesses.cpp completion/nics.cpp
        description/cpus.cpp description/reader.cpp description/writer.cpp
        fleet/difference.cpp fleet/fleet.cpp
        hwloc/check.cpp hwloc/devices.cpp hwloc/io_writer.cpp hwloc/library.cpp hwloc/reader.cpp hwloc/rewrite.cpp
        hwloc/writer.cpp
        readers/host_report.cpp readers/nccl_xml.cpp readers/read_node.cpp readers/xml_file.cpp
        smi/reader.cpp smi/table.cpp
        what_if/devices.cpp what_if/edit.cpp what_if/offers.cpp
        writers/addresses.cpp writers/nccl_xml.cpp writers/write_node.cpp
    USES base catalogue
    LIBRARIES PkgConfig::hwloc pugixml::pugixml)
