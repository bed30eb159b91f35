add_library(chicane_core STATIC)
chicane_sources(chicane_core *.cpp)
target_link_libraries(chicane_core PUBLIC core_public_libraries PRIVATE core_private_libraries nlohmann_json::nlohmann_json)
if(EMSCRIPTEN)
  # Its files lie in memory, and are listed and moved as on Linux.
  target_sources(chicane_core PRIVATE base/posix/files.cpp)
elseif(WIN32)
  target_link_libraries(chicane_core PRIVATE ole32 shell32 uuid)
  # See base/windows/trigonometry.cpp.
  target_link_options(chicane_core INTERFACE $<$<BOOL:${MINGW}>:LINKER:--wrap=sin,--wrap=cos,--wrap=sincos>)
endif()
target_precompile_headers(chicane_core PRIVATE ${CHICANE_COMMON_HEADERS})
# Fused multiply-adds would make a replay's result depend on the processor.
target_compile_options(chicane_core PRIVATE -ffp-contract=off -fno-math-errno)
