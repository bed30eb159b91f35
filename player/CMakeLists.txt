# The game in an exported page. Other systems build it only for its tests.
add_library(chicane_player OBJECT EXCLUDE_FROM_ALL)
chicane_sources(chicane_player *.cpp)
target_link_libraries(chicane_player PUBLIC chicane_core nlohmann_json::nlohmann_json)
chicane_quick_target(chicane_player)
