cmake_minimum_required(VERSION 3.25)
project(Puzzlebox VERSION 0.2.0 LANGUAGES CXX)

option(PUZZLEBOX_FOLDER_UNITS "Compile each folder alone: slower at first, quicker after an edit" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport Svg Sql OPTIONAL_COMPONENTS Test)
find_package(Threads REQUIRED)
include(GNUInstallDirs)

add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
    # This one takes each source of a unit for a header, and so objects to its private types.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()
# A whole target in one unit has more sections than a plain Windows object holds. The stack is as deep as on Linux.
if(MSVC)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:/bigobj>)
    add_link_options(/STACK:8388608)
elseif(MINGW)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    add_link_options(LINKER:--stack,8388608)
endif()

# AUTOMOC would have moc read Qt's headers again for each class, and compile what it writes as a unit of its own.
# With a target to itself, moc waits for no library, so the layers compile side by side.
add_custom_target(moc)
function(add_moc target source output)
    cmake_path(GET output PARENT_PATH folder)
    file(MAKE_DIRECTORY ${folder})
    add_custom_command(OUTPUT ${output} DEPENDS ${source} VERBATIM
        COMMAND Qt6::moc --no-notes ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o ${output})
    target_sources(${target}_moc PRIVATE ${output})
    target_sources(${target} PRIVATE ${output})
endfunction()

# Gives a target every source under a folder, less the paths that match a last argument. They are compiled as one unit,
# which reads Qt's headers once. So a name that is private to a file must be unique in its target and namespace.
function(add_folder target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp ${folder}/*.h)
    if(ARGN)
        list(FILTER sources EXCLUDE REGEX ${ARGN})
    endif()
    add_custom_target(${target}_moc)
    add_dependencies(${target} ${target}_moc)
    add_dependencies(moc ${target}_moc)
    set(moc_dir ${CMAKE_CURRENT_BINARY_DIR}/moc)
    foreach(source IN LISTS sources)
        target_sources(${target} PRIVATE ${source})
        if(source MATCHES "\\.h$")
            add_moc(${target} ${source} ${moc_dir}/${source}.cxx)
        elseif(source MATCHES "([^/]+_test)\\.cpp$")
            add_moc(${target} ${source} ${moc_dir}/${CMAKE_MATCH_1}.moc)
        endif()
        cmake_path(GET source PARENT_PATH parent)
        string(MAKE_C_IDENTIFIER "${target}_${parent}" group)
        set_source_files_properties(${source} ${moc_dir}/${source}.cxx PROPERTIES UNITY_GROUP ${group})
    endforeach()
    target_include_directories(${target} PRIVATE ${moc_dir})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
    if(PUZZLEBOX_FOLDER_UNITS)
        set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    endif()
endfunction()

# For a source that includes windows.h, whose macros would change every source after it in a unit.
function(compile_alone source)
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

function(add_layer name)
    add_library(${name} STATIC)
    add_folder(${name} ${ARGN})
    target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
endfunction()

# An object library, because the linker drops resources that sit in a static one.
add_library(resources OBJECT resources.qrc)
set_target_properties(resources PROPERTIES AUTORCC ON)

add_subdirectory(gamecore)
add_subdirectory(widgets/paint)
add_subdirectory(widgets)
add_subdirectory(app)
if(TARGET Qt6::Test)
    enable_testing()
    add_subdirectory(tests)
endif()
