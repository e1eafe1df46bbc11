# Installs gamecore, then builds and runs a program against it from outside the tree.
file(REMOVE_RECURSE ${WORK})
file(COPY ${CMAKE_CURRENT_LIST_DIR}/consumer DESTINATION ${WORK})
macro(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endmacro()
run(${CMAKE_COMMAND} --install ${BUILD} --component Development --prefix ${WORK}/prefix)

# Every installed header must compile with only the others beside it.
file(GLOB_RECURSE headers RELATIVE ${WORK}/prefix/include/puzzlebox ${WORK}/prefix/include/*.h)
foreach(header IN LISTS headers)
    file(APPEND ${WORK}/consumer/consumer.cpp "#include \"${header}\"\n")
endforeach()
run(${CMAKE_COMMAND} -S ${WORK}/consumer -B ${WORK}/build -G ${GENERATOR} -DCMAKE_CXX_COMPILER=${COMPILER}
    -DPuzzlebox_ROOT=${WORK}/prefix -DQt6_DIR=${QT})
run(${CMAKE_COMMAND} --build ${WORK}/build)
run(${WORK}/build/consumer)
