#include "core/edit/table/rises.h"

#include "core/edit/table/rows.h"

namespace chicane {
namespace {

/// `climbedAt` gives the share of the rise that lies behind, at a share of the length.
bool spreadRiseBy(std::span<Row> rows, double rise, double (*climbedAt)(double)) {
  const auto canRise = [](const Row& row) { return row.count >= 2; };
  const auto last = std::find_if(rows.rbegin(), rows.rend(), canRise);
  if (last == rows.rend()) return false;
  const double total = segmentCount(rows);
  int end = 0;
  double given = 0;
  for (Row& row : rows) {
    end += row.count;
    if (!canRise(row)) continue;
    const double due = &row == &*last ? rise : rounded(rise * climbedAt(end / total), 2);
    row.rise = rounded(row.rise + due - given, 6);
    given = due;
  }
  return true;
}

}  // namespace

int countRises(const Route& route) {
  return static_cast<int>(std::ranges::count_if(route.rows(), [](const Row& row) { return row.rise != 0; }));
}

std::span<Row> rowsWithin(Course& course, int first, int end) {
  const std::span<Row> rows = course.route.editRows();
  const auto firstRowFrom = [&](int segment) {
    auto row = rows.begin();
    for (int at = 0; row != rows.end() && at < segment; ++row) at += row->count;
    return row;
  };
  return {firstRowFrom(first), firstRowFrom(end)};
}

bool spreadRise(std::span<Row> rows, double rise) {
  return spreadRiseBy(rows, rise, [](double share) { return share; });
}

bool spreadRiseAsHill(std::span<Row> rows, double rise) {
  return spreadRiseBy(rows, rise, [](double share) { return ease(Easing::easeInOut, share); });
}

bool layHillAsRises(Course& course, int first, int end, double height) {
  if (end - first < 4) return false;
  const int middle = (first + end) / 2;
  Course raised = course;
  for (const int cut : {first, middle, end}) splitAtSegment(raised, cut);
  const std::span<Row> halves = rowsWithin(raised, first, end);
  if (halves.size() != 2 || countRises(raised.route) != countRises(course.route)) return false;
  spreadRise(halves.first(1), height);
  spreadRise(halves.last(1), -height);
  course = std::move(raised);
  return true;
}

Notes noteRisesTurnedToPitch(const Route& before, const Route& after) {
  if (after.rows().size() <= before.rows().size() || countRises(after) >= countRises(before) ||
      segmentCount(after.rows()) != segmentCount(before.rows()))
    return {};
  return {"To keep the road's shape, some rows with a rise have become many short rows with a pitch."_tr};
}

}  // namespace chicane
