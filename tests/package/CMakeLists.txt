if(NOT CMAKE_CROSSCOMPILING)
    add_test(NAME installed_gamecore_test COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/work
        -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER} -DQT=${Qt6_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/use_installed.cmake)
endif()
if(LINUX)
    add_test(NAME menu_entry_test COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/menu
        -P ${CMAKE_CURRENT_SOURCE_DIR}/start_from_menu.cmake)
endif()
add_test(NAME thread_storage_test COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/no_thread_local.cmake)

# Never built here: it only gives the linter the program's flags.
add_library(consumer OBJECT EXCLUDE_FROM_ALL consumer/consumer.cpp)
target_link_libraries(consumer PRIVATE gamecore)
