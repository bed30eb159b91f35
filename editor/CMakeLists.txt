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
