add_core_module(launch
    SOURCES collect_job.cpp rank_wrapper.cpp slurm_job.cpp
    USES base catalogue topology affinity)
