# Needs clang. scripts/fuzz builds and runs these.
set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
target_compile_options(chicane_core PUBLIC ${sanitizers} -fsanitize=fuzzer-no-link)
target_compile_definitions(chicane_core PUBLIC _GLIBCXX_ASSERTIONS)
target_link_options(chicane_core PUBLIC ${sanitizers})

add_library(fuzz_exercise STATIC)
chicane_sources(fuzz_exercise exercise.cpp)
target_link_libraries(fuzz_exercise PUBLIC chicane_core)
target_link_options(fuzz_exercise INTERFACE -fsanitize=fuzzer)

# One target for each folder of seeds.
foreach(parser course game run text svg gpx kml geojson atlas palette)
  add_executable(fuzz_${parser})
  chicane_sources(fuzz_${parser} ${parser}_target.cpp)
  target_link_libraries(fuzz_${parser} PRIVATE fuzz_exercise)
endforeach()
