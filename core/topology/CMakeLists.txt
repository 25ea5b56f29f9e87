add_core_module(topology
    SOURCES
        counts.cpp details.cpp locality.cpp node.cpp node_checks.cpp node_source.cpp outline.cpp
        completion/complete.cpp completion/cpus.cpp completion/gpu_links.cpp completion/gpus.cpp completion/nics.cpp
        hwloc/check.cpp hwloc/devices.cpp hwloc/library.cpp hwloc/reader.cpp hwloc/rewrite.cpp
        readers/description.cpp readers/nccl_xml.cpp readers/read_node.cpp readers/xml_file.cpp
    USES base catalogue
    LIBRARIES PkgConfig::hwloc pugixml::pugixml)
