#include "core/edit/road/zones.h"

#include "core/edit/look/themes.h"
#include "core/edit/validate.h"
#include "tests/support/catch.h"
#include "tests/support/courses.h"

namespace chicane::test {
namespace {

const ZonePreset& presetNamed(std::string_view key) { return *std::ranges::find(zonePresets(), key, &ZonePreset::key); }

auto valuesAt(const CentreLine& line, double s) {
  const CrossSection section = line.crossSection(line.at(s));
  return std::tuple(section.width, section.lanes, section.sides, section.cover, section.surfaceAt(0));
}

std::string themeOn(const Course& course, double s) {
  const std::vector<ThemeSpan> spans = themeSpans(course, Ruler(course));
  return std::ranges::find_if(spans, [&](const ThemeSpan& each) { return s < each.span.to; })->theme;
}

}  // namespace

TEST_CASE("Each ready-made zone changes the road that it covers, and no other", "[edit]") {
  for (const ZonePreset& preset : zonePresets()) {
    CAPTURE(preset.key);
    Course course = straight(400);
    const CentreLine before(course);
    addZone(course, preset, {{100, 200}, 150, 0});
    CHECK(validate(course));
    const CentreLine after(course);
    CHECK_FALSE(valuesAt(after, 150) == valuesAt(before, 150));
    for (const double s : {99.0, 201.0}) CHECK(valuesAt(after, s) == valuesAt(before, s));
    CHECK_FALSE(changesOf(course.zones.back(), Surfaces(course)).empty());
  }
}

TEST_CASE("A boost pad lies where the road was clicked, and wholly on the road", "[edit]") {
  Course course = straight(400);
  const Id pad = addZone(course, presetNamed("boost"), {{0, 400}, 399, 30});
  const Span span = spanOfItem(course, Ruler(course), pad).value_or(Span());
  CHECK(span.from == near(392, 1e-3));
  CHECK(span.to == near(400, 1e-3));
  CHECK(course.zones.back().across == Vec2(2, 6));
}

TEST_CASE("A click means the corner or the straight that it lies on", "[edit]") {
  const CentreLine line(rectangle());
  const double quarter = 40 * pi / 2;
  const Span corner = partOfRoadAt(line, 120);
  CHECK(corner.from == near(110, 0.01));
  CHECK(corner.length() == near(quarter, 0.01));
  const Span top = partOfRoadAt(line, 200);
  CHECK(top.from == near(110 + quarter, 0.01));
  CHECK(top.length() == near(120, 0.01));
}

TEST_CASE("A span stops at the ends of an open road, and crosses the line of a lap", "[edit]") {
  CHECK(shifted(Ruler(straight(400)), {100, 200}, 900).from == near(300, 1e-6));
  CHECK(shifted(Ruler(straight(400)), {100, 200}, -900).from == 0);
  const Ruler lap(rectangle());
  const Span across = shifted(lap, {10, 60}, -30);
  CHECK(across.from == near(lap.length() - 20, 1e-6));
  CHECK(covers(lap, across, 25));
  CHECK_FALSE(covers(lap, across, 35));
}

TEST_CASE("A theme that is laid over a stretch leaves the rest of the lap as it was", "[edit]") {
  const std::string names[] = {"classic", "coast", "desert", "city"};
  for (unsigned seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    Course course = rectangle();
    const int lap = floorToInt(Ruler(course).length());
    std::vector<std::string> painted(lap, course.theme);
    for (int stroke = 0; stroke < 6; ++stroke) {
      const int from = dice.whole(0, lap - 10);
      const int to = dice.whole(from + 2, lap);
      const std::string& theme = names[dice.whole(0, 3)];
      std::ignore = setThemeOver(course, {1.0 * from, 1.0 * to}, theme);
      std::fill(painted.begin() + from, painted.begin() + to, theme);
    }
    for (int metre = 0; metre < lap - 1; metre += 3) REQUIRE(themeOn(course, metre + 0.5) == painted[metre]);
  }
}

TEST_CASE("A theme's stretch moves, and one that it covers whole is reported", "[edit]") {
  Course course = straight(1000);
  CHECK(setThemeOver(course, {100, 300}, "coast").empty());
  CHECK(setThemeOver(course, {600, 650}, "city").empty());
  CHECK(moveThemeSpan(course, {{100, 300}, "coast"}, {500, 700}).size() == 1);
  CHECK(themeOn(course, 200) == "classic");
  CHECK(themeOn(course, 620) == "coast");
  CHECK(themeOn(course, 710) == "classic");
  CHECK(course.themeChanges.size() == 2);
}

}  // namespace chicane::test
