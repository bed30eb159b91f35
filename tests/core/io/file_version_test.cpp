#include "core/course/records/file_version.h"

#include "core/edit/edit.h"
#include "core/io/course_file.h"
#include "tests/support/courses.h"
#include "tests/support/files.h"

namespace chicane::test {

TEST_CASE("a course is version 2 only for as long as it uses something new", "[io]") {
  using Change = void (*)(Course&);
  const Change changes[] = {[](Course& course) { course.route.editRows()[1].name = "Bend"; },
                            [](Course& course) { course.route.editRows()[1].rise = 1; },
                            [](Course& course) { course.route.editRows()[1].leave = 0; },
                            [](Course& course) { course.profile.easeAt = 0; },
                            [](Course& course) { course.road.offCourse = OffCourse::slows; },
                            [](Course& course) { course.themes[0].kerbWidth = 2; },
                            [](Course& course) { course.zones.edit().emplace_back(); },
                            [](Course& course) {
                              course.areas.edit().push_back({.corners = {{0, 0}, {1, 0}, {0, 1}}});
                            },
                            [](Course& course) { course.surfaces.push_back({.name = "oil"}); },
                            [](Course& course) { course.pieces.push_back({.name = "One", .rows = {Row()}}); }};
  Course old = road03();
  old.themes.emplace_back();
  old.profile.name = "mine";
  const std::string oldText = courseText(old, "/a.course.json");
  CHECK(mentions(oldText, "\"version\": 1,"));
  for (const char* const key : {"rise", "leave", "ease_at", "off_course", "kerb_width", "zones", "pieces"})
    CHECK_FALSE(mentions(oldText, key));
  for (const Change& change : changes) {
    Course course = old;
    CAPTURE(&change - changes);
    must(tryEdit(course, change));
    CHECK(mentions(courseText(course, "/a.course.json"), "\"version\": 2,"));
    checkReopensTheSame(course);
  }
}

TEST_CASE("a version 1 file's keys with new names are the designer's, and are renamed for version 2", "[io]") {
  const std::string text = R"({"format": "chicane-course", "version": 1, "zones": "mine", "own_zones": 2,
    "segments": [{"count": 10, "rise": 60}, {"count": 10}]})";
  Course course = must(parseCourse(text, "/a.course.json")).course;
  CHECK(course.route.rows()[0].rise == 0);

  CHECK(must(tryEdit(course, [](Course& edited) { edited.route.editRows()[1].curve = 1; })).empty());
  const std::string stillOld = courseText(course, "/a.course.json");
  CHECK(mentions(stillOld, "\"version\": 1,"));
  CHECK(mentions(stillOld, "\"rise\": 60"));

  const Notes notes = must(tryEdit(course, [](Course& edited) { edited.route.editRows()[1].leave = 2; }));
  CHECK(mentions(notes.at(0).english(), "rise → own_rise, zones → own_own_zones"));
  CHECK(mentions(courseText(course, "/a.course.json"), "\"own_rise\": 60"));
  checkReopensTheSame(course);
}

}  // namespace chicane::test
