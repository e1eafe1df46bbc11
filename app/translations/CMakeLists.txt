# Compiles the translations into the resources. Only lrelease is needed, not all of Qt's tools.
find_program(LRELEASE NAMES lrelease6 lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} NAMES_PER_DIR REQUIRED)

set(entries)
set(compiled)
foreach(name IN ITEMS puzzlebox_en puzzlebox_zh_CN puzzlebox_zh_TW)
    add_custom_command(OUTPUT ${name}.qm DEPENDS ${name}.ts VERBATIM
        COMMAND ${LRELEASE} -silent ${CMAKE_CURRENT_SOURCE_DIR}/${name}.ts -qm ${name}.qm)
    string(APPEND entries "<file>${name}.qm</file>")
    list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
endforeach()
file(CONFIGURE OUTPUT translations.qrc CONTENT "<RCC><qresource prefix=\"/translations\">${entries}</qresource></RCC>")
add_custom_command(OUTPUT translations.cpp DEPENDS ${compiled} VERBATIM
    COMMAND Qt6::rcc --name translations translations.qrc -o translations.cpp)

add_library(translations OBJECT ${CMAKE_CURRENT_BINARY_DIR}/translations.cpp)
target_link_libraries(resources INTERFACE translations $<TARGET_OBJECTS:translations>)
