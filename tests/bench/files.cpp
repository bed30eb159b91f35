#include "core/check/problems.h"
#include "core/io/course_file.h"
#include "core/io/export/export.h"
#include "core/io/import/import.h"
#include "tests/bench/scenes.h"
#include "tests/bench/suite.h"

namespace chicane::bench {
namespace {

/// A ring of hills and bends, 30 points to about 6 km. It is the same kind of road at any size, and the box round
/// it grows with the square of its length.
Course windingRing(int points) {
  constexpr double metresForEachPoint = 170;
  std::vector<Point> ring;
  for (int i = 0; i < points; ++i) {
    const double swing = (i % 2 == 0 ? 1 : -1) * mix(20, 80, noise(i % 30));
    Point point{.z = std::round(8 * noise(i % 30, 1)), .radius = 60, .transition = 20};
    point.moveTo(directionOf(2 * pi * i / points) * (points * metresForEachPoint / (2 * pi) + swing));
    if (i % 10 == 5) point.tag = Tag::checkpoint;
    ring.push_back(point);
  }
  Course course;
  course.route = Route::ofPoints(std::move(ring));
  return withScenery(course);
}

}  // namespace

void addFiles(Suite& suite) {
  const Path path = "ring.course.json";
  const auto assets = std::make_shared<Assets>();
  for (const auto& [name, points] : {std::pair("files", 30), std::pair("files-long", 300)}) {
    const auto job = [text = courseText(windingRing(points), path), path, assets] {
      const Track track(must(parseCourse(text, path)).course);
      findProblems(track, *assets);
      must(makeExport(track, *assets, "json", {}, "ring.json"));
    };
    job();
    suite.weigh(fmt::format("{}-memory", name), job);
    suite.time(name, job);
  }
  suite.add({"Load, check, export at ten times the length", "files-long", "6 km", "files", Aim::within, 12});
  suite.add({"  peak memory", "files-long-memory", "6 km", "files-memory", Aim::within, 12});

  if (const std::optional<Path> spa = realInput("centrelines/Spa.csv")) {
    suite.time("fit", [spa] { must(importFile(*spa)); });
  } else {
    suite.skip("fitting Spa, which needs ../shared/inputs/centrelines");
  }
  suite.add({"Fit a 7 km circuit (Spa)", "fit", "about 500 ms"});
}

}  // namespace chicane::bench
