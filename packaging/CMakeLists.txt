# bin and share are fixed, because the programs find their data from where they lie.
install(TARGETS chicane DESTINATION bin)
if(CHICANE_EDITOR)
  install(TARGETS chicane-editor DESTINATION bin)
endif()
list(TRANSFORM CHICANE_DATA PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE data_folders)
install(DIRECTORY ${data_folders} DESTINATION share/chicane PATTERN .gitignore EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/README.ja.md DESTINATION share/chicane)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/chicane RENAME copyright)
install(FILES ${PROJECT_SOURCE_DIR}/third_party/README.md DESTINATION share/doc/chicane RENAME dependencies.md)

# ./run web puts it there.
install(FILES ${CHICANE_DATA_FOLDER}/player.html DESTINATION share/chicane OPTIONAL)
install(DIRECTORY ${CHICANE_DATA_FOLDER}/fonts DESTINATION share/chicane OPTIONAL)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  include(linux.cmake)
elseif(WIN32 AND CHICANE_SOURCES)
  include(${PROJECT_SOURCE_DIR}/third_party/licences.cmake)
  chicane_licences(libcli11-dev libglfw3-dev python3-glad mingw-w64-common gcc-mingw-w64-base nsis-common)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/share/doc DESTINATION share)
  add_custom_target(packages DEPENDS chicane chicane-editor copy_samples copy_translations copy_docs COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR}
    -DVERSION=${PROJECT_VERSION} -P ${CMAKE_CURRENT_SOURCE_DIR}/windows/package.cmake)
endif()
