add_layer(gamecore .)
target_link_libraries(gamecore PUBLIC Qt6::Core Threads::Threads)
compile_alone(files/code_pages.cpp)

# Before version 20, libc++ hides std::stop_token.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(_LIBCPP_VERSION version HAS_LIBCXX)
if(HAS_LIBCXX)
    target_compile_options(gamecore PUBLIC -fexperimental-library)
    target_link_options(gamecore PUBLIC -fexperimental-library)
endif()

# The CMake package. A header listed here is a promise: later releases keep what it declares working.
set(stable_headers base/grid.h base/job.h base/random.h base/result.h files/clean_text.h files/formats.h
    files/tracing.h play/event.h play/game.h play/history.h play/playthrough.h play/recipe.h play/remark.h play/rulebook.h
    maze/maze_rules.h mines/mines_rules.h slide/slide_rules.h
    slide/model/board.h slide/solver/budget.h slide/solver/shortest_solver.h)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Puzzlebox)
target_compile_features(gamecore INTERFACE cxx_std_20)
target_sources(gamecore PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR} FILES ${stable_headers})
set_target_properties(gamecore PROPERTIES OUTPUT_NAME puzzlebox-gamecore)
install(TARGETS gamecore EXPORT PuzzleboxTargets ARCHIVE COMPONENT Development
    FILE_SET HEADERS DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/puzzlebox COMPONENT Development)
install(EXPORT PuzzleboxTargets NAMESPACE Puzzlebox:: DESTINATION ${package_dir} COMPONENT Development)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(PuzzleboxConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES PuzzleboxConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/PuzzleboxConfigVersion.cmake
    DESTINATION ${package_dir} COMPONENT Development)
