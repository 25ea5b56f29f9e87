add_core_module(learning
    SOURCES check.cpp coefficients.cpp columns.cpp coverage.cpp example.cpp fit.cpp kernel_size.cpp plan.cpp policies.cpp
            regression.cpp selection.cpp signature_reader.cpp study.cpp tables.cpp
    USES base catalogue topology affinity launch
    LIBRARIES Eigen3::Eigen)
