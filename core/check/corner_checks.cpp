#include "core/check/checks.h"
#include "core/edit/items.h"
#include "core/edit/table/close_lap.h"
#include "core/edit/table/rows.h"
#include "core/edit/validate.h"

namespace chicane::checks {
namespace {

/// A point that turns the road by less is no corner, whatever its radius.
constexpr double leastTurn = 1e-3;

double flooredToMillimetres(double value) { return std::floor(value * 1000) / 1000; }

/// Writes down the sizes that shrunk corners really have. Neighbours share their legs, so it takes all at once.
void adoptFittedCorners(Course& course) {
  const std::vector<Corner> corners = fitCorners(course.route.points(), course.route.closed);
  for (std::size_t i = 0; i < corners.size(); ++i) {
    if (!corners[i].shrunk || corners[i].radius == 0) continue;
    course.route.editPoints()[i].radius = flooredToMillimetres(corners[i].radius);
    course.route.editPoints()[i].transition = flooredToMillimetres(corners[i].transition);
  }
}

/// A change of curves must not open a lap that met itself.
Fix keepingLapClosed(Text label, const Track& track, const std::function<void(Course&)>& edit) {
  const bool met = track.line().loops() && track.line().gap().meetsInHeight();
  return {label, [met, edit](Course& course) {
            edit(course);
            return validate(course).and_then([&] { return met ? closeLap(course) : Result<Notes>(); });
          }};
}

Message tooTight(double radius, double width) {
  return "This corner's radius is {:.1f} m, less than half of the road's {:.1f} m width."_tr(radius, width);
}

/// Whether the corner at `index` would have the radius that it needs, and no neighbour less than it needs.
bool hasRoomToWiden(const Track& track, std::span<const Point> trial, int index, double width) {
  const CentreLine& line = track.line();
  const std::vector<Corner> corners = fitCorners(trial, line.closed());
  const auto becomesTight = [&](const Anchor& other) {
    const double radius = corners[other.index].radius;
    return radius < line.corners()[other.index].radius - 1e-9 && std::abs(corners[other.index].turn) >= leastTurn &&
           radius < line.at(other.begin).width / 2;
  };
  return corners[index].radius >= width / 2 && std::ranges::none_of(line.anchors(), becomesTight);
}

void tightPoints(const Track& track, Problems& problems) {
  const Course& course = track.course();
  int found = 0;
  for (const Anchor& anchor : track.line().anchors()) {
    const Corner& corner = track.line().corners()[anchor.index];
    const Station apex = track.line().at(anchor.begin);
    const bool isZoned = apex.width != apex.storedWidth;
    const double width = isZoned ? apex.width : course.route.points()[anchor.index].width.value_or(course.road.width);
    if (std::abs(corner.turn) < leastTurn || corner.radius >= width / 2 - 1e-6) continue;
    if (++found > mostOfAKind) return;
    Problem& problem = problems.emplace_back(
        Problem{"corner-too-tight", Severity::error, anchor.begin, tooTight(corner.radius, width), anchor.id});

    const auto widen = [index = anchor.index, width](std::span<Point> points) {
      points[index].radius = std::ceil(width / 2 + 1);
      points[index].transition = 0;
    };
    std::vector<Point> trial = course.route.points().items();
    widen(trial);
    if (!course.route.ends && hasRoomToWiden(track, trial, anchor.index, width)) {
      problem.fix = Fix("Widen the corner"_tr, [widen](Course& edited) { widen(edited.route.editPoints()); });
    } else {
      problem.message =
          "This corner's radius is {:.1f} m, less than half of the road's {:.1f} m width. Move its neighbours away and raise its radius, or narrow the road."_tr(
              corner.radius, width);
    }
  }
}

std::span<const Segment> segmentsOf(const Track& track, const Anchor& row) {
  return track.line().segments().subspan(roundToInt(row.begin / track.course().profile.segmentMetres),
                                         track.course().route.rows()[row.index].count);
}

/// Makes the row's curve at least `stretch` times gentler, over enough segments to turn as far as before.
void lengthenRow(Course& course, int index, double stretch) {
  Row& row = course.route.editRows()[index];
  const Vec2 share = shareOfRow(course, index);
  const Vec2 bend = Vec2(std::exchange(row.curve, 0), std::exchange(row.pitch, 0)) * share;
  if (row.easing != Easing::none) row.blend = row.blendCount();
  row.count += ceilToInt(share.x * (stretch - 1));
  addBend(course, index, bend);
}

void tightRows(const Track& track, Problems& problems) {
  const Course& course = track.course();
  const double radiusOfOne = course.profile.segmentMetres / course.profile.bendPerUnit();
  for (const Anchor& anchor : track.line().anchors()) {
    const Row& row = course.route.rows()[anchor.index];
    // Segments that are still easing out of the row before are that row's problem.
    const auto radiusOf = [&](const Segment& segment) {
      return radiusOfOne / std::min(std::abs(segment.curve), std::abs(row.curve));
    };
    const Segment& worst = *std::ranges::min_element(
        segmentsOf(track, anchor), {}, [&](const Segment& segment) { return radiusOf(segment) / segment.width; });
    if (radiusOf(worst) >= worst.width / 2 - 1e-6) continue;
    const double stretch = (worst.width / 2 + 1) * std::abs(row.curve) / radiusOfOne;
    problems.push_back(
        {"corner-too-tight", Severity::error, anchor.begin, tooTight(radiusOf(worst), worst.width), anchor.id,
         keepingLapClosed("Lengthen the corner"_tr, track,
                          [index = anchor.index, stretch](Course& edited) { lengthenRow(edited, index, stretch); })});
  }
}

/// How far from the point its corner may reach: as far as now, and over the straight road on both sides.
double roomForCorner(const CentreLine& line, const Anchor& anchor) {
  const auto corners = line.corners();
  const Anchor& before = line.anchors()[wrapped(static_cast<int>(&anchor - line.anchors().data()) - 1,
                                                static_cast<int>(line.anchors().size()))];
  const auto straightAfter = [&](const Anchor& from) {
    return from.end - from.begin -
           (corners[from.index].length() + corners[(from.index + 1) % corners.size()].length()) / 2;
  };
  return corners[anchor.index].tangent + std::max(0.0, std::min(straightAfter(before), straightAfter(anchor)));
}

/// The corner with a transition, taking as little more of its legs as it can. A shallow one needs a larger radius too.
std::optional<Corner> easedCorner(const CentreLine& line, const Anchor& anchor) {
  const Corner& corner = line.corners()[anchor.index];
  const double step = line.segmentLength();
  const Corner shape =
      cornerFor(corner.turn, corner.radius, std::max(12.0, 2 * step / abruptCurvatureStep / corner.radius));
  for (const double growth : {1.0, 1.25, 1.5, 2.0, 3.0, 4.0}) {
    if (corner.tangent * growth > roomForCorner(line, anchor)) break;
    const double scale = corner.tangent * growth / shape.tangent;
    const Corner eased{.radius = flooredToMillimetres(shape.radius * scale),
                       .transition = flooredToMillimetres(shape.transition * scale)};
    if (eased.radius >= line.at(anchor.begin).width / 2 && !isAbrupt(eased, step)) return eased;
  }
  return std::nullopt;
}

Message abrupt() { return "The curve changes abruptly here."_tr; }

void abruptPoints(const Track& track, Problems& problems) {
  const CentreLine& line = track.line();
  for (const Anchor& anchor : line.anchors()) {
    const Corner& corner = line.corners()[anchor.index];
    if (std::abs(corner.turn) < leastAbruptTurn || corner.radius <= 0 || !isAbrupt(corner, line.segmentLength()))
      continue;
    const std::optional<Corner> eased = easedCorner(line, anchor);
    Problem& problem = problems.emplace_back(Problem{
        "abrupt-curve", Severity::hint, line.onRoad(anchor.begin - corner.length() / 2),
        eased ? abrupt() : "The curve changes abruptly here. Move the points apart to make room for a transition."_tr,
        anchor.id});
    if (!eased) continue;
    problem.fix = Fix("Add a transition"_tr, [eased = *eased, index = anchor.index](Course& course) {
      adoptFittedCorners(course);
      course.route.editPoints()[index].radius = eased.radius;
      course.route.editPoints()[index].transition = eased.transition;
    });
  }
}

/// Eases a row in. The sharper of the two rows that meet there takes up the difference in total turn.
void easeRowIn(Course& course, int index, int blend) {
  const int previous = wrapped(index - 1, static_cast<int>(course.route.rows().size()));
  const bool isCorner = std::abs(course.route.rows()[index].curve) >= std::abs(valuesBefore(course, index).curve);
  const Vec2 total = totalBend(course, index, index);
  course.route.editRows()[index].easing = Easing::easeInOut;
  course.route.editRows()[index].blend = blend;
  addBend(course, isCorner ? index : previous, total - totalBend(course, index, index));
}

/// Gives a row a longer leave, and keeps its turn.
void easeRowOut(Course& course, int index, int leave) {
  const Vec2 total = totalBend(course, index, index);
  course.route.editRows()[index].leave = leave;
  addBend(course, index, total - totalBend(course, index, index));
}

double abruptChangeOfCurve(const Profile& profile) {
  return abruptCurvatureStep * profile.segmentMetres / profile.bendPerUnit();
}

/// How many segments to ease this change of curve over, if the row has room for enough.
std::optional<int> easingLength(double change, int room, const Profile& profile) {
  constexpr double usualEasing = 16;
  // The easing is pi / 2 times as steep in its middle, and over half of a row it sharpens it by up to a third.
  const int needed = ceilToInt(2.2 * std::abs(change) / abruptChangeOfCurve(profile));
  if (needed > room) return std::nullopt;
  return std::clamp(ceilToInt(usualEasing / profile.segmentMetres), needed, room);
}

/// For an abrupt change of curve at this segment of a row. It eases the row in, unless the change is a row's leave.
std::optional<Fix> easingFix(const Track& track, int index, int segment) {
  const Course& course = track.course();
  const SharedList<Row>& rows = course.route.rows();
  const int previous = wrapped(index - 1, course.route.size());
  const bool leaves = segment >= rows[index].count - rows[index].leaveCount() && segment > 0;
  const bool followsLeave = segment == 0 && rows[previous].leave && rows[previous].leaveCount() <= 1 &&
                            std::abs(rows[previous].curve) >= std::abs(rows[index].curve);
  if (leaves || followsLeave) {
    const int leaving = leaves ? index : previous;
    const std::optional<int> leave = easingLength(rows[leaving].curve, rows[leaving].count / 2, course.profile);
    if (!leave) return std::nullopt;
    return keepingLapClosed("Add easing"_tr, track,
                            [leaving, leave = *leave](Course& edited) { easeRowOut(edited, leaving, leave); });
  }
  const Row& row = rows[index];
  const int room = std::min(row.count / 2, row.count - row.leaveCount());
  const std::optional<int> blend = easingLength(row.curve - valuesBefore(course, index).curve, room, course.profile);
  if (!blend || (index == 0 && !course.route.closed)) return std::nullopt;
  return keepingLapClosed("Add easing"_tr, track,
                          [index, blend = *blend](Course& edited) { easeRowIn(edited, index, blend); });
}

void abruptRows(const Track& track, Problems& problems) {
  const Course& course = track.course();
  double before = course.route.closed ? track.line().segments().back().curve : track.line().segments().front().curve;
  for (const Anchor& anchor : track.line().anchors()) {
    const std::span<const Segment> segments = segmentsOf(track, anchor);
    double largest = 0;
    int worst = 0;
    for (int i = 0; i < std::ssize(segments); ++i) {
      const double change = std::abs(segments[i].curve - std::exchange(before, segments[i].curve));
      if (change > largest) worst = i;
      largest = std::max(largest, change);
    }
    if (largest < abruptChangeOfCurve(course.profile)) continue;
    problems.push_back(
        {"abrupt-curve", Severity::hint, anchor.begin, abrupt(), anchor.id, easingFix(track, anchor.index, worst)});
  }
}

/// A checkpoint on the point goes to the neighbour that it lies on.
Notes deleteDuplicate(Course& course, int index) {
  const Point point = course.route.points()[index];
  const int count = static_cast<int>(course.route.points().size());
  for (const int step : {-1, 1}) {
    Point& neighbour = course.route.editPoints()[wrapped(index + step, count)];
    if (glm::distance(neighbour.position(), point.position()) >= samePlace) continue;
    if (neighbour.tag == Tag::none) neighbour.tag = point.tag;
    break;
  }
  return deleteItems(course, {point.id});
}

}  // namespace

void duplicatePoints(const Track& track, Problems& problems) {
  const Course& course = track.course();
  for (const Anchor& anchor : track.line().anchors()) {
    if (!course.route.isPoints() || !track.line().corners()[anchor.index].duplicate) continue;
    problems.push_back({"duplicate-point", Severity::error, anchor.begin,
                        "Point {} lies on its neighbour."_tr(anchor.index + 1), anchor.id,
                        Fix("Delete the point"_tr,
                            [index = anchor.index](Course& edited) { return deleteDuplicate(edited, index); })});
  }
}

void tightCorners(const Track& track, Problems& problems) {
  (track.course().route.isTable() ? tightRows : tightPoints)(track, problems);
}

void shrunkCorners(const Track& track, Problems& problems) {
  if (!track.course().route.isPoints()) return;
  for (const Anchor& anchor : track.line().anchors()) {
    const Corner& corner = track.line().corners()[anchor.index];
    if (!corner.shrunk) continue;
    problems.push_back({"corner-does-not-fit", Severity::warning, anchor.begin,
                        "Point {} has no room for a radius of {:.1f} m, and gets {:.1f} m."_tr(
                            anchor.index + 1, track.course().route.points()[anchor.index].radius, corner.radius),
                        anchor.id});
    if (corner.radius > 0) problems.back().fix = Fix("Use the radii that fit"_tr, adoptFittedCorners);
  }
}

void abruptCurves(const Track& track, Problems& problems) {
  (track.course().route.isTable() ? abruptRows : abruptPoints)(track, problems);
}

}  // namespace chicane::checks
