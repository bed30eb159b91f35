#include "tests/bench/scenes.h"

#include <cstdlib>
#include <filesystem>

#include "core/course/item_kinds.h"
#include "core/edit/whole/whole_course.h"
#include "core/io/course_file.h"

namespace chicane::bench {

ScratchFolder::ScratchFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "chicane-bench-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("no temporary folder can be made");
  path = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path.string(), ignored);
}

Course sampleCourse(std::string_view name) {
  return must(loadCourse(Path(CHICANE_SOURCE_DIR) / "samples" / fmt::format("{}{}", name, courseEnding))).course;
}

Course fiveKilometres() {
  Course course = sampleCourse("showcase");
  std::ignore = must(scaleToLength(course, 5000));
  return course;
}

std::optional<Path> realInput(const Path& relative) {
  const Path path = Path(CHICANE_SOURCE_DIR) / "../shared/inputs" / relative;
  return exists(path) ? std::optional(path) : std::nullopt;
}

Course withScenery(Course course) {
  const Course showcase = sampleCourse("showcase");
  course.theme = showcase.theme;
  for (SceneryRule rule : showcase.scenery) {
    rule.id = 0;
    if (rule.stretch.from.id == 0) course.scenery.edit().push_back(rule);
  }
  assignIds(course);
  return course;
}

double shareAlike(const Image& a, const Image& b, int tolerance) {
  double alike = 0;
  for (std::size_t i = 0; i < a.pixels.size(); ++i) {
    const Colour p = a.pixels[i];
    const Colour q = b.pixels[i];
    alike += std::max({std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b)}) <= tolerance ? 1 : 0;
  }
  return alike / static_cast<double>(a.pixels.size());
}

}  // namespace chicane::bench
