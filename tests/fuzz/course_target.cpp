#include "core/io/course_file.h"
#include "tests/fuzz/exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chicane;
  const Result<LoadedCourse> loaded = parseCourse(fuzz::textOf(data, size), fuzz::coursePath);
  if (!loaded) {
    fuzz::exercise(loaded.error());
    return 0;
  }
  for (const Message& note : loaded->notes) fuzz::exercise(note);
  fuzz::exercise(loaded->course, size);
  return 0;
}
