file(GLOB catalogs CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${catalogs} OPTIONS -silent)
set(entries "")
foreach(file IN LISTS compiled)
    cmake_path(GET file FILENAME name)
    string(APPEND entries "<file alias=\"${name}\">${file}</file>")
endforeach()
file(CONFIGURE OUTPUT translations.qrc CONTENT "<RCC><qresource prefix=\"/i18n\">${entries}</qresource></RCC>")
add_custom_command(OUTPUT qrc_translations.cpp DEPENDS ${compiled}
    COMMAND Qt6::rcc --name translations --output qrc_translations.cpp translations.qrc)
add_library(spotplan_translations OBJECT qrc_translations.cpp)
target_sources(spotplan_ui INTERFACE $<TARGET_OBJECTS:spotplan_translations>)

# Brings the .ts files up to date with the source.
add_custom_target(update_translations
    COMMAND Qt6::lupdate -no-obsolete -locations none app ui engine -I . -ts ${catalogs}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
