# One libFuzzer program for each reader, which `./run fuzz` builds with Clang and runs.
# Only what a reader runs is compiled again with the sanitizers; the rest comes from the usual build.
cmake_minimum_required(VERSION 3.25)
project(PuzzleboxFuzzers LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../)
set(patterns base/json files/* */formats/* play/history play/recipe play/rulebook play/validation
    */model/* */game/* mines/generate/mines_recipe mines/solver/*)
list(TRANSFORM patterns REPLACE "(.+)" "${root}gamecore/\\1.cpp")
file(GLOB sources CONFIGURE_DEPENDS ${patterns})

add_library(readers OBJECT readers_fuzz.cpp ${sources})
target_include_directories(readers PUBLIC ${root})
target_compile_options(readers PRIVATE -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS
    -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
target_precompile_headers(readers PRIVATE
    <QCoreApplication> <QJsonArray> <QJsonObject> <algorithm> <functional> <span> <stop_token>)
target_link_libraries(readers PUBLIC Qt6::Gui)

# Each folder of seeds names a reader.
file(GLOB names RELATIVE ${PROJECT_SOURCE_DIR}/seeds CONFIGURE_DEPENDS seeds/*)
foreach(name IN LISTS names)
    add_executable(${name}_fuzz $<TARGET_OBJECTS:readers>)
    target_link_libraries(${name}_fuzz PRIVATE ${root}build/gamecore/libpuzzlebox-gamecore.a Qt6::Gui)
    target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer,address,undefined)
endforeach()
