# Makes the zip and the installer in the build folder. Run as a script, with BUILD and VERSION.
set(name chicane-${VERSION}-windows)
set(files ${BUILD}/package/${name})
file(REMOVE_RECURSE ${BUILD}/package)
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${files} --strip
                OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ${BUILD}/${name}.zip --format=zip ${name}
                WORKING_DIRECTORY ${BUILD}/package COMMAND_ERROR_IS_FATAL ANY)

# In reverse order, a folder comes after all that is in it.
file(GLOB_RECURSE entries LIST_DIRECTORIES true RELATIVE ${files} ${files}/*)
list(REVERSE entries)
set(removals ${BUILD}/package/removals.nsh)
foreach(entry ${entries})
  string(REPLACE / \\ path ${entry})
  if(IS_DIRECTORY ${files}/${entry})
    file(APPEND ${removals} "RMDir \"$INSTDIR\\${path}\"\n")
  else()
    file(APPEND ${removals} "Delete \"$INSTDIR\\${path}\"\n")
  endif()
endforeach()

execute_process(COMMAND makensis -V2 -WX -DVERSION=${VERSION} -DFILES=${files} -DREMOVALS=${removals}
                        -DOUTPUT=${BUILD}/${name}-setup.exe ${CMAKE_CURRENT_LIST_DIR}/installer.nsi
                COMMAND_ERROR_IS_FATAL ANY)
message("Made ${BUILD}/${name}.zip and ${name}-setup.exe")
