# A program of the tests in the folders of tests/LAYER, with one CTest entry for each folder. A test case's first tag
# is its folder. Each of the NEEDS is the tag of cases that need something which a system may lack. They get an entry
# and a label of that name, because Catch2 2 cannot skip one case of many.
function(chicane_tests layer)
  cmake_parse_arguments(PARSE_ARGV 1 the "" "" "LIBRARIES;NEEDS")
  set(target ${layer}_tests)
  add_executable(${target})
  chicane_sources(${target} ${layer}/*.cpp support/*.cpp)
  target_compile_options(${target} PRIVATE -O0)
  target_link_libraries(${target} PRIVATE ${the_LIBRARIES} Catch2::Catch2WithMain)
  target_precompile_headers(${target} PRIVATE ${CHICANE_COMMON_HEADERS} support/catch.h)

  set(without_needs "")
  foreach(need ${the_NEEDS})
    string(APPEND without_needs ~[${need}])
    add_test(NAME ${layer}.${need} COMMAND ${target} [${need}])
    set_tests_properties(${layer}.${need} PROPERTIES LABELS ${need} SKIP_REGULAR_EXPRESSION "Skipped for lack of"
                                                     FAIL_REGULAR_EXPRESSION "No tests ran")
  endforeach()
  file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/${layer} ${layer}/*)
  foreach(folder ${folders})
    add_test(NAME ${layer}.${folder} COMMAND ${target} [${folder}]${without_needs})
    set_tests_properties(${layer}.${folder} PROPERTIES ENVIRONMENT CHICANE_NO_REAL_FILES=1
                                                       FAIL_REGULAR_EXPRESSION "No tests ran")
  endforeach()
endfunction()

set_source_files_properties(support/files.cpp PROPERTIES COMPILE_DEFINITIONS CHICANE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
chicane_tests(core LIBRARIES chicane_core nlohmann_json::nlohmann_json NEEDS real locale)
if(CHICANE_EDITOR)
  chicane_tests(editor LIBRARIES chicane_ui)
endif()

# Tests of the programs from outside, one entry for each script.
file(GLOB scripts CONFIGURE_DEPENDS programs/test_*.py)
if(NOT CHICANE_EDITOR)
  list(FILTER scripts EXCLUDE REGEX /test_editor[^/]*$)
endif()
foreach(script ${scripts})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME programs.${name} COMMAND ${CHICANE_PYTHON} -B ${script} -v)
  set_tests_properties(programs.${name} PROPERTIES ENVIRONMENT "CHICANE_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
                                                   SKIP_REGULAR_EXPRESSION "\nOK \\(skipped=")
endforeach()
set_tests_properties(programs.test_real_files PROPERTIES LABELS real)
