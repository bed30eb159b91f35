# Gives a program its icon, its version details and its manifest.
function(chicane_resources program description)
  set(folder ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  configure_file(${folder}/resources.rc.in ${program}.rc @ONLY)
  target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
endfunction()
