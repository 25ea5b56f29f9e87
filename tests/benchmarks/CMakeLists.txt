add_executable(benchmarks main_job_benchmark.cpp)
target_link_libraries(benchmarks PRIVATE clustertune_project benchmark::benchmark)
target_compile_definitions(benchmarks PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
