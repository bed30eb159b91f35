#include "core/check/problems.h"
#include "core/io/course_file.h"
#include "core/io/export/export.h"
#include "core/io/import/import.h"
#include "tests/bench/made_courses.h"
#include "tests/bench/scenes.h"
#include "tests/bench/suite.h"

namespace chicane::bench {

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
    suite.record(fmt::format("{}-memory", name), megabytesFor(job), "MB");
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
