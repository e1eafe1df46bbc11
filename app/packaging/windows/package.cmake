set(PUZZLEBOX_BUNDLED "" CACHE PATH "A folder of files to ship beside the program: OpenAL32.dll, and the libraries' licences")

# A console waits only for a program that is marked as its own, and such a program always opens one. So there are two.
# Where both are, typing `puzzlebox` finds the .com.
add_executable(puzzlebox_console ../cli/main.cpp)
target_link_libraries(puzzlebox_console PRIVATE app resources)
set_target_properties(puzzlebox_console PROPERTIES OUTPUT_NAME puzzlebox SUFFIX .com)

configure_file(${CMAKE_CURRENT_LIST_DIR}/puzzlebox.rc.in puzzlebox.rc @ONLY)
foreach(program IN ITEMS puzzlebox puzzlebox_console)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/puzzlebox.rc)
    target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endforeach()

install(TARGETS puzzlebox puzzlebox_console DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION licences RENAME Puzzlebox.txt)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/qt.conf DESTINATION .)
foreach(language IN ITEMS zh_CN zh_TW)
    install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_${language}.qm DESTINATION translations)
endforeach()
if(PUZZLEBOX_BUNDLED)
    install(DIRECTORY ${PUZZLEBOX_BUNDLED}/ DESTINATION .)
endif()
if(TARGET Qt6::windeployqt)
    # For Microsoft's compiler Qt would bring an installer of the runtime, which needs an administrator.
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
    include(InstallRequiredSystemLibraries)
    install(CODE [[execute_process(COMMAND "$<TARGET_FILE:Qt6::windeployqt>" --no-translations --no-opengl-sw
        --no-system-d3d-compiler --$<$<CXX_COMPILER_ID:MSVC>:no->compiler-runtime
        "${CMAKE_INSTALL_PREFIX}/puzzlebox.exe" COMMAND_ERROR_IS_FATAL ANY)]])
endif()

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_FILE_NAME Puzzlebox-${PROJECT_VERSION}-windows)
# CPack's own script asks for an administrator. It finds ours by its name, NSIS.template.in.
set(CPACK_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_LIST_DIR}/puzzlebox.ico)
