add_executable(core_tests)
chicane_sources(core_tests core/*.cpp support/*.cpp)
target_compile_options(core_tests PRIVATE -O0)
target_link_libraries(core_tests PRIVATE chicane_core Catch2::Catch2WithMain rapidcheck nlohmann_json::nlohmann_json)
set_source_files_properties(support/files.cpp PROPERTIES COMPILE_DEFINITIONS CHICANE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(core_tests PRIVATE ${CHICANE_COMMON_HEADERS} support/catch.h)

# One CTest entry for each folder of tests; a test case's first tag is its folder.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/core core/*)
foreach(folder ${folders})
  add_test(NAME core.${folder} COMMAND core_tests [${folder}])
  set_tests_properties(core.${folder} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endforeach()

# Tests of the programs from outside, one entry for each script.
file(GLOB scripts CONFIGURE_DEPENDS programs/test_*.py)
foreach(script ${scripts})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME programs.${name} COMMAND ${CHICANE_PYTHON} -B ${script} -v)
  set_tests_properties(programs.${name} PROPERTIES ENVIRONMENT "CHICANE_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
endforeach()
