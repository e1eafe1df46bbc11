add_subdirectory(players)

add_layer(app . "^(\\./)?players/|/main\\.cpp$")
target_link_libraries(app PUBLIC players widgets Qt6::PrintSupport)
target_compile_definitions(app PRIVATE PUZZLEBOX_VERSION="${PROJECT_VERSION}")

# resources.qrc names whole folders. Watching them makes a build notice a new drawing.
file(GLOB_RECURSE drawings CONFIGURE_DEPENDS art/*.svg)

add_executable(puzzlebox cli/main.cpp)
target_link_libraries(puzzlebox PRIVATE app resources)
set_target_properties(puzzlebox PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_subdirectory(translations)
add_subdirectory(packaging)
