#include "core/check/checks.h"
#include "core/edit/table/close_lap.h"
#include "core/geometry/bends.h"

namespace chicane::checks {
namespace {

constexpr double steepestGrade = 0.2;
constexpr double flattenedGrade = 0.18;

void flatten(Course& course, double factor) {
  for (Row& row : course.route.editRows()) {
    row.pitch = rounded(row.pitch * factor, 8);
    row.rise = rounded(row.rise * factor, 6);
  }
  course.route.start.grade = rounded(course.route.start.grade * factor, 8);
  if (course.route.points().empty()) return;
  const double lowest = std::ranges::min_element(course.route.points(), {}, &Point::z)->z;
  for (Point& point : course.route.editPoints()) point.z = rounded(mix(lowest, point.z, factor), 3);
}

/// Whether the road between hides the road at `to` from a driver at `from`.
bool isHidden(const CentreLine& line, double from, double to) {
  constexpr double eyeHeight = 1.2;
  constexpr int looks = 20;
  const auto heightAt = [&](double s) { return line.at(line.loops() ? line.onRoad(s) : s).z; };
  for (int i = 1; i < looks; ++i) {
    const double t = 1.0 * i / looks;
    if (heightAt(mix(from, to, t)) > mix(heightAt(from) + eyeHeight, heightAt(to), t) + 0.2) return true;
  }
  return false;
}

}  // namespace

void lapGap(const Track& track, Problems& problems) {
  const Gap& gap = track.line().gap();
  if (gap.meetsInPlan()) return;
  problems.push_back(
      {"lap-gap", Severity::warning, track.line().length(),
       "The lap ends {:.1f} m and {:.1f}° from where it starts."_tr(gap.plan, std::abs(degrees(gap.heading))),
       track.line().anchors().back().id, Fix{"Close the lap"_tr, closeLap}});
  problems.back().everywhere = true;
}

void heightGap(const Track& track, Problems& problems) {
  const Gap& gap = track.line().gap();
  if (gap.meetsInHeight()) return;
  problems.push_back({"height-gap", Severity::warning, track.line().length(),
                      "At the start line the height jumps by {:.1f} m and the grade by {:.1f} %."_tr(
                          std::abs(gap.height), std::abs(100 * gap.grade)),
                      track.line().anchors().back().id, Fix{"Level the lap"_tr, closeHeight}});
  problems.back().everywhere = true;
}

void steepGrades(const Track& track, Problems& problems) {
  const auto samples = track.line().samples();
  const auto steepness = [](const Station& station) { return std::abs(station.grade); };
  const auto isSteep = [&](const Station& station) { return steepness(station) > steepestGrade + 1e-9; };
  const double factor = flattenedGrade / steepness(*std::ranges::max_element(samples, {}, steepness));
  for (auto begin = std::ranges::find_if(samples, isSteep); begin != samples.end();) {
    const auto end = std::find_if_not(begin, samples.end(), isSteep);
    const Station& worst = *std::ranges::max_element(begin, end, {}, steepness);
    problems.push_back({"steep-grade", Severity::warning, worst.s,
                        "The grade reaches {:.0f} %, which is over 20 %."_tr(100 * steepness(worst)),
                        track.line().anchorAt(worst.s).id,
                        Fix("Flatten the hills"_tr, [factor](Course& course) { flatten(course, factor); })});
    begin = std::find_if(end, samples.end(), isSteep);
  }
}

void blindCorners(const Track& track, Problems& problems) {
  constexpr double sharpRadius = 110;
  constexpr double brakingDistance = 50;
  for (const Bend& bend : bendsOf(track.line())) {
    if (bend.radius > sharpRadius || std::abs(bend.turn) < radians(30) ||
        !isHidden(track.line(), bend.begin - brakingDistance, bend.begin + 10))
      continue;
    problems.push_back({"blind-corner", Severity::hint, bend.begin,
                        "This corner lies just past a crest, where a driver cannot see it coming."_tr,
                        track.line().anchorAt(bend.apex).id});
  }
}

}  // namespace chicane::checks
