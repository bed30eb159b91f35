#include "editor/document/item_fields.h"

#include <map>

#include "core/course/item_kinds.h"
#include "core/course/limits.h"
#include "core/course/records/field_text.h"
#include "core/edit/items.h"
#include "core/edit/scene/quads.h"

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
  field.measure = key == "x" ? Measure::sceneEast : key == "y" ? Measure::sceneNorth : Measure::sceneUp;
  visit(field);
  if (centre != before) moveCorners(quad, 0b1111, centre - before);
}

void withField(Group& group, std::string_view key, const FieldVisitor& visit) {
  if (group.isLinked() || key == "name" || key == "hidden" || key == "locked") withField<Group>(group, key, visit);
}

void editItems(Course& course, const IdSet& ids, std::string_view key, const FieldVisitor& visit) {
  editAllSelected(course, ids, [&](auto& item) { withField(item, key, visit); });
  keepStartAmong(course, ids);
}

Result<> fillColumn(Course& course, std::span<const Id> ids, std::string_view key, std::span<const std::string> cells,
                    const GameUnits& units) {
  std::map<Id, std::string_view> cellOf;
  for (std::size_t i = 0; i < ids.size(); ++i) cellOf[ids[i]] = cells[i % cells.size()];
  const IdSet targets(ids.begin(), ids.end());
  Result<> done;
  editAllSelected(course, targets, [&](auto& item) {
    withField(item, key, [&](const Field& field) {
      if (done) units.use(field, [&](const Field& shown) { done = setFromText(shown, cellOf[item.id]); });
    });
  });
  keepStartAmong(course, targets);
  return done;
}

}  // namespace chicane
