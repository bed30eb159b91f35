# Links the player and the editor, and packs them with the files of this folder.
set(CHICANE_SITE ${PROJECT_BINARY_DIR}/site CACHE PATH "Where the editor's site goes")

function(chicane_web_program target functions)
  target_link_options(${target} PRIVATE -g0 -Wno-version-check -fwasm-exceptions -sSUPPORT_LONGJMP=wasm --no-entry -sWASM_BIGINT
    -sMODULARIZE -sEXPORT_NAME=createProgram -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sASSERTIONS=0
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sFORCE_FILESYSTEM -sEXPORTED_FUNCTIONS=${functions}
    --js-library=${CMAKE_CURRENT_SOURCE_DIR}/bridge.js ${ARGN})
  set_target_properties(${target} PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/bridge.js)
endfunction()

add_executable(chicane-player)
target_link_libraries(chicane-player PRIVATE chicane_player)
# -O2 makes a frame a twentieth quicker. On the editor it would take minutes, and -O3 renames what the page calls.
chicane_web_program(chicane-player _player_answer,_player_draw -O2 -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8)
chicane_web_program(chicane-editor _editor_turn,_editor_run_task,_editor_run_script,_malloc -O1
  -sEXPORTED_RUNTIME_METHODS=FS,GL,stackSave,stackRestore -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)

include(${PROJECT_SOURCE_DIR}/third_party/licences.cmake)
chicane_licences()
configure_file(${EMSCRIPTEN_ROOT_PATH}/LICENSE ${PROJECT_BINARY_DIR}/share/doc/chicane/licences/emscripten.txt COPYONLY)
configure_file(${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT ${PROJECT_BINARY_DIR}/share/doc/chicane/licences/musl.txt COPYONLY)

set(pack ${CHICANE_PYTHON} ${PROJECT_SOURCE_DIR}/scripts/pack-web ${PROJECT_BINARY_DIR})
add_custom_target(player_page COMMAND ${pack} DEPENDS chicane-player)
add_custom_target(site ALL COMMAND ${pack} --site ${CHICANE_SITE} DEPENDS chicane-player chicane-editor)
