add_executable(benchmarks main_job_benchmark.cpp)
target_link_libraries(benchmarks PRIVATE clustertune_project benchmark::benchmark)
target_compile_definitions(benchmarks PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

if(CLUSTERTUNE_GUI)
    add_executable(window_benchmark window_benchmark.cpp)
    target_link_libraries(window_benchmark PRIVATE clustertune_window)
    target_precompile_headers(window_benchmark REUSE_FROM clustertune_window)
endif()
