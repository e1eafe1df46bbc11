target_sources(puzzlebox PRIVATE ${CMAKE_CURRENT_LIST_DIR}/puzzlebox.icns)
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/puzzlebox.icns TARGET_DIRECTORY puzzlebox
    PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
set_target_properties(puzzlebox PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_LIST_DIR}/Info.plist.in
    MACOSX_BUNDLE_GUI_IDENTIFIER ${app_id} MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})

install(TARGETS puzzlebox BUNDLE DESTINATION .)
# Subcommands run off screen, and Qt's deployment step brings only the plugin for windows.
install(FILES $<TARGET_FILE:Qt6::QOffscreenIntegrationPlugin> DESTINATION puzzlebox.app/Contents/PlugIns/platforms)
install(CODE [[execute_process(COMMAND "$<TARGET_FILE:Qt6::macdeployqt>" "${CMAKE_INSTALL_PREFIX}/puzzlebox.app"
    COMMAND_ERROR_IS_FATAL ANY)]])
set(CPACK_GENERATOR DragNDrop)
