#include "editor/document/item_fields.h"

#include "core/course/limits.h"
#include "core/edit/items.h"
#include "core/edit/quads.h"

namespace chicane {

void withField(Point& point, std::string_view key, const FieldVisitor& visit) {
  if (key != "curvature") return withField<Point>(point, key, visit);
  constexpr double sharpest = 10;
  const double before = 1 / std::max(point.radius, 1 / sharpest);
  double curvature = before;
  visit(Field{key, &curvature, "Curvature"_tr, "1 divided by the radius: larger is a sharper corner."_tr}.within(
      1 / limits::radius, sharpest, "1/m", 0.0002));
  if (curvature != before) point.radius = rounded(1 / curvature, 4);
}

void withField(Quad& quad, std::string_view key, const FieldVisitor& visit) {
  if (key != "x" && key != "y" && key != "z") return withField<Quad>(quad, key, visit);
  const Vec3 before = centreOf(quad.corners);
  Vec3 centre = before;
  Field field = key == "x" ? eastField(centre.x) : key == "y" ? northField(centre.y) : heightField(centre.z);
  field.step = 0.05;
  visit(field);
  if (centre != before) moveCorners(quad, 0b1111, centre - before);
}

void editItems(Course& course, const IdSet& ids, std::string_view key, const FieldVisitor& visit) {
  forEachIdList(course, [&](auto& items) {
    for (auto& item : items) {
      if (ids.contains(item.id)) withField(item, key, visit);
    }
  });
  const auto start = std::ranges::find_if(
      course.points, [&](const Point& point) { return point.tag == Tag::start && ids.contains(point.id); });
  if (start != course.points.end()) keepOneStart(course, start->id);
}

}  // namespace chicane
