# Each *_bench.cpp prints its figures beside their targets. None is a test: see docs/speed.md.
file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE app resources Qt6::Test)
    target_compile_definitions(${name} PRIVATE PUZZLEBOX_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endforeach()
