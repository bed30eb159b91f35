#include "core/check/checks.h"
#include "core/edit/close_lap.h"
#include "core/edit/items.h"
#include "core/edit/rows.h"

namespace chicane::checks {
namespace {

/// A step of curvature from one segment to the next that a player feels as a jolt: `curve` 2 in `classic`.
constexpr double abruptStep = 0.01 - 1e-9;
/// A point that turns the road by less is no corner, whatever its radius.
constexpr double leastTurn = 1e-3;

double flooredToMillimetres(double value) { return std::floor(value * 1000) / 1000; }

/// Writes down the sizes that shrunk corners really have. Neighbours share their legs, so it takes all at once.
void adoptFittedCorners(Course& course) {
  const std::vector<Corner> corners = fitCorners(course.points, course.closed);
  for (std::size_t i = 0; i < corners.size(); ++i) {
    if (!corners[i].shrunk || corners[i].radius == 0) continue;
    course.points[i].radius = flooredToMillimetres(corners[i].radius);
    course.points[i].transition = flooredToMillimetres(corners[i].transition);
  }
}

/// A change of curves must not open a lap that met itself.
template <class Edit>
Fix keepingLapClosed(Text label, const Track& track, Edit edit) {
  const bool met = track.line().loops() && track.line().gap().meetsInHeight();
  return {label, [met, edit](Course& course) {
            edit(course);
            return met ? closeLap(course) : Result<>();
          }};
}

Message tooTight(double radius, double width) {
  return "This corner's radius is {:.1f} m, less than half of the road's {:.1f} m width."_tr(radius, width);
}

void tightPoints(const Track& track, Problems& problems) {
  const Course& course = track.course();
  int found = 0;
  for (const Anchor& anchor : track.line().anchors()) {
    const Corner& corner = track.line().corners()[anchor.index];
    const double width = course.points[anchor.index].width.value_or(course.road.width);
    if (std::abs(corner.turn) < leastTurn || corner.radius >= width / 2 - 1e-6) continue;
    if (++found > mostOfAKind) return;
    Problem& problem = problems.emplace_back(
        Problem{"corner-too-tight", Severity::error, anchor.begin, tooTight(corner.radius, width), anchor.id});

    const auto widen = [index = anchor.index, width](std::vector<Point>& points) {
      points[index].radius = std::ceil(width / 2 + 1);
      points[index].transition = 0;
    };
    std::vector<Point> trial = course.points;
    widen(trial);
    if (fitCorners(trial, course.closed)[anchor.index].radius >= width / 2) {
      problem.fix = sureFix("Widen the corner"_tr, [widen](Course& edited) { widen(edited.points); });
    }
  }
}

void tightRows(const Track& track, Problems& problems) {
  const Course& course = track.course();
  const double radiusOfOne = course.profile.segmentMetres / course.profile.bendPerUnit();
  for (const Anchor& anchor : track.line().anchors()) {
    const Row& row = course.rows[anchor.index];
    const Segment& last = track.line().segments()[roundToInt(anchor.end / course.profile.segmentMetres) - 1];
    const double radius = radiusOfOne / std::min(std::abs(last.curve), std::abs(row.curve));
    if (radius >= last.width / 2 - 1e-6) continue;
    const double stretch = (last.width / 2 + 1) * std::abs(row.curve) / radiusOfOne;
    problems.push_back({"corner-too-tight", Severity::error, anchor.begin, tooTight(radius, last.width), anchor.id,
                        sureFix("Lengthen the corner"_tr, [index = anchor.index, stretch](Course& edited) {
                          Row& tight = edited.rows[index];
                          const int count = ceilToInt(tight.count * stretch);
                          tight.curve = rounded(tight.curve * tight.count / count, 6);
                          tight.count = count;
                        })});
  }
}

Message abrupt() { return "The curve changes abruptly here."_tr; }

void abruptPoints(const Track& track, Problems& problems) {
  const double step = track.line().segmentLength();
  for (const Anchor& anchor : track.line().anchors()) {
    const Corner& corner = track.line().corners()[anchor.index];
    if (std::abs(corner.turn) < radians(10) || corner.radius <= 0 ||
        step / std::max(corner.transition, step) / corner.radius < abruptStep)
      continue;
    Problem& problem = problems.emplace_back(Problem{
        "abrupt-curve", Severity::hint, track.line().onRoad(anchor.begin - corner.length() / 2), abrupt(), anchor.id});

    // The eased corner takes the same share of its legs, so that it fits wherever this one did.
    const Corner eased = cornerFor(corner.turn, corner.radius, std::max(12.0, 2 * step / abruptStep / corner.radius));
    const double radius = flooredToMillimetres(eased.radius * corner.tangent / eased.tangent);
    const double transition = flooredToMillimetres(eased.transition * corner.tangent / eased.tangent);
    if (radius < track.line().at(anchor.begin).width / 2 || step / std::max(transition, step) / radius >= abruptStep)
      continue;
    problem.fix = sureFix("Add a transition"_tr, [=, index = anchor.index](Course& course) {
      adoptFittedCorners(course);
      course.points[index].radius = radius;
      course.points[index].transition = transition;
    });
  }
}

void abruptRows(const Track& track, Problems& problems) {
  const Course& course = track.course();
  const auto segments = track.line().segments();
  const double curvatureOfOne = course.profile.bendPerUnit() / course.profile.segmentMetres;
  for (const Anchor& anchor : track.line().anchors()) {
    const int first = roundToInt(anchor.begin / course.profile.segmentMetres);
    if (first == 0 && !course.closed) continue;
    const double before = segments[wrapped(first - 1, static_cast<int>(segments.size()))].curve;
    if (std::abs(segments[first].curve - before) * curvatureOfOne < abruptStep) continue;
    Problem& problem =
        problems.emplace_back(Problem{"abrupt-curve", Severity::hint, anchor.begin, abrupt(), anchor.id});

    const Row& row = course.rows[anchor.index];
    if (row.easing != Easing::none || row.count < 6) continue;
    // Of the two rows that meet here, the sharper one is the corner.
    const int corner = std::abs(row.curve) >= std::abs(before)
                           ? anchor.index
                           : wrapped(anchor.index - 1, static_cast<int>(course.rows.size()));
    if (std::abs(row.curve - before) * curvatureOfOne / 4 >= abruptStep) continue;
    problem.fix = keepingLapClosed("Add easing"_tr, track,
                                   [id = course.rows[corner].id](Course& edited) { smoothRows(edited, {id}); });
  }
}

}  // namespace

void duplicatePoints(const Track& track, Problems& problems) {
  const Course& course = track.course();
  for (const Anchor& anchor : track.line().anchors()) {
    if (course.layout != Layout::points || !track.line().corners()[anchor.index].duplicate) continue;
    problems.push_back(
        {"duplicate-point", Severity::error, anchor.begin, "Point {} lies on its neighbour."_tr(anchor.index + 1),
         anchor.id, sureFix("Delete the point"_tr, [id = anchor.id](Course& edited) { deleteItems(edited, {id}); })});
  }
}

void tightCorners(const Track& track, Problems& problems) {
  (track.course().layout == Layout::table ? tightRows : tightPoints)(track, problems);
}

void shrunkCorners(const Track& track, Problems& problems) {
  if (track.course().layout != Layout::points) return;
  for (const Anchor& anchor : track.line().anchors()) {
    const Corner& corner = track.line().corners()[anchor.index];
    if (!corner.shrunk) continue;
    problems.push_back({"corner-does-not-fit", Severity::warning, anchor.begin,
                        "Point {} has no room for a radius of {:.1f} m, and gets {:.1f} m."_tr(
                            anchor.index + 1, track.course().points[anchor.index].radius, corner.radius),
                        anchor.id});
    if (corner.radius > 0) problems.back().fix = sureFix("Use the radii that fit"_tr, adoptFittedCorners);
  }
}

void abruptCurves(const Track& track, Problems& problems) {
  (track.course().layout == Layout::table ? abruptRows : abruptPoints)(track, problems);
}

}  // namespace chicane::checks
