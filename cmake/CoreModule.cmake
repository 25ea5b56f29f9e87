# add_core_module(NAME SOURCES ... [USES modules...] [LIBRARIES third-party...])
#
# One folder of core/ as a target. Its headers are reached through a link in the build tree and never through core/
# itself, so including a module that is not in USES fails to compile. USES may name only modules that exist already,
# which makes the order in core/CMakeLists.txt the order of the layers.
function(add_core_module name)
    cmake_parse_arguments(PARSE_ARGV 1 module "" "" "SOURCES;USES;LIBRARIES")
    set(target clustertune_${name})
    add_library(${target} STATIC ${module_SOURCES})

    set(include_dir ${PROJECT_BINARY_DIR}/modules/${name})
    file(MAKE_DIRECTORY ${include_dir})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${include_dir}/${name} SYMBOLIC)
    target_include_directories(${target} PUBLIC ${include_dir})

    foreach(used IN LISTS module_USES)
        if(NOT TARGET clustertune_${used})
            message(FATAL_ERROR "core/${name} may use only the modules listed before it, not ${used}")
        endif()
        target_link_libraries(${target} PUBLIC clustertune_${used})
    endforeach()
    target_link_libraries(${target} PUBLIC fmt::fmt PRIVATE ${module_LIBRARIES})
    target_precompile_headers(${target} REUSE_FROM clustertune_precompiled)
endfunction()
