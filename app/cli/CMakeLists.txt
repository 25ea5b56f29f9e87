add_executable(clustertune
    affinity_command.cpp arguments.cpp audit_command.cpp calibrate_command.cpp
    collect_command.cpp collectives_command.cpp collectives_json.cpp diff_command.cpp
    hpl_check_command.cpp hpl_plan_command.cpp hpl_results_command.cpp json_output.cpp learn_plan_command.cpp
    learn_runs_commands.cpp main.cpp nodes_command.cpp
    project_arguments.cpp script_command.cpp show_command.cpp text_output.cpp topo_expl_command.cpp tune_command.cpp
    verify_command.cpp)
target_include_directories(clustertune PRIVATE ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(clustertune PRIVATE clustertune_project CLI11::CLI11 nlohmann_json::nlohmann_json)
target_precompile_headers(clustertune PRIVATE
    <algorithm> <filesystem> <functional> <map> <ranges> <stop_token> <fmt/format.h> <nlohmann/json.hpp>)
