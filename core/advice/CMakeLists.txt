add_core_module(advice
    SOURCES debug_comparison.cpp fault_costs.cpp log_review.cpp repairs.cpp suspects.cpp
    USES base catalogue topology collectives forecast)
