add_core_module(audit
    SOURCES
        audit.cpp corrections.cpp directives.cpp gpu_choice.cpp habits.cpp launch.cpp nic_choice.cpp options.cpp
        prefixes.cpp recovered_layout.cpp report.cpp thread_choice.cpp tracer.cpp
        launchers/hydra.cpp launchers/open_mpi.cpp launchers/others.cpp launchers/srun.cpp
        shell/arithmetic.cpp shell/builtins.cpp shell/conditions.cpp shell/parser.cpp shell/statements.cpp
        shell/text_tools.cpp shell/words.cpp
    USES base catalogue topology affinity launch)
