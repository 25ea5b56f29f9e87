add_core_module(advice SOURCES fault_costs.cpp repairs.cpp USES base catalogue topology collectives)
