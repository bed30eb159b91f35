#include "core/edit/all_or_nothing.h"

#include "core/course/limits.h"
#include "core/geometry/centre_line.h"

namespace chicane {

Result<> allOrNothing(Course& course, const std::function<Result<>(Course&)>& edit) {
  Course edited = course;
  if (Result<> done = edit(edited).and_then([&] { return checkLimits(edited); }); !done) return done;
  for (const Row& row : edited.rows) {
    if (!(std::abs(row.curve) <= limits::bend && std::abs(row.pitch) <= limits::bend))
      return failure("A row's curve or pitch would be past the limit of {:.0f}."_tr(limits::bend));
  }
  for (const Point& point : edited.points) {
    if (!(std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)}) <= limits::coordinate))
      return failure("A point would lie more than {:.0f} km from the origin."_tr(limits::coordinate / 1000));
  }
  course = std::move(edited);
  return {};
}

}  // namespace chicane
