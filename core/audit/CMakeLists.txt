add_core_module(audit
    SOURCES
        audit.cpp containers.cpp corrections.cpp directives.cpp gpu_choice.cpp habits.cpp launch.cpp nic_choice.cpp
        node_queries.cpp options.cpp prefixes.cpp process.cpp recovered_layout.cpp report.cpp scene.cpp side_by_side.cpp
        slurm_options.cpp thread_choice.cpp tracer.cpp
        launchers/hydra.cpp launchers/open_mpi.cpp launchers/others.cpp launchers/srun.cpp launchers/srun_exports.cpp
        launchers/torchrun.cpp launchers/which_mpi.cpp
        shell/arithmetic.cpp shell/branches.cpp shell/builtins.cpp shell/conditions.cpp shell/line_tools.cpp
        shell/parser.cpp shell/statements.cpp shell/text_tools.cpp shell/words.cpp
    USES base catalogue topology affinity launch)
