# One libFuzzer program for each folder of seeds. They link only in the preset `fuzz`.
add_library(fuzzed_readers OBJECT EXCLUDE_FROM_ALL readers_fuzz.cpp)
target_link_libraries(fuzzed_readers PUBLIC core_support)

add_custom_target(fuzzers)
file(GLOB names RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/seeds CONFIGURE_DEPENDS seeds/*)
foreach(name IN LISTS names)
    add_executable(${name}_fuzz EXCLUDE_FROM_ALL)
    target_link_libraries(${name}_fuzz PRIVATE fuzzed_readers)
    target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers ${name}_fuzz)
endforeach()
