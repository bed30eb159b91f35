#include "core/track/framing.h"

#include "core/course/item_kinds.h"
#include "core/edit/items.h"
#include "core/edit/whole/whole_course.h"

namespace chicane {
namespace {

Box boundsOfGround(const Track& track) {
  Box box = boundsOfPaving(track);
  for (const LaidArea& area : track.areas()) {
    if (area.surface != SurfaceId::off) box.add(area.bounds);
  }
  return box;
}

Vec2 startOf(const Course& course) { return CentreLine(course).samples().front().position; }

/// What stands by itself, and so does not follow the road.
IdSet freeStandingItems(const Course& course) {
  IdSet ids;
  for (const Group& group : course.groups) {
    if (group.isLinked()) ids.insert(group.id);
  }
  for (const Quad& quad : course.quads) ids.insert(quad.id);
  for (const Structure& structure : course.structures) ids.insert(structure.id);
  for (const SceneryObject& object : course.objects) {
    if (!object.at.isTied()) ids.insert(object.id);
  }
  return ids;
}

void shiftRoad(Course& course, Vec2 shift) {
  const auto move = [shift](double& x, double& y) {
    x = rounded(x + shift.x, 6);
    y = rounded(y + shift.y, 6);
  };
  if (course.route.isTable()) move(course.route.start.x, course.route.start.y);
  for (Point& point : course.route.editPoints()) move(point.x, point.y);
  for (Branch& branch : course.branches.edit()) {
    for (BranchPoint& point : branch.points) {
      if (!point.at.isTied()) move(point.x, point.y);
    }
  }
  for (Area& area : course.areas.edit()) {
    for (Vec2& corner : area.corners) move(corner.x, corner.y);
  }
}

}  // namespace

Box boundsOfPaving(const Track& track) {
  Box box;
  for (const Track* const route : track.routes()) {
    for (const Station& station : route->line().samples()) {
      const CrossSection section = route->crossSection(station);
      for (const Hand hand : bothHands) box.add(station.beside(signOf(hand) * section.outerEdge(hand)));
    }
  }
  return box;
}

MapFrame frameAround(const Track& track, int side) {
  constexpr double largestCell = 1000;
  MapFrame frame = track.course().frame;
  const Box ground = track.line().empty() ? Box::around(Vec2(0), 0) : boundsOfGround(track);
  frame.width = frame.height = side;
  while (std::max(ground.size().x, ground.size().y) > (side - 2) * frame.cell && 2 * frame.cell <= largestCell)
    frame.cell *= 2;
  frame.moveCornerTo(ground.centre() + Vec2(-0.5, 0.5) * (side * frame.cell));
  return frame;
}

Result<Notes> fitToFrame(Course& course, Fitting fitting) {
  constexpr double marginShare = 0.03;
  const Track before(course);
  const Box area = course.frame.area();
  const Box room = area.grown(-marginShare * std::min(area.size().x, area.size().y));
  // The road's width does not scale, so the first guess is corrected a few times.
  constexpr int tries = 5;
  double scale = 1;
  Course fitted = course;
  Notes notes;
  Box ground = boundsOfGround(before);
  for (int i = 0; i < tries; ++i) {
    const Vec2 factors = room.size() / ground.size();
    const double factor = std::min(factors.x, factors.y);
    if (std::abs(factor - 1) < marginShare / 3 || (fitting == Fitting::onlyShrink && scale * factor >= 1)) break;
    scale *= factor;
    fitted = course;
    Result<Notes> scaled = scaleToLength(fitted, before.line().length() * scale);
    if (!scaled) return scaled;
    notes = *scaled;
    ground = boundsOfGround(Track(fitted));
  }
  if (ground.size().x > area.size().x || ground.size().y > area.size().y)
    return failure("The road is too wide for a frame of {:.0f}×{:.0f} m. Give it more cells, or larger ones."_tr(
        area.size().x, area.size().y));

  shiftRoad(fitted, area.centre() - ground.centre());
  moveItems(fitted, freeStandingItems(fitted),
            {.pivot = startOf(course), .scale = scale, .shift = {startOf(fitted) - startOf(course), 0}});
  if (scale != 1)
    notes.push_back(
        "The course is now {:.0f} m long, and was {:.0f} m."_tr(CentreLine(fitted).length(), before.line().length()));
  course = std::move(fitted);
  return notes;
}

}  // namespace chicane
