add_core_module(project
    SOURCES bundle.cpp collectives_export.cpp command_line.cpp defaults.cpp evaluation.cpp file_kinds.cpp
            hpl_settings.cpp job_settings.cpp loaded_data.cpp
            layout_settings.cpp learning_settings.cpp node_export.cpp node_settings.cpp
            project_file.cpp report.cpp settings.cpp what_if.cpp
    USES base catalogue topology collectives forecast affinity launch hpl learning audit advice picture)
