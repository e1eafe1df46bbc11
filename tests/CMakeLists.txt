add_compile_definitions(PUZZLEBOX_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PUZZLEBOX_PROGRAM="$<TARGET_FILE:puzzlebox>")

add_layer(core_support support/core)
target_link_libraries(core_support PUBLIC gamecore Qt6::Test)
add_layer(support support "^support/core/")
target_link_libraries(support PUBLIC core_support app)

if(NOT TARGET Cups::Cups)
    set(left_out "/cups/")
endif()

# The class in each FOLDER/**/*_test.cpp is one test to ctest, labelled FOLDER.
function(add_test_program folder)
    add_executable(${folder}_tests main.cpp)
    add_folder(${folder}_tests ${folder} ${left_out})
    target_link_libraries(${folder}_tests PRIVATE ${ARGN})
    # Optimising a test's own code takes longer than it saves.
    target_compile_options(${folder}_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    get_target_property(sources ${folder}_tests SOURCES)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        file(STRINGS ${source} line REGEX "^TEST_CLASS")
        if(NOT line MATCHES "\\((.+)\\)")
            message(FATAL_ERROR "${source} has no TEST_CLASS line.")
        endif()
        add_test(NAME ${CMAKE_MATCH_1} COMMAND ${folder}_tests ${CMAKE_MATCH_1})
        set_tests_properties(${CMAKE_MATCH_1} PROPERTIES LABELS ${folder})
    endforeach()
endfunction()

add_test_program(gamecore core_support)
add_test_program(widgets support resources)
add_test_program(app support resources)
add_test_program(stress support resources)
add_dependencies(app_tests puzzlebox)

add_subdirectory(bench)
add_subdirectory(fuzz)
add_subdirectory(package)
