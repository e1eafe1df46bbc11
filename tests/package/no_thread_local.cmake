# As a thread ends, MinGW frees its thread_local variables and only then runs their destructors. That seldom crashes at
# once, and never on Linux, so the sources are searched instead.
file(GLOB_RECURSE sources ${SOURCE}/gamecore/*.cpp ${SOURCE}/gamecore/*.h ${SOURCE}/widgets/*.cpp ${SOURCE}/widgets/*.h
    ${SOURCE}/app/*.cpp ${SOURCE}/app/*.h)
foreach(source IN LISTS sources)
    file(STRINGS ${source} uses REGEX "thread_local")
    if(uses)
        message(SEND_ERROR "${source} has a thread_local. Use QThreadStorage.")
    endif()
endforeach()
