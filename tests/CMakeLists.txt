# Optimizing the tests' own code would take far longer than it saves them.
add_compile_options(-O0)
# GCC takes the files of a unity build for headers, in which a private type would be a mistake.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

add_library(test_support STATIC support/made_log.cpp support/mutator.cpp support/process.cpp support/random_node.cpp support/round_trip.cpp
                                support/runner.cpp support/samples.cpp support/written_job.cpp)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC clustertune_project Qt6::Test)
target_compile_definitions(test_support PUBLIC
    SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")
target_precompile_headers(test_support PRIVATE <ranges> <stop_token> <random> <fmt/format.h> <QtCore> <QTest>)

# One program for each folder.
function(add_test_program name)
    list(TRANSFORM ARGN PREPEND ${name}/ OUTPUT_VARIABLE sources)
    add_executable(${name}_tests ${sources})
    set_target_properties(${name}_tests PROPERTIES AUTOMOC ON)
    target_link_libraries(${name}_tests PRIVATE test_support)
endfunction()

add_library(test_main OBJECT support/main.cpp)
target_link_libraries(test_main PUBLIC test_support)
target_precompile_headers(test_main REUSE_FROM test_support)

function(add_console_tests name)
    add_test_program(${name} ${ARGN})
    target_link_libraries(${name}_tests PRIVATE test_main)
    target_precompile_headers(${name}_tests REUSE_FROM test_support)
endfunction()

add_console_tests(base exporting_test.cpp files_test.cpp host_list_test.cpp text_test.cpp values_test.cpp)
add_console_tests(catalogue catalogue_test.cpp)
add_console_tests(topology
    checks_test.cpp completion_test.cpp description_test.cpp fleet_test.cpp hwloc_test.cpp merge_test.cpp
    nccl_xml_test.cpp nvidia_smi_test.cpp route_test.cpp what_if_test.cpp writers_test.cpp)
add_console_tests(collectives
    best_test.cpp explanation_test.cpp export_test.cpp prediction_test.cpp rccl_test.cpp search_test.cpp)
target_include_directories(collectives_tests SYSTEM PRIVATE ${GLPK_INCLUDE_DIR})
add_console_tests(advice fault_costs_test.cpp log_review_test.cpp)
add_console_tests(forecast forecast_test.cpp log_reader_test.cpp)
add_console_tests(audit idioms_test.cpp own_scripts_test.cpp pitfalls_test.cpp shell_test.cpp)
add_console_tests(affinity layout_test.cpp options_test.cpp)
add_console_tests(launch collect_test.cpp launchers_test.cpp scripts_test.cpp)
add_console_tests(hpl check_test.cpp job_test.cpp plan_test.cpp results_test.cpp)
add_console_tests(learning check_test.cpp fit_test.cpp plan_test.cpp reader_test.cpp)
add_console_tests(picture picture_test.cpp)
add_console_tests(project bundle_test.cpp mutation_test.cpp project_test.cpp saving_test.cpp)
add_console_tests(cli commands_test.cpp documentation_test.cpp)
foreach(name base catalogue topology collectives forecast affinity launch hpl learning audit advice picture project cli)
    add_test(NAME ${name} COMMAND ${name}_tests)
endforeach()

# .ci/run starts this one, on third-party files that are not part of the project.
add_console_tests(shared audit_and_logs_test.cpp ear_files_test.cpp hpl_files_test.cpp real_files_test.cpp)

add_library(pretend_affinity MODULE slurm/pretend_affinity.cpp)
# Slurm's daemon loads it, and has no sanitizer.
set_target_properties(pretend_affinity PROPERTIES COMPILE_OPTIONS "" LINK_OPTIONS "")
foreach(name bundle launchers learning pretend readme)
    add_test(NAME slurm_${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/slurm/${name}_test.sh
                                        $<TARGET_FILE:clustertune> $<TARGET_FILE:pretend_affinity>)
    set_tests_properties(slurm_${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
endforeach()
add_test(NAME run_script COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/cli/packages_test.sh)

if(CLUSTERTUNE_LIBRARY)
    add_console_tests(api library_test.cpp)
    target_link_libraries(api_tests PRIVATE clustertune_api)
    add_test(NAME api COMMAND api_tests)
endif()
# A sanitizer needs terabytes of address space, and must be linked into the example too.
if(NOT CLUSTERTUNE_SANITIZE)
    add_test(NAME hardening COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/cli/hardening_test.sh $<TARGET_FILE:clustertune>)
    if(CLUSTERTUNE_LIBRARY)
        add_test(NAME install COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/cli/install_test.sh ${PROJECT_BINARY_DIR})
    endif()
endif()

if(CLUSTERTUNE_GUI)
    add_test_program(gui catalogues_test.cpp collectives_test.cpp driver.cpp exploring_test.cpp job_test.cpp
                         learning_test.cpp main.cpp projects_test.cpp tours_test.cpp translation_test.cpp window_test.cpp
                         workbench_test.cpp)
    target_link_libraries(gui_tests PRIVATE clustertune_window clustertune_translations)
    target_precompile_headers(gui_tests PRIVATE <ranges> <stop_token> <QtWidgets> <QTest>)
    add_dependencies(gui_tests translation_template clustertune clustertune-gui)
    add_test(NAME gui COMMAND gui_tests)

    # Under this locale the C library reads and writes 12,5 for 12.5.
    set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
    file(MAKE_DIRECTORY ${locales})
    add_test(NAME german_locale COMMAND localedef -i de_DE -f UTF-8 ${locales}/de_DE.UTF-8)
    add_test(NAME gui_in_german COMMAND gui_tests WindowTest)
    set_tests_properties(german_locale PROPERTIES FIXTURES_SETUP german)
    set_tests_properties(gui_in_german PROPERTIES
        FIXTURES_REQUIRED german ENVIRONMENT "LOCPATH=${locales};LC_ALL=de_DE.UTF-8;CLUSTERTUNE_DECIMAL_POINT=,")
endif()
