# Each *_bench.cpp prints its figures beside their targets. None is a test: see docs/speed.md.
add_custom_target(benchmarks)
file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    add_dependencies(benchmarks ${name})
    target_link_libraries(${name} PRIVATE support resources)
endforeach()
