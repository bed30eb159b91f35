add_executable(chicane)
chicane_sources(chicane cli/*.cpp)
target_link_libraries(chicane PRIVATE chicane_core CLI11::CLI11 nlohmann_json::nlohmann_json)
chicane_quick_target(chicane)

if(NOT CHICANE_EDITOR)
  return()
endif()

add_library(chicane_document STATIC)
chicane_sources(chicane_document document/*.cpp)
target_link_libraries(chicane_document PUBLIC chicane_core Threads::Threads PRIVATE nlohmann_json::nlohmann_json)
chicane_quick_target(chicane_document)

add_library(chicane_ui STATIC)
chicane_sources(chicane_ui ui/*.cpp)
target_link_libraries(chicane_ui PUBLIC chicane_document imgui PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(chicane_ui PRIVATE
  CHICANE_FONT_BODY="${CHICANE_FONT_BODY}" CHICANE_FONT_STRONG="${CHICANE_FONT_STRONG}"
  CHICANE_FONT_JAPANESE="${CHICANE_FONT_JAPANESE}" CHICANE_FONT_ICONS="${CHICANE_FONT_ICONS}")
chicane_quick_target(chicane_ui <imgui.h> <thread> <condition_variable> <deque>)

add_executable(chicane-editor)
chicane_sources(chicane-editor platform/*.cpp)
target_link_libraries(chicane-editor PRIVATE chicane_ui imgui_opengl glad glfw X11::X11 ${CMAKE_DL_LIBS} CLI11::CLI11
  nlohmann_json::nlohmann_json)
target_compile_definitions(chicane-editor PRIVATE GLFW_INCLUDE_NONE)
chicane_quick_target(chicane-editor)
