#include "tests/fuzz/exercise.h"

#include <cstdlib>

#include <fmt/format.h>

#include "core/io/course_file.h"
#include "core/io/export/export.h"
#include "core/render/views.h"

namespace chicane::fuzz {
namespace {

bool namesOutsideImage(const Course& course) {
  const std::string folder = coursePath.parent().string() + "/";
  bool outside = false;
  forEachImage(course, [&](const ImageRef& image) { outside |= image.isFile() && !image.source.starts_with(folder); });
  return outside;
}

/// Drawing the built-in art takes far longer than a run, so it is kept for many.
Assets& sharedAssets() {
  constexpr int runsKept = 20'000;
  static Assets assets;
  static int runs = 0;
  if (++runs % runsKept == 0) assets = {};
  return assets;
}

}  // namespace

void expect(bool kept, std::string_view promise) {
  if (kept) return;
  fmt::print(stderr, "broken promise: {}\n", promise);
  std::abort();
}

void exercise(const Message& message) { expect(!message.english().empty(), "a message has words"); }

void exercise(const Course& course, std::size_t pick) {
  if (namesOutsideImage(course)) return;
  const std::string text = courseText(course, coursePath);
  const Result<LoadedCourse> again = parseCourse(text, coursePath);
  expect(again.has_value(), again ? "" : "what was saved opens, but " + again.error().english());
  expect(courseText(again->course, coursePath) == text, "open then save gives the same bytes");

  const Track track(course);
  Assets& assets = sharedAssets();
  constexpr std::array views{renderRoad, renderTopDown, renderScene, renderMap};
  Image image(48, 27);
  views[pick % views.size()](image, track, assets, shotAt(track, track.line().length() * noise(pick)));

  const ExportFormat& format = exportFormats()[pick / views.size() % exportFormats().size()];
  ExportOptions options = course.exports.empty() ? ExportOptions() : course.exports.front().options;
  // A full-size terrain takes seconds under the sanitizers.
  constexpr double cellsAcross = 100;
  const Vec2 size = track.bounds().size();
  options.cell = std::clamp(std::max(size.x, size.y) / cellsAcross, options.cell.value_or(course.frame.cell), 1000.0);
  options.script = {};
  const Result<Export> made = makeExport(track, assets, format.name, options, coursePath.parent() / "out");
  if (!made) return exercise(made.error());
  for (const Message& note : made->notes) exercise(note);
}

void exerciseImport(std::string_view bytes, const Path& name, ImportOptions options) {
  // Fitting takes time in proportion to the length, so most outlines are scaled down.
  if (std::hash<std::string_view>()(bytes) % 64 != 0) options.length = 400;
  const Result<Imported> imported = importBytes(bytes, name, options);
  if (!imported) return exercise(imported.error());
  for (const Message& note : imported->notes) exercise(note);
  exercise(imported->course, bytes.size());
}

}  // namespace chicane::fuzz
