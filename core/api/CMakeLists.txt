# All of core in one shared library, which shows only what the installed header declares.
add_library(clustertune_api SHARED clustertune.cpp)
add_library(ClusterTune::ClusterTune ALIAS clustertune_api)
target_include_directories(clustertune_api PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(clustertune_api INTERFACE cxx_std_17)
target_link_libraries(clustertune_api PRIVATE clustertune_project)
target_link_options(clustertune_api PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exported.map)
set_target_properties(clustertune_api PROPERTIES
    OUTPUT_NAME clustertune EXPORT_NAME ClusterTune VERSION ${PROJECT_VERSION} SOVERSION 0)
