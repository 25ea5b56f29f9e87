include(CoreModule)

# Holds the precompiled header that all modules share.
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(clustertune_precompiled OBJECT ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(clustertune_precompiled PRIVATE fmt::fmt)
target_precompile_headers(clustertune_precompiled PRIVATE
    <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <numeric> <optional> <ranges> <set> <span>
    <stop_token> <string> <vector> <fmt/format.h>)

# Each module may use only those above it.
add_subdirectory(base)
add_subdirectory(catalogue)
add_subdirectory(topology)
add_subdirectory(collectives)
add_subdirectory(forecast)
add_subdirectory(affinity)
add_subdirectory(launch)
add_subdirectory(hpl)
add_subdirectory(learning)
add_subdirectory(audit)
add_subdirectory(advice)
add_subdirectory(picture)
add_subdirectory(project)
if(CLUSTERTUNE_LIBRARY)
    add_subdirectory(api)
endif()
