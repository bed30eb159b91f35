#include "editor/document/tools/height_drags.h"

#include "core/course/route_items.h"
#include "core/edit/table/rows.h"

namespace chicane {
namespace {

/// A drag whose every move is `edit(course, metresRaised, pointer)`.
template <class Change>
Drag raising(const HeightPress& press, Change edit) {
  press.open.document.begin("Change a height"_tr);
  return {press.open, press.pointer, press.scale, [press, edit](const Pointer& now) {
            const double raised = (press.pointer.pixel.y - now.pixel.y) * press.metresPerPixel;
            press.open.preview([&](Course& course) { return edit(course, raised, now); });
          }};
}

}  // namespace

Drag dragPointHeight(const HeightPress& press, Id point) {
  press.open.selectAndShow({point}, point);
  // A branch's point may have no height of its own yet.
  const CentreLine& line = press.open.track().route(routeOfItem(press.open.course(), point)).line();
  const double shown = line.at(line.anchorOf(point)->begin).z;
  return raising(press, [point, shown](Course& course, double raised, const Pointer&) {
    editSelected<Point>(course, {point}, [&](Point& edited) { edited.z = rounded(edited.z + raised, 1); });
    editBranchPoints(course, {point}, [&](BranchPoint& edited) { edited.z = rounded(shown + raised, 1); });
  });
}

Drag dragRowHeight(const HeightPress& press, Id row) {
  press.open.selectAndShow({row}, row);
  return raising(press, [row](Course& course, double raised, const Pointer& now) {
    const int index = course.route.indexOf(row);
    const int next = rowAfter(course, index);
    const std::span<Row> rows = course.route.editRows();
    const double change = rounded(raised, 1);
    rows[index].rise = rounded(rows[index].rise + change, 6);
    if (now.shift && next >= 0) rows[next].rise = rounded(rows[next].rise - change, 6);
  });
}

Drag dragHill(const HeightPress& press, double s, double reach) {
  const CentreLine& line = press.open.line();
  const int half = std::max(2, roundToInt(reach / line.segmentLength()));
  const int middle = roundToInt(s / line.segmentLength());
  const int first = std::max(0, middle - half);
  const int end = std::min(static_cast<int>(line.segments().size()), middle + half);
  return raising(press, [=](Course& course, double raised, const Pointer&) {
    return raiseSegments(course, first, end, rounded(raised, 1));
  });
}

}  // namespace chicane
