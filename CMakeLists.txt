cmake_minimum_required(VERSION 3.25)
project(Puzzlebox VERSION 0.1.0 LANGUAGES CXX)

option(PUZZLEBOX_SANITIZE "Build only gamecore and its tests, under ASan and UBSan" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOMOC ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport Svg Sql Test)
find_package(Threads REQUIRED)
include(GNUInstallDirs)

add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
endif()
if(PUZZLEBOX_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

# Precompiled for every target that uses Qt Widgets.
set(widget_headers <QAction> <QApplication> <QBoxLayout> <QJsonArray> <QJsonObject> <QLabel> <QMenu>
    <QMouseEvent> <QPainter> <QSettings> <QTimer> <QToolButton> <QVariantAnimation> <future> <span>)

# The sources of a folder are compiled as one, which reads their headers once. So a name that is private to a
# file must be unique in its folder.
function(compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "${target}_${folder}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# A layer is a static library of every source under a folder, less the paths that match a last argument.
function(add_layer name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp ${folder}/*.h)
    if(ARGN)
        list(FILTER sources EXCLUDE REGEX ${ARGN})
    endif()
    add_library(${name} STATIC ${sources})
    compile_by_folder(${name} ${sources})
    target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
endfunction()

add_subdirectory(gamecore)
if(NOT PUZZLEBOX_SANITIZE)
    # An object library, because the linker drops resources that sit in a static one.
    add_library(resources OBJECT resources.qrc)
    set_target_properties(resources PROPERTIES AUTORCC ON AUTOMOC OFF)
    add_subdirectory(widgets)
    add_subdirectory(app)
endif()

enable_testing()
add_subdirectory(tests)
