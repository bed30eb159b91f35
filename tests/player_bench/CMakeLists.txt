add_executable(player_bench)
chicane_sources(player_bench *.cpp)
target_link_libraries(player_bench PRIVATE chicane_player)
