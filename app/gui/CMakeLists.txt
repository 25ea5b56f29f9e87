# A library, so that the tests drive the same window as the program.
add_library(clustertune_window STATIC
    document.cpp language.cpp page.cpp preferences.cpp project_page.cpp recovery.cpp selection.h session.cpp
    workbench.cpp worker.cpp
    affinity/affinity_page.cpp
    collectives/channels_view.cpp collectives/collectives_page.cpp collectives/curves_view.cpp
    collectives/forecast_view.cpp collectives/scale_views.cpp
    fleet/fleet_page.cpp fleet/fleet_panel.cpp
    hpl/hpl_page.cpp hpl/hpl_pane.cpp
    job/audit_view.cpp job/job_page.cpp
    learning/fit_views.cpp learning/learning_page.cpp
    node/heat_map.cpp node/node_page.cpp
    welcome/node_gallery.cpp welcome/welcome_page.cpp
    widgets/banner.cpp widgets/file_choice.cpp widgets/file_loading.cpp widgets/file_view.cpp
    widgets/folder_export.cpp widgets/glossary.cpp widgets/grid_view.cpp widgets/picture_item.cpp
    widgets/picture_view.cpp widgets/plot_view.cpp widgets/question.cpp widgets/script_highlighter.cpp
    widgets/settings_form.cpp widgets/splitter.cpp widgets/table_model.cpp widgets/table_view.cpp
    widgets/theme.cpp widgets/topology_view.cpp widgets/view_export.cpp
    window/chip_bar.cpp window/command_bar.cpp window/field_keys.cpp
    window/file_dialogs.cpp window/findings_panel.cpp window/help_menu.cpp
    window/inspector.cpp window/main_window.cpp window/menus.cpp window/opener.cpp window/part_tree.cpp
    window/progress_strip.cpp window/project_bar.cpp window/view_menu.cpp window/what_if_panel.cpp)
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
qt_add_resources(clustertune-gui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/icons/clustertune.svg)
