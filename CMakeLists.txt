cmake_minimum_required(VERSION 3.22)
project(Chicane VERSION 1.0.0 LANGUAGES C CXX)

option(CHICANE_EDITOR "Build the editor; without it no GUI library is needed" ON)
option(CHICANE_TESTS "Build the tests" OFF)
option(CHICANE_FUZZ "Build the libFuzzer targets, and all else with sanitizers; needs clang" OFF)
option(CHICANE_BENCH "Build the benchmark, which links Cairo, pixman and SDL2 as peers" OFF)
option(CHICANE_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Headers that the build makes, which the lint needs too.
add_custom_target(generated)

include(third_party/dependencies.cmake)
if(CHICANE_EDITOR)
  include(third_party/gui.cmake)
endif()

# The programs look for their data in ../share/chicane, in the build folder as when installed.
set(CHICANE_DATA samples translations docs)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/chicane)
foreach(folder ${CHICANE_DATA})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/chicane/${folder} SYMBOLIC)
endforeach()

# Adds the sources below the current folder that match the patterns, with the project's warnings.
function(chicane_sources target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  target_sources(${target} PRIVATE ${sources})
  # With CMAKE_UNITY_BUILD, as in ./run and scripts/lint, each folder is one unit.
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source ${sources})
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
    get_filename_component(folder ${path} DIRECTORY)
    string(REPLACE / - group ${folder})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                                           $<$<BOOL:${CHICANE_WERROR}>:-Werror>)
endfunction()

# For code that is never the bottleneck: it compiles in a third of the time.
function(chicane_quick_target target)
  target_compile_options(${target} PRIVATE -Og)
  if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(${target} PRIVATE ${CHICANE_COMMON_HEADERS} ${ARGN})
  endif()
  target_compile_definitions(${target} PRIVATE CHICANE_VERSION="${PROJECT_VERSION}")
endfunction()

set(CHICANE_COMMON_HEADERS
    <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <optional> <set> <span> <string>
    <unordered_map> <variant> <vector> <fmt/format.h> <glm/common.hpp> <glm/geometric.hpp> <glm/vec2.hpp>
    <glm/vec3.hpp> <tl/expected.hpp>)

add_subdirectory(core)
add_subdirectory(editor)
add_subdirectory(packaging)
if(CHICANE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(CHICANE_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(CHICANE_BENCH)
  add_subdirectory(tests/bench)
endif()
