# A library, so that the tests drive the same window as the program.
add_library(clustertune_window STATIC
    language.cpp page.cpp page.h selection.h session.cpp session.h
    affinity/affinity_page.cpp affinity/affinity_page.h
    collectives/collectives_page.cpp collectives/collectives_page.h collectives/plot_view.cpp collectives/plot_view.h
    job/job_page.cpp job/job_page.h job/script_highlighter.cpp
    node/node_page.cpp node/node_page.h
    widgets/picture_item.cpp widgets/settings_form.cpp widgets/table_model.cpp widgets/table_view.cpp
    widgets/theme.cpp widgets/topology_view.cpp widgets/topology_view.h
    window/banner.cpp window/banner.h window/command_bar.cpp window/command_bar.h window/file_dialogs.cpp
    window/file_dialogs.h window/findings_panel.cpp window/findings_panel.h window/inspector.cpp window/inspector.h
    window/main_window.cpp window/main_window.h window/project_bar.cpp window/project_bar.h)
set_target_properties(clustertune_window PROPERTIES AUTOMOC ON)
target_include_directories(clustertune_window PUBLIC ${PROJECT_SOURCE_DIR}/app)
# A string literal cannot reach the screen without a choice between tr() and QStringLiteral.
target_compile_definitions(clustertune_window PUBLIC QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)
target_link_libraries(clustertune_window
    PUBLIC clustertune_project Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(clustertune_window PRIVATE <ranges> <stop_token> <QtWidgets>)

add_executable(clustertune-gui main.cpp)
target_link_libraries(clustertune-gui PRIVATE clustertune_window)
target_precompile_headers(clustertune-gui REUSE_FROM clustertune_window)
