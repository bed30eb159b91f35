if(EMSCRIPTEN)
  include(programs/programs.cmake)
  return()
endif()

# A program of the tests in the folders of tests/LAYER, with one CTest entry for each folder. A test case's first tag
# is its folder. Each of the NEEDS is the tag of cases that need something which a system may lack. They get an entry
# and a label of that name, because Catch2 2 cannot skip one case of many.
function(chicane_tests layer)
  cmake_parse_arguments(PARSE_ARGV 1 the "" "" "LIBRARIES;NEEDS;FOLDERS")
  set(target ${layer}_tests)
  add_executable(${target})
  if(NOT the_FOLDERS)
    file(GLOB the_FOLDERS CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/${layer} ${layer}/*)
  endif()
  list(TRANSFORM the_FOLDERS REPLACE .+ ${layer}/\\0/*.cpp OUTPUT_VARIABLE patterns)
  chicane_sources(${target} ${patterns})
  target_compile_options(${target} PRIVATE -O0)
  target_link_libraries(${target} PRIVATE ${the_LIBRARIES} test_support)
  target_precompile_headers(${target} PRIVATE ${CHICANE_COMMON_HEADERS} support/catch.h)

  set(without_needs "")
  foreach(need ${the_NEEDS})
    string(APPEND without_needs ~[${need}])
    add_test(NAME ${layer}.${need} COMMAND ${target} [${need}])
    set_tests_properties(${layer}.${need} PROPERTIES LABELS ${need} SKIP_REGULAR_EXPRESSION "Skipped for lack of"
                                                     FAIL_REGULAR_EXPRESSION "No tests ran")
  endforeach()
  foreach(folder ${the_FOLDERS})
    add_test(NAME ${layer}.${folder} COMMAND ${target} [${folder}]${without_needs})
    set_tests_properties(${layer}.${folder} PROPERTIES ENVIRONMENT CHICANE_NO_REAL_FILES=1
                                                       FAIL_REGULAR_EXPRESSION "No tests ran")
  endforeach()
endfunction()

set_source_files_properties(support/files.cpp PROPERTIES COMPILE_DEFINITIONS CHICANE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_library(test_support OBJECT)
chicane_sources(test_support support/*.cpp windows/main.cpp)
target_compile_options(test_support PRIVATE -O0)
target_link_libraries(test_support PUBLIC chicane_core $<IF:$<BOOL:${WIN32}>,Catch2::Catch2,Catch2::Catch2WithMain>)

if(WIN32 AND CMAKE_CROSSCOMPILING)
  # GNU's linker takes minutes over the tests, and this compiler ignores -fuse-ld.
  target_link_options(test_support INTERFACE -fno-use-linker-plugin -specs=${CMAKE_CURRENT_SOURCE_DIR}/windows/lld.specs)
endif()

chicane_tests(core LIBRARIES chicane_core nlohmann_json::nlohmann_json hwy::hwy NEEDS real locale)
if(WIN32)
  # It runs the export scripts.
  add_dependencies(core_tests chicane)
endif()
if(CHICANE_EDITOR AND WIN32)
  # The tests of the interface have nothing to do with the system.
  chicane_tests(editor LIBRARIES chicane_document FOLDERS document)
elseif(CHICANE_EDITOR)
  chicane_tests(editor LIBRARIES chicane_ui)
endif()
if(NOT WIN32)
  chicane_tests(player LIBRARIES chicane_player)
endif()

include(programs/programs.cmake)
