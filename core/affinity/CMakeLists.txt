add_core_module(affinity
    SOURCES comm_cores.cpp core_dealer.cpp device_checks.cpp distance.cpp gpu_dealer.cpp homes.cpp layout.cpp
            layout_checks.cpp layout_table.cpp nic_dealer.cpp rank_maps.cpp
    USES base topology)
