add_executable(chicane)
chicane_sources(chicane cli/*.cpp)
target_link_libraries(chicane PRIVATE chicane_core CLI11::CLI11 nlohmann_json::nlohmann_json)
chicane_quick_target(chicane)

if(NOT CHICANE_EDITOR)
  return()
endif()

add_library(chicane_document STATIC)
chicane_sources(chicane_document document/*.cpp)
target_link_libraries(chicane_document PUBLIC chicane_core PRIVATE nlohmann_json::nlohmann_json)
chicane_quick_target(chicane_document)

add_library(chicane_ui STATIC)
chicane_sources(chicane_ui ui/*.cpp)
target_link_libraries(chicane_ui PUBLIC chicane_document imgui PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(chicane_ui PRIVATE ${CHICANE_FONT_DEFINITIONS})
chicane_quick_target(chicane_ui <imgui.h> <thread> <condition_variable> <deque>)

add_executable(chicane-editor WIN32)
chicane_sources(chicane-editor platform/*.cpp)
target_link_libraries(chicane-editor PRIVATE chicane_ui imgui_opengl glad glfw window_system CLI11::CLI11
  nlohmann_json::nlohmann_json)
target_compile_definitions(chicane-editor PRIVATE GLFW_INCLUDE_NONE)
chicane_quick_target(chicane-editor)

if(WIN32)
  include(${PROJECT_SOURCE_DIR}/packaging/windows/resources.cmake)
  chicane_resources(chicane "Chicane's command line")
  chicane_resources(chicane-editor "Chicane")
  # It runs the export scripts.
  add_dependencies(chicane-editor chicane)
endif()
