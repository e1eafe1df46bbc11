add_subdirectory(players)

# Where Qt would print through CUPS, we talk to it ourselves.
set(unused_spooler cups)
if(UNIX AND NOT APPLE)
    find_package(Cups REQUIRED GLOBAL)
    set(unused_spooler qt)
endif()

add_layer(app . "^(\\./)?players/|/main\\.cpp$|/spooler_${unused_spooler}\\.cpp$")
target_link_libraries(app PUBLIC players widgets Qt6::PrintSupport $<TARGET_NAME_IF_EXISTS:Cups::Cups>)
if(unused_spooler STREQUAL qt)
    # Never built here, but the lint reads it.
    add_library(qt_spooler OBJECT EXCLUDE_FROM_ALL files/spooler_qt.cpp)
    target_link_libraries(qt_spooler PRIVATE app)
endif()
compile_alone(cli/console.cpp)
target_compile_definitions(app PRIVATE PUZZLEBOX_VERSION="${PROJECT_VERSION}")

# resources.qrc names whole folders. Watching them makes a build notice a new drawing.
file(GLOB_RECURSE drawings CONFIGURE_DEPENDS art/*.svg)

add_executable(puzzlebox WIN32 MACOSX_BUNDLE cli/main.cpp)
target_link_libraries(puzzlebox PRIVATE app resources)
set_target_properties(puzzlebox PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_subdirectory(translations)
add_subdirectory(packaging)
