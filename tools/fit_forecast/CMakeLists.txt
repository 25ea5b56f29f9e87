add_executable(fit_forecast main.cpp)
target_link_libraries(fit_forecast PRIVATE clustertune_forecast clustertune_collectives clustertune_topology
                                           clustertune_catalogue clustertune_base)
target_compile_definitions(fit_forecast PRIVATE OWN_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
