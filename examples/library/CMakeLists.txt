cmake_minimum_required(VERSION 3.16)
project(PlanJob LANGUAGES CXX)

find_package(ClusterTune REQUIRED)
add_executable(plan_job plan_job.cpp)
target_link_libraries(plan_job PRIVATE ClusterTune::ClusterTune)
