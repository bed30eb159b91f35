#include "core/course/item_kinds.h"
#include "core/edit/whole/whole_course.h"
#include "core/io/course_file.h"
#include "core/render/scene/scene_view.h"
#include "core/render/views.h"
#include "tests/bench/made_courses.h"
#include "tests/bench/scenes.h"
#include "tests/bench/suite.h"

namespace chicane::bench {
namespace {

constexpr int editedPoints = 7;

/// What the editor keeps from one edit to the next.
struct Previews {
  Assets assets;
  DepthOrder order;
  Image road{640, 360};
  Image topDown{640, 360};
  Image scene{640, 360};

  /// Copies the course, moves a point, derives the track anew, and draws it from just before that point.
  void movePoint(const Course& before, int index) {
    Course course = before;
    Point& point = course.route.editPoints()[index];
    point.moveTo(point.position() + Vec2(1, 0.5));
    const Id id = point.id;
    const Track track(std::move(course));
    const Shot shot = shotAt(track, track.line().anchorOf(id)->begin - 40);
    renderRoad(road, track, assets, shot);
    renderTopDown(topDown, track, assets, shot);
    renderScene(scene, track, assets, shot, order);
  }
};

/// The mean for points spread over the first `span` of the course.
void timeEdits(Suite& suite, const std::string& name, const Course& course, int span) {
  const auto edits = [previews = std::make_shared<Previews>(), course, span] {
    for (int i = 0; i < editedPoints; ++i) previews->movePoint(course, 1 + i * (span - 1) / editedPoints);
  };
  edits();
  suite.time(name, edits, editedPoints);
}

/// Copies of a lap in two rows, joined into one of ten times its length.
Course tenTimesAsLong(const Course& lap) {
  constexpr int copiesInRow = 4;
  const Track track(lap);
  const Vec2 pitch = track.bounds().size() + 400.0;
  std::vector<Point> points = lap.route.points().items();
  for (int copy = 1; copy < 2 * copiesInRow; ++copy) {
    const Vec2 shift = pitch * (copy < copiesInRow ? Vec2(-copy, 0) : Vec2(copy + 1 - 2 * copiesInRow, -1));
    for (Point point : lap.route.points()) {
      point.id = 0;
      point.tag = point.tag == Tag::start ? Tag::none : point.tag;
      point.moveTo(point.position() + shift);
      points.push_back(point);
    }
  }
  Course course = lap;
  course.route = lap.route.withPoints(std::move(points));
  assignIds(course);
  std::ignore = must(scaleToLength(course, 10 * track.line().length()));
  return course;
}

}  // namespace

void addEditing(Suite& suite) {
  if (const std::optional<Path> path = realInput("courses/Monza.course.json")) {
    const Course monza = withScenery(must(loadCourse(*path)).course);
    const auto points = static_cast<int>(monza.route.points().size());
    timeEdits(suite, "edit-monza", monza, points);
    timeEdits(suite, "edit-long", tenTimesAsLong(monza), points);
  } else {
    suite.skip("moving a point of Monza, which needs ../shared/inputs/courses");
  }
  const Course showcase = sampleCourse("showcase");
  timeEdits(suite, "edit-showcase", showcase, static_cast<int>(showcase.route.points().size()));
  const Course kart = sampleCourse("kart-circuit");
  timeEdits(suite, "edit-kart", kart, static_cast<int>(kart.route.points().size()));
  timeEdits(suite, "edit-rich", richRing(), 30);
  suite.time("first-frame", [showcase] { Previews().movePoint(showcase, 0); });
  suite.add({"Move a point of Monza, redraw three previews", "edit-monza", "about 4 ms"});
  suite.add({"  at ten times the length", "edit-long", "Monza", "edit-monza", Aim::within, 3});
  suite.add({"  on the kart sample, with zones and a branch", "edit-kart", "about 4 ms"});
  suite.add({"  with 60 zones, 4 branches and traffic", "edit-rich", "about 4 ms"});
  suite.add({"  on the hilly showcase", "edit-showcase"});
  suite.add({"  its first frame, which draws the art", "first-frame"});
}

}  // namespace chicane::bench
