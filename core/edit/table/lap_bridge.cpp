#include "core/edit/table/lap_bridge.h"

#include "core/course/limits.h"
#include "core/edit/table/row_run.h"
#include "core/geometry/road_index.h"

namespace chicane {
namespace {

/// A straight or an arc of a planned way, in metres and radians.
struct WayPart {
  double length = 0;
  double turn = 0;
};

struct Way {
  std::array<WayPart, 3> parts;
  double cost = 0;

  double length() const { return parts[0].length + parts[1].length + parts[2].length; }
};

/// Dubins's way of an arc, a straight and an arc. A side is 1 for a right turn and -1 for a left.
std::optional<Way> wayByArcs(const Station& from, const Station& to, double radius, double firstSide, double lastSide) {
  const Vec2 between = to.beside(lastSide * radius) - from.beside(firstSide * radius);
  const double across = (lastSide - firstSide) * radius;
  if (glm::length(between) < std::abs(across)) return std::nullopt;
  const double straight = std::sqrt(glm::dot(between, between) - square(across));
  const double heading = headingOf(between) - std::atan2(across, straight);
  const double first = wrapped(firstSide * (heading - from.heading), 2 * pi);
  const double last = wrapped(lastSide * (to.heading - heading), 2 * pi);
  return Way{{{{first * radius, first * firstSide}, {straight, 0}, {last * radius, last * lastSide}}}};
}

/// A gentle swerve, for a start that lies straight ahead but not a whole number of segments away.
Way wayBySwerve(const Station& from, const Station& to, double step) {
  const Vec2 chord = to.position - from.position;
  const double distance = glm::length(chord) + samePlace;
  const double length = step * (std::ceil(distance / step) + 1);
  const double swerve = std::sqrt(6 * (length - distance) / length);
  const double first = wrapAngle(headingOf(chord) - from.heading) + swerve;
  const double last = wrapAngle(to.heading - headingOf(chord)) + swerve;
  return {{{{length / 4, first}, {length / 2, -2 * swerve}, {length / 4, last}}}};
}

class BridgeBuilder {
 public:
  explicit BridgeBuilder(const Course& course)
      : course_(course),
        line_(course),
        index_(line_),
        step_(course.profile.segmentMetres),
        blend_(std::max(1, roundToInt(easingMetres / step_))),
        goal_(line_.samples().front()) {
    const Segment plain = valuesOf(Row{}, course.road);
    RowRun leaving{
        line_.samples().back(), valuesAfter(course.route.rows().back(), course.road), {}, course.profile, course.road};
    if (leaving.before->curve != 0 || leaving.before->pitch != 0) leaving.rows.push_back(eased(blend_, 0));
    leadOut_ = leaving.rows;
    empty_ = {leaving.walk().back(), plain, {}, course.profile, course.road};

    const Segment entry = valuesBefore(course, 0);
    leadIn_ = eased(blend_, entry.curve);
    leadIn_.pitch = entry.pitch;
    if (entry.width != plain.width) leadIn_.width = entry.width;
    for (const Station& at : line_.samples()) usualGrade_ = std::max(usualGrade_, std::abs(at.grade));
  }

  std::vector<Row> build() const {
    for (const Way& way : ways()) {
      // Halves of a corner give the freedom that two corners alone lack. A straight bends only if it must.
      for (const bool bendStraight : {false, true}) {
        RowRun run = runAlong(way);
        if (!settle(run, bendStraight)) continue;
        run.rows.insert(run.rows.begin(), leadOut_.begin(), leadOut_.end());
        return run.rows;
      }
    }
    return {};
  }

 private:
  static constexpr double easingMetres = 12;

  Row eased(int count, double curve) const {
    return {.count = count,
            .curve = curve,
            .easing = Easing::easeInOut,
            .blend = count > blend_ ? std::optional(blend_) : std::nullopt};
  }

