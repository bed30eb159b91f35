add_library(chicane_core STATIC)
chicane_sources(chicane_core *.cpp)
target_link_libraries(chicane_core
  PUBLIC fmt::fmt glm::glm tl::expected
  PRIVATE nlohmann_json::nlohmann_json Eigen3::Eigen pugixml::pugixml PkgConfig::stb Iconv::Iconv hwy::hwy utf8::cpp
          Threads::Threads ${LUA_LIBRARIES})
target_include_directories(chicane_core SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
target_precompile_headers(chicane_core PRIVATE ${CHICANE_COMMON_HEADERS})
# Fused multiply-adds would make a replay's result depend on the processor.
target_compile_options(chicane_core PRIVATE -ffp-contract=off -fno-math-errno)
