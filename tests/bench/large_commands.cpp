#include "core/check/problems.h"
#include "core/drive/drive_laps.h"
#include "core/io/course_file.h"
#include "core/io/export/targets.h"
#include "tests/bench/made_courses.h"
#include "tests/bench/scenes.h"
#include "tests/bench/suite.h"

namespace chicane::bench {
namespace {

double millisecondsToDrive(const Course& course) {
  return millisecondsFor(
      [&] {
        const auto track = std::make_shared<const Track>(course);
        if (!driveLaps(track, planRacingLine(*track), 1).finished) throw std::runtime_error("the lap was not finished");
      },
      1);
}

double millisecondsToCheck(const Course& course) {
  Assets assets;
  return millisecondsFor([&] { findProblems(Track(course), assets); }, 20);
}

/// The memory is what it takes beyond that for reading the course and laying its road.
void addExport(Suite& suite, const std::string& text, const std::string& format, const std::string& file) {
  const ScratchFolder scratch;
  const auto read = [&] { return must(parseCourse(text, scratch.path / "a.course.json")).course; };
  double fileMegabytes = 0;
  const auto write = [&] {
    Assets assets;
    const Export made = must(makeExport(Track(read()), assets, format, {}, scratch.path / file));
    must(writeTarget(made, {}));
    fileMegabytes = static_cast<double>(made.files.front().bytes.size()) / (1U << 20U);
  };
  const double forCourse = megabytesFor([&] { Track(read()).quads(); });
  suite.record(file, megabytesFor(write) - forCourse, "MB");
  suite.record(file + "-size", fileMegabytes, "MB");
  suite.add({"Memory to export 200,000 quads as " + Path(file).extension(), file, "the file", file + "-size",
             Aim::within, 2});
}

}  // namespace

void addLargeCommands(Suite& suite) {
  const Course scene = mostQuads();
  suite.record("drive-quads", millisecondsToDrive(scene), "ms");
  suite.record("drive", millisecondsToDrive(mostPoints()), "ms");
  suite.add({"Drive 495 km past 200,000 quads", "drive-quads", "without them", "drive", Aim::within, 1.5});

  suite.record("check-long", millisecondsToCheck(coil(80'000)), "ms");
  suite.record("check", millisecondsToCheck(coil(8'000)), "ms");
  suite.add({"Check a coil of 80,000 segments", "check-long", "8,000", "check", Aim::within, 12});

  const std::string text = courseText(scene, "a.course.json");
  addExport(suite, text, "gltf", "a.glb");
  addExport(suite, text, "gltf", "a.gltf");
  addExport(suite, text, "lua", "a.lua");
}

}  // namespace chicane::bench
