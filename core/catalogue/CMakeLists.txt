set(resource_root ${PROJECT_SOURCE_DIR}/resources)
file(GLOB resources CONFIGURE_DEPENDS RELATIVE ${resource_root}
     ${resource_root}/nodes/* ${resource_root}/tables/* ${resource_root}/templates/*)
list(TRANSFORM resources PREPEND ${resource_root}/ OUTPUT_VARIABLE resource_paths)
set(embed_script ${PROJECT_SOURCE_DIR}/cmake/EmbedResources.cmake)
add_custom_command(OUTPUT embedded.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${resource_root} "-DFILES=${resources}"
            -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp -P ${embed_script}
    DEPENDS ${resource_paths} ${embed_script}
    VERBATIM)

add_core_module(catalogue
    SOURCES catalogue.cpp device_table.cpp environment_table.cpp forecast_table.cpp hardware.cpp
            hpl_table.cpp kernel_table.cpp
            launch_table.cpp nccl_table.cpp rccl_table.cpp site_profile.cpp ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp
    USES base)
