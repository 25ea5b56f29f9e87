# clustertune_LANGUAGE.ts files in this folder are compiled into the window. docs/development.md says how to add one.
file(GLOB languages CONFIGURE_DEPENDS clustertune_*.ts)
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/*.cpp ${PROJECT_SOURCE_DIR}/core/*.h)
file(GLOB_RECURSE gui_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/gui/*.cpp ${PROJECT_SOURCE_DIR}/app/gui/*.h)

# Core has no Qt and marks its texts with msg(). lupdate reads a copy in which they all have one context.
set(messages ${CMAKE_CURRENT_BINARY_DIR}/messages.cpp)
add_custom_command(OUTPUT ${messages}
    COMMAND sed [[s/\bmsg(/QT_TRANSLATE_NOOP("clustertune", /g; s/\btr(/(/g; /^#/d]] ${core_sources} ${gui_sources} > ${messages}
    DEPENDS ${core_sources} ${gui_sources}
    VERBATIM)
set(lupdate Qt6::lupdate -silent -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR}/app ${messages} ${gui_sources})

# Every text in English: the start of a new language, and the list by which a test finds untranslatable text.
set(template ${CMAKE_CURRENT_BINARY_DIR}/template.ts)
add_custom_command(OUTPUT ${template}
    COMMAND ${CMAKE_COMMAND} -E rm -f ${template}
    COMMAND ${lupdate} -ts ${template}
    DEPENDS ${messages}
    VERBATIM)
add_custom_target(translation_template DEPENDS ${template})

add_custom_target(update_translations COMMAND ${lupdate} -ts ${languages} DEPENDS ${messages} VERBATIM)

add_library(clustertune_translations OBJECT)
qt_add_lrelease(clustertune_translations TS_FILES ${languages} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(clustertune_translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
target_link_libraries(clustertune_translations PRIVATE Qt6::Core)
target_link_libraries(clustertune-gui PRIVATE clustertune_translations)
