#include "core/course/item_kinds.h"
#include "core/io/run_file.h"
#include "core/track/track.h"
#include "tests/fuzz/exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chicane;
  static const Track track = [] {
    Course course{.route = Route::ofRows({{.count = 200, .curve = 1}}, false)};
    assignIds(course);
    return Track(course);
  }();
  const Result<Run> run = parseRun(fuzz::textOf(data, size));
  if (!run) {
    fuzz::exercise(run.error());
    return 0;
  }
  fuzz::expect(parseRun(runText(*run)).has_value(), "what was saved opens");
  for (const RunLeg& leg : run->legs) {
    const double seconds = secondsToReach(leg, track, 400 * noise(size)).value_or(0);
    for (const double later : {0.0, 0.25, 1e4}) ghostAt(leg, track, seconds + later);
  }
  return 0;
}
