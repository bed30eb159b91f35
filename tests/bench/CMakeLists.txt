find_package(benchmark REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(peers REQUIRED IMPORTED_TARGET cairo pixman-1 sdl2)

add_executable(chicane_bench)
chicane_sources(chicane_bench *.cpp)
target_link_libraries(chicane_bench PRIVATE chicane_ui benchmark::benchmark PkgConfig::peers)
set_source_files_properties(scenes.cpp PROPERTIES COMPILE_DEFINITIONS CHICANE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(chicane_bench PRIVATE ${CHICANE_COMMON_HEADERS})
