add_core_module(launch
    SOURCES rank_wrapper.cpp slurm_job.cpp
    USES base catalogue topology affinity)
