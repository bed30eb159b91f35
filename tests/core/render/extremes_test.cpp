#include "core/course/item_kinds.h"
#include "core/course/records/records.h"
#include "core/edit/road/road_edit.h"
#include "core/edit/validate.h"
#include "core/render/top/top_view.h"
#include "tests/core/render/pictures.h"

namespace chicane::test {
namespace {

/// A small lap with a hill, scenery and a house.
Course furnishedLap() {
  Course course = pointsCourse({{.x = 0, .y = 0, .tag = Tag::start},
                                {.x = 0, .y = 90, .z = 6},
                                {.x = 90, .y = 90, .tag = Tag::checkpoint},
                                {.x = 90, .y = -60},
                                {.x = 0, .y = -60}});
  course.scenery = {{.spacing = 60}};
  course.objects = {{.kind = "bush", .x = 9, .y = 25}};
  course.quads = {{.corners = {{{-9, 30, 0}, {-3, 30, 0}, {-3, 30, 4}, {-9, 30, 4}}}, .image = {"builtin:fence"}}};
  course.structures = {{.kind = StructureKind::house, .x = 14, .y = 20, .sideImage = {"builtin:brick"}}};
  assignIds(course);
  return course;
}

/// Each view must paint every pixel, opaque.
void checkEveryView(const Track& track, const Shot& shot, int width, int height) {
  for (int view = 0; view < std::ssize(everyView); ++view) {
    const Image image = pictureOf(everyView[view], track, shot, width, height);
    CAPTURE(view, width, height);
    CHECK(std::all_of(image.row(0), image.row(height), [](Colour pixel) { return pixel.a == 255; }));
  }
}

/// Does nothing to a field that is neither a number nor a switch.
bool setToExtreme(const Field& field, bool high) {
  const double value = high ? field.max : field.min;
  const auto* const number = std::get_if<double*>(&field.value);
  const auto* const whole = std::get_if<int*>(&field.value);
  const auto* const flag = std::get_if<bool*>(&field.value);
  if (number != nullptr) **number = value;
  if (whole != nullptr) **whole = roundToInt(value);
  if (flag != nullptr) **flag = high;
  return number != nullptr || whole != nullptr || flag != nullptr;
}

std::vector<Field> fieldsIn(std::initializer_list<Record> records) {
  std::vector<Field> fields;
  for (const Record& record : records) fields.insert(fields.end(), record.fields.begin(), record.fields.end());
  return fields;
}

std::vector<Field> fieldsOfViews(Course& course) {
  return fieldsIn({recordOf(course.profile), recordOf(course.scene), recordOf(course.road)});
}

std::vector<Field> fieldsOfThings(Course& course) {
  return fieldsIn({recordOf(course.scenery.edit()[0]), recordOf(course.objects.edit()[0]),
                   recordOf(course.quads.edit()[0]), recordOf(course.structures.edit()[0])});
}

void checkCourse(const Course& course) {
  if (!validate(course)) return;
  const Track track(course);
  checkEveryView(track, shotAt(track, 5), 49, 27);
}

}  // namespace

TEST_CASE("every view fills a picture of any odd or tiny size", "[render]") {
  for (const Course& course : {furnishedLap(), Course(), straight(0.5), tableCourse({{.count = 1}})}) {
    const Track track(course);
    for (const auto& [width, height] : {std::pair(1, 1), {2, 3}, {7, 5}, {1, 301}, {1031, 1}, {97, 61}}) {
      for (const bool bare : {false, true}) {
        Shot shot = shotAt(track, 0.2);
        shot.options = {.bare = bare, .gates = true, .segmentMarks = true};
        checkEveryView(track, shot, width, height);
      }
    }
  }
}

TEST_CASE("every view is drawn at each end of each field's range", "[render]") {
  const auto fieldsOf = GENERATE(&fieldsOfViews, &fieldsOfThings);
  Course sample = furnishedLap();
  for (std::size_t i = 0, count = fieldsOf(sample).size(); i < count; ++i) {
    for (const bool high : {false, true}) {
      Course course = sample;
      const Field field = fieldsOf(course)[i];
      CAPTURE(field.key, high);
      if (setToExtreme(field, high)) checkCourse(course);
    }
  }
}

TEST_CASE("every view is drawn with many fields at their extremes at once", "[render]") {
  for (unsigned seed = 0; seed < 40; ++seed) {
    Dice dice(seed);
    Course course = furnishedLap();
    if (seed % 2 == 0) std::ignore = spliceRows(course, road03().route);
    course.scene.camera = static_cast<SceneCameraKind>(seed % 3);
    for (const Field& field : fieldsOfViews(course)) {
      if (dice.chance(0.5)) setToExtreme(field, dice.chance(0.5));
    }
    CAPTURE(seed);
    checkCourse(course);
  }
}

TEST_CASE("every view is drawn for the sharpest bends, far from the origin, and at any zoom", "[render]") {
  checkCourse(tableCourse({{.count = 50, .curve = 1e5}, {.count = 50, .pitch = -1e5}}));
  checkCourse(tableCourse({{.count = 3000, .curve = 30, .pitch = 0.01}}));
  checkCourse(pointsCourse({{.x = 1e7, .y = -1e7, .z = 1e7}, {.x = 1e7 - 300, .y = -1e7, .z = -1e7}}, false));
  const Track track(furnishedLap());
  for (const double zoom : {0.0, leastTopDownZoom, mostTopDownZoom, 1e9}) {
    Shot shot = shotAt(track, 0);
    shot.options = {.rawCells = zoom < 0.1, .zoom = zoom, .orbit = Orbit{{}, 1, -zoom, 1 + 2000 * std::min(zoom, 1.0)}};
    checkEveryView(track, shot, 160, 90);
  }
}

TEST_CASE("a picture of a road that winds over itself for 100 km places the scenery of 30 km", "[render]") {
  Course course = tableCourse({{.count = 50'000, .curve = 5}});
  course.scenery = {{.spacing = 100}};
  const Track track(course);
  const std::vector<Placement> placed = sceneryIn(track, track.bounds().grown(20));
  CHECK(std::ranges::count(placed, "tree", &Placement::kind) == 2 * 300);
  checkEveryView(track, shotAt(track, 5), 49, 27);
}

}  // namespace chicane::test
