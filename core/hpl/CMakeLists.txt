add_core_module(hpl
    SOURCES check.cpp dat_reader.cpp dat_writer.cpp grid.cpp hpl_job.cpp log_reader.cpp model.cpp plan.cpp results.cpp
            study.cpp
    USES base catalogue topology affinity launch)
