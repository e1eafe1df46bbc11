# Installs the program under a prefix that is not on the path, and runs what its desktop entry names.
file(REMOVE_RECURSE ${WORK})
set(prefix "${WORK}/我的 games")
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --component Runtime --prefix ${prefix} COMMAND_ERROR_IS_FATAL ANY)
file(READ "${prefix}/share/applications/app.puzzlebox.Puzzlebox.desktop" entry)
if(NOT entry MATCHES "\nExec=([^\n]+) %f\n")
    message(FATAL_ERROR "The entry names no program.")
endif()
execute_process(COMMAND sh -c "${CMAKE_MATCH_1} --version" COMMAND_ERROR_IS_FATAL ANY)
