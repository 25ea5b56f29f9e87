add_core_module(project
    SOURCES bundle.cpp collectives_export.cpp command_line.cpp evaluation.cpp node_export.cpp project_file.cpp
            report.cpp settings.cpp what_if.cpp
    USES base catalogue topology collectives affinity launch hpl advice picture)
