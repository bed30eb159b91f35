cmake_minimum_required(VERSION 3.22)
project(Chicane VERSION 1.0.0 LANGUAGES C CXX)

option(CHICANE_EDITOR "Build the editor; without it no GUI library is needed" ON)
option(CHICANE_TESTS "Build the tests" OFF)
option(CHICANE_FUZZ "Build the libFuzzer targets, and all else with sanitizers; needs clang" OFF)
option(CHICANE_BENCH "Build the benchmark, which links Cairo, pixman and SDL2 as peers" OFF)
option(CHICANE_WERROR "Treat warnings as errors; the variable of this name sets the default" $ENV{CHICANE_WERROR})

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

# A folder with one of these names holds the code of one system, and is built only for that.
set(CHICANE_SYSTEM_FOLDERS desktop macos posix web windows x11)
if(EMSCRIPTEN)
  set(CHICANE_OWN_FOLDERS web)
elseif(WIN32)
  set(CHICANE_OWN_FOLDERS desktop windows)
  enable_language(RC)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN UNICODE _UNICODE _USE_MATH_DEFINES _WIN32_WINNT=0x0A00)
elseif(APPLE)
  set(CHICANE_OWN_FOLDERS desktop posix macos)
else()
  set(CHICANE_OWN_FOLDERS desktop posix x11)
endif()

set(CHICANE_SOURCES "" CACHE PATH "The folder that scripts/sources has filled, for a build for another system")
if(CHICANE_TESTS OR CHICANE_EDITOR)
  # The system's own Python comes first, because it is the one that has the packaged modules.
  find_program(CHICANE_PYTHON NAMES python3 python HINTS /usr/bin REQUIRED)
endif()
if(CHICANE_SOURCES)
  include(third_party/from_sources.cmake)
else()
  include(third_party/dependencies.cmake)
endif()
if(CHICANE_EDITOR)
  include(third_party/gui.cmake)
  include(third_party/fonts.cmake)
endif()

# The programs look for their data in ../share/chicane, in the build folder as when installed.
set(CHICANE_DATA samples translations docs)
set(CHICANE_DATA_FOLDER ${PROJECT_BINARY_DIR}/share/chicane)
file(MAKE_DIRECTORY ${CHICANE_DATA_FOLDER})
foreach(folder ${CHICANE_DATA})
  if(WIN32)
    add_custom_target(copy_${folder} ALL
      COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/${folder} ${CHICANE_DATA_FOLDER}/${folder})
  else()
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${CHICANE_DATA_FOLDER}/${folder} SYMBOLIC)
  endif()
endforeach()

# Adds the sources below the current folder that match the patterns, with the project's warnings.
function(chicane_sources target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  set(other_systems ${CHICANE_SYSTEM_FOLDERS})
  list(REMOVE_ITEM other_systems ${CHICANE_OWN_FOLDERS})
  list(JOIN other_systems | other_systems)
  # With CMAKE_UNITY_BUILD, as in ./run and scripts/lint, each folder is one unit.
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source ${sources})
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
    if(path MATCHES "/(${other_systems})/")
      continue()
    endif()
    target_sources(${target} PRIVATE ${source})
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
    <algorithm> <array> <cmath> <chrono> <functional> <map> <memory> <optional> <set> <span> <string>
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
