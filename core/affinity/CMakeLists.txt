add_core_module(affinity
    SOURCES core_dealer.cpp layout.cpp layout_checks.cpp layout_table.cpp nic_dealer.cpp
    USES base topology)
