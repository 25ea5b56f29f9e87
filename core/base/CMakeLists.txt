add_core_module(base
    SOURCES calibration_file.cpp cpu_set.cpp error.cpp exporting.cpp files.cpp finding.cpp host_list.cpp json_tree.cpp lines.cpp message.cpp quoting.cpp
            text.cpp text_template.cpp toml_table.cpp units.cpp version.cpp
    LIBRARIES nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
target_include_directories(clustertune_base SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS CLUSTERTUNE_VERSION="${PROJECT_VERSION}")
# toml++ is built with definitions of its own, which the shared precompiled header lacks.
set_source_files_properties(toml_table.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
