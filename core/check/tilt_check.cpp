#include "core/check/checks.h"
#include "core/edit/table/rises.h"
#include "core/edit/table/rows.h"

// Pitch changes the grade for good, so rows whose pitches do not cancel tilt all the road after them.

namespace chicane::checks {
namespace {

constexpr double leastTilt = 0.01;
/// Metres. Anything shorter passes for a ramp.
constexpr double longTilt = 250;

/// Rows without pitch that all lie at one grade, rises aside. Hills of pitch may come between them.
struct SteadyRows {
  int first = 0;
  int end = 0;
  double grade = 0;
  /// In metres, without those hills.
  double length = 0;
};

/// The first and the last stand for the road's two ends, and have no rows.
std::vector<SteadyRows> steadyRowsOf(const Course& course) {
  constexpr double sameGrade = 1e-3;
  double grade = course.route.start.grade;
  std::vector<SteadyRows> found{{.grade = grade}};
  for (int index = 0; index < course.route.size(); ++index) {
    const Row& row = course.route.rows()[index];
    grade += bendOfRow(course, index).y * course.profile.bendPerUnit();
    if (row.pitch != 0) continue;
    if (found.size() == 1 || std::abs(grade - found.back().grade) > sameGrade) found.push_back({index, index, grade});
    found.back().end = index + 1;
    found.back().length += row.count * course.profile.segmentMetres;
  }
  found.push_back({course.route.size(), course.route.size(), grade});
  return found;
}

/// Takes back a change of grade, by lessening those pitches between the two that made it.
void undoChangeOfGrade(Course& course, const SteadyRows& from, const SteadyRows& to, double change) {
  const auto isCause = [&](int index) { return course.route.rows()[index].pitch * change > 0; };
  double made = 0;
  for (int index = from.end; index < to.first; ++index) {
    if (isCause(index)) made += course.route.rows()[index].pitch * shareOfRow(course, index).y;
  }
  if (made == 0) return;
  const double kept = std::max(0.0, 1 - change / course.profile.bendPerUnit() / made);
  for (int index = from.end; index < to.first; ++index) {
    if (isCause(index)) course.route.editRows()[index].pitch = rounded(course.route.rows()[index].pitch * kept, 8);
  }
}

/// Levels a slope, and gives its rows the height that it made as their rise. The road beyond stays where it is.
Result<> turnSlopeIntoRise(Course& course, const SteadyRows& before, const SteadyRows& slope, const SteadyRows& after) {
  const auto lastHeight = [&] { return CentreLine(course).samples().back().z; };
  const double height = lastHeight();
  undoChangeOfGrade(course, before, slope, slope.grade - before.grade);
  undoChangeOfGrade(course, slope, after, before.grade - slope.grade);
  const double lost = rounded(height - lastHeight(), 3);
  if (spreadRise(course.route.editRows().subspan(slope.first, slope.end - slope.first), lost)) return {};
  return failure("A climb or a descent needs a row of at least two segments."_tr);
}

}  // namespace

void tiltedRoad(const Track& track, Problems& problems) {
  const Course& course = track.course();
  if (!course.route.isTable() || course.profile.flat) return;
  const std::vector<SteadyRows> all = steadyRowsOf(course);
  const auto isUntilted = [&](const SteadyRows& rows) {
    return std::abs(rows.grade) < leastTilt || std::abs(rows.grade - course.route.start.grade) < leastTilt;
  };
  SteadyRows before = all.front();
  for (auto each = all.begin(); each != all.end(); ++each) {
    const SteadyRows tilt = *each;
    if (isUntilted(tilt)) before = tilt;
    if (isUntilted(tilt) || tilt.length < longTilt) continue;

    const Anchor& anchor = track.line().anchors()[tilt.first];
    Problem problem{"tilted-road", Severity::warning, anchor.begin,
                    "Pitch has left the road tilted by {:.1f} % for {:.0f} m, which changes its height by {:.0f} m."_tr(
                        100 * tilt.grade, tilt.length, tilt.grade * tilt.length),
                    anchor.id};
    if (const auto after = std::find_if(each, all.end(), isUntilted); after != all.end()) {
      // A slope that ends is probably meant.
      problem.severity = Severity::hint;
      problem.fix = Fix("Make it a rise"_tr, [before, tilt, after = *after](Course& edited) {
        return turnSlopeIntoRise(edited, before, tilt, after);
      });
    } else {
      problem.fix = Fix("Level the road"_tr, [before, tilt](Course& edited) {
        undoChangeOfGrade(edited, before, tilt, tilt.grade - before.grade);
      });
    }
    problems.push_back(std::move(problem));
  }
}

}  // namespace chicane::checks
