add_core_module(hpl
    SOURCES dat_writer.cpp grid.cpp plan.cpp
    USES base catalogue topology affinity)