  /// The likeliest first.
  std::vector<Way> ways() const {
    // Easing makes each part begin late by half of its blend.
    Station from = empty_.start;
    from.position += from.forward * (blend_ * step_ / 2);
    RowRun arriving = empty_;
    arriving.start = {};
    arriving.rows = {leadIn_};
    const Station arrived = arriving.walk().back();
    Station to{.heading = goal_.heading - arrived.heading};
    to.forward = directionOf(to.heading);
    to.position = goal_.position - rotated(arrived.position, to.heading) + to.forward * (blend_ * step_ / 2);

    std::vector<Way> found{wayBySwerve(from, to, step_)};
    const double least = std::max({30.0, 2 * course_.road.width, 3 * step_});
    for (int size = 0; size < 14; ++size) {
      for (const Vec2 sides : {Vec2(1, 1), Vec2(1, -1), Vec2(-1, 1), Vec2(-1, -1)}) {
        if (const auto way = wayByArcs(from, to, least * std::pow(1.35, size), sides.x, sides.y)) found.push_back(*way);
      }
    }
    const double room = std::min(limits::lapLength, limits::segments * step_) - line_.length();
    std::erase_if(found, [&](const Way& way) { return !(way.length() < room); });
    for (Way& way : found) way.cost = costOf(way, from);
    std::ranges::stable_sort(found, {}, &Way::cost);
    return found;
  }

  /// In metres of road that would be as bad.
  double costOf(const Way& way, const Station& from) const {
    constexpr double tightnessCost = 3000;
    constexpr double contactCost = 20;
    constexpr double steepnessCost = 20;
    constexpr int looks = 100;
    const double length = way.length() + blend_ * step_;
    const Spline height({{0, from.z, from.grade}, {length, goal_.z, goal_.grade}});
    const double clearance = index_.widest() + 2 * line_.widestShoulder();
    double cost = length;
    double steepest = usualGrade_;
    Piece piece{from.position, from.heading};
    double done = 0;
    for (const WayPart& part : way.parts) {
      if (part.length < samePlace) continue;
      piece = {piece.positionAt(piece.length), piece.headingAt(piece.length), part.length, part.turn / part.length};
      cost += tightnessCost * std::abs(part.turn * piece.curvature);
      for (int look = 0; look < looks; ++look) {
        const double along = part.length * (look + 0.5) / looks;
        steepest = std::max(steepest, std::abs(height.at(done + along).slope));
        if (index_.nearest(piece.positionAt(along), clearance).distance < clearance)
          cost += contactCost * part.length / looks;
      }
      done += part.length;
    }
    return cost + steepnessCost * length * (steepest - usualGrade_);
  }

  /// Each long part is two rows, so that the bridge can be steered and can rise and fall.
  RowRun runAlong(const Way& way) const {
    RowRun run = empty_;
    double end = 0;
    for (const WayPart& part : way.parts) {
      end += part.length;
      const int count = std::max(roundToInt(end / step_) - segmentCount(run.rows), part.turn != 0 ? 1 : 0);
      if (count == 0) continue;
      const double curve = part.turn / count / course_.profile.bendPerUnit();
      const int head = count >= 2 * blend_ ? count / 2 : count;
      run.rows.push_back(eased(head, curve));
      if (head < count) run.rows.push_back(eased(count - head, curve));
    }
    run.rows.push_back(leadIn_);
    return run;
  }

  bool settle(RowRun& run, bool bendStraight) const {
    const double curveOfRadiusOne = step_ / course_.profile.bendPerUnit();
    std::vector<double> freedom = run.sizesOf(&Row::curve);
    const double sharpest = *std::ranges::max_element(freedom.begin(), freedom.end() - 1);
    if (bendStraight) freedom.assign(freedom.size(), 1);
    freedom.back() = 0;
    if (!run.steerTo(goal_, freedom)) return false;
    const double allowed = std::min(2 * sharpest, curveOfRadiusOne / course_.road.width);
    if (std::any_of(run.rows.begin(), run.rows.end() - 1,
                    [&](const Row& row) { return std::abs(row.curve) > allowed; }))
      return false;
    std::fill(freedom.begin(), freedom.end() - 1, 1);
    return run.levelTo(goal_, freedom);
  }

  const Course& course_;
  CentreLine line_;
  RoadIndex index_;
  double step_;
  int blend_;
  Station goal_;
  /// Straightens and levels the road where the table ends in a bend.
  std::vector<Row> leadOut_;
  /// Begins after `leadOut_`.
  RowRun empty_;
  Row leadIn_;
  /// A bridge may be as steep as this at no cost.
  double usualGrade_ = 0.15;
};

}  // namespace

std::vector<Row> bridgeRows(const Course& course) { return BridgeBuilder(course).build(); }

}  // namespace chicane
