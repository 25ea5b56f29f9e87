add_core_module(launch
    SOURCES allocation.cpp collect_job.cpp container.cpp device_names.cpp job_script.cpp job_variables.cpp
            launch_method.cpp nic_selection.cpp rank_wrapper.cpp verify.cpp
    USES base catalogue topology affinity)
