function(install_compressed file destination)
    set(packed ${CMAKE_CURRENT_BINARY_DIR}/${file}.gz)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    # -n leaves out the time stamp, which would make two builds of one source differ.
    execute_process(COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/${file} OUTPUT_FILE ${packed} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${packed} DESTINATION ${destination})
endfunction()

# Debian keeps games, which have their manual pages in section 6, in a folder of their own.
install(TARGETS puzzlebox DESTINATION games)
# Many systems leave that folder off the path, so the entry names it whole. The prefix is known only when installing.
set(entry ${CMAKE_CURRENT_BINARY_DIR}/${app_id}.desktop)
install(CODE [[
    get_filename_component(program "${CMAKE_INSTALL_PREFIX}/games/puzzlebox" ABSOLUTE)
    string(REPLACE "%" "%%" program "${program}")
    string(REGEX REPLACE "[\"`$]" [=[\\\\\0]=] program "${program}")
    if(program MATCHES "[^-A-Za-z0-9_./]")
        set(program "\"${program}\"")
    endif()]]
    CODE "configure_file([[${CMAKE_CURRENT_SOURCE_DIR}/${app_id}.desktop.in]] [[${entry}]] @ONLY)")
install(FILES ${entry} DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${app_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES puzzlebox-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME ${app_id}.xml)
install(FILES ../art/icon.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${app_id}.svg)
install(FILES puzzlebox.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME puzzlebox)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/puzzlebox RENAME copyright)
install_compressed(puzzlebox.6 ${CMAKE_INSTALL_MANDIR}/man6)
install_compressed(changelog ${CMAKE_INSTALL_DATADIR}/doc/puzzlebox)

set(CPACK_GENERATOR DEB)
# Otherwise the prefix would be CPack's own folder, and the desktop entry would name that.
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_PACKAGE_CONTACT "The Puzzlebox authors <maintainers@puzzlebox.example.org>")
set(CPACK_PACKAGE_DESCRIPTION "Three puzzle games in English and Chinese. Every board is fair, every game\nteaches, every move is saved, and any puzzle prints.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins and OpenAL are loaded at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libopenal1, libqt6sql6-sqlite, qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n")
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.7)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-svg-plugins")
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-wqy-microhei | fonts-noto-cjk, fonts-inter, qt6-wayland")
string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", qt6-gtk-platformtheme, qt6-xdgdesktopportal-platformtheme")
