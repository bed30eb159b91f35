#include "core/edit/table/corner_rows.h"

#include "core/course/limits.h"

namespace chicane {
namespace {

/// A corner or a straight as one row. Its places are in segments from the start line.
struct Plateau {
  int first = 0;
  Row row;
  double turn = 0;

  /// Where a sudden change of curve would turn the road as the row's easing does.
  double edge(double easeAt) const {
    double edge = first;
    for (int i = 0; row.easing != Easing::none && i < row.blendCount(); ++i) edge += 1 - blendWeight(row, i, easeAt);
    return edge;
  }
};

/// A change of curve that is centred on `edge` and takes `ramp` segments. An easing over one segment gives that
/// segment a quarter, a half or three quarters of the change, which places a sudden one between two boundaries. That
/// needs a profile that reads easings in the middle of a segment.
Plateau plateauFrom(double edge, double ramp, double easeAt) {
  const bool readsMiddle = easeAt == 0.5;
  if (ramp >= 1.5) {
    const double middle = edge + (easeAt - 0.5);
    const int first = roundToInt(middle - ramp / 2);
    const int blend = std::max(readsMiddle ? 1 : 2, roundToInt(2 * (middle - first)));
    return {first, {.count = blend, .easing = Easing::linear, .blend = blend}};
  }
  if (!readsMiddle) return {roundToInt(edge)};
  constexpr std::array byQuarter{Easing::none, Easing::easeOut, Easing::linear, Easing::easeIn};
  const int quarters = roundToInt(4 * edge);
  const int late = wrapped(quarters, 4);
  return {(quarters - late) / 4, {.easing = byQuarter[late], .blend = late > 0 ? std::optional(1) : std::nullopt}};
}

/// Rounds each corner's ends the way that makes up for the rounding before it. For that, a corner is a plain arc
/// between the middles of its transitions.
class PlateauLayer {
 public:
  PlateauLayer(const CentreLine& line, const Profile& profile)
      : line_(line),
        total_(static_cast<int>(line.segments().size())),
        step_(profile.segmentMetres),
        easeAt_(profile.easeAt) {}

  std::vector<Plateau> lay() {
    for (const Anchor& anchor : line_.anchors()) layCorner(line_.corners()[anchor.index], anchor.begin);
    if (line_.closed()) layCorner(line_.corners()[line_.anchors().front().index], line_.length());
    return std::move(plateaus_);
  }

 private:
  /// The ways to begin a row near `edge`, which is at least `earliest` segments from the start line.
  std::vector<Plateau> choicesAt(double edge, double ramp, int earliest) const {
    if (edge >= total_) return {{total_}};
    std::vector<Plateau> choices;
    for (const int quarters : {0, -1, 1, -2, 2, -3, 3, -4, 4}) {
      Plateau choice = plateauFrom(edge + quarters / 4.0, ramp, easeAt_);
      if (choice.first < earliest)
        choice = plateauFrom(std::max<double>(edge, earliest + ramp / 2 + std::max(0.0, 0.5 - easeAt_)), ramp, easeAt_);
      choices.push_back(choice.first < total_ ? choice : Plateau{total_});
    }
    return choices;
  }

  void layCorner(const Corner& corner, double middle) {
    constexpr double leastTurn = 1e-4;
    if (std::abs(corner.turn) < leastTurn) {
      // It gets no row, but its turn would tell over a long road.
      owedTurn_ += middle < line_.length() ? corner.turn : 0;
      return;
    }
    const double trueStep = line_.segmentLength();
    const double half = std::max(samePlace, corner.length() - corner.transition) / 2;
    const double from = std::max(0.0, middle - half);
    const double length = std::min(line_.length(), middle + half) - from;
    const double turn = corner.turn * length / (2 * half);
    const Piece arc{{0, 0}, corner.headingIn + (middle < half ? corner.turn - turn : 0), length, turn / length};
    const double ramp = corner.transition / trueStep;
    const double in = from / trueStep;
    const double out = middle + half >= line_.length() ? total_ : (from + length) / trueStep;
    const double leastRadius = 0.505 * line_.at(middle).width;
    error_ += directionOf(arc.heading) * ((in - reached_) * (step_ - trueStep));

    // A longer transition puts the arc farther inside its legs.
    const auto insetOf = [&](const Plateau& end, double heading) {
      return rightOf(directionOf(heading)) *
             (arc.curvature / 24 * (square(end.row.count * step_) - square(std::max(step_, corner.transition))));
    };

    const int easedOut = plateaus_.back().row.count;
    // Where there is no room for the straight before it, the corner takes that straight's place.
    std::vector<Plateau> entries = choicesAt(in, ramp, easedOut > 1 ? plateaus_.back().first + easedOut : 0);
    for (Plateau& entry : entries) {
      if (entry.first <= plateaus_.back().first || entry.first == total_ || from == 0) entry = plateaus_.back();
    }
    struct Choice {
      double cost = infinity;
      Plateau entry;
      Plateau exit;
      Vec2 error{0};
    } best;
    for (const Plateau& entry : entries) {
      for (const Plateau& exit : choicesAt(out, ramp, entry.first + entry.row.count)) {
        const double late = (entry.edge(easeAt_) - in) * step_;
        const double over = (exit.edge(easeAt_) - out) * step_;
        const double growth = (exit.edge(easeAt_) - entry.edge(easeAt_)) * step_ / length - 1;
        const Vec2 entered =
            error_ + directionOf(arc.heading) * late + (from > 0 ? insetOf(entry, arc.heading) : Vec2(0));
        const Vec2 left = entered + arc.positionAt(length) * growth - directionOf(arc.heading + turn) * over -
                          (exit.first < total_ ? insetOf(exit, arc.heading + turn) : Vec2(0));
        const double aside = cross(directionOf(arc.heading + turn / 2), entered + arc.positionAt(length / 2) * growth);
        // Rounding must not make a corner too tight for its road.
        const double cost = glm::dot(left, left) + square(aside) + 0.02 * (square(late) + square(over)) +
                            (corner.radius >= leastRadius && corner.radius * (1 + growth) < leastRadius ? 100 : 0);
        if (cost < best.cost) best = {cost, entry, exit, left};
      }
    }
    if (best.entry.first > plateaus_.back().first) plateaus_.push_back(best.entry);
    plateaus_.back().turn += turn + std::exchange(owedTurn_, 0);
    if (best.exit.first < total_) plateaus_.push_back(best.exit);
    error_ = best.error;
    reached_ = out;
  }

  const CentreLine& line_;
  int total_;
  double step_;
  double easeAt_;
  std::vector<Plateau> plateaus_{{}};
  /// From the true road to the table's, `reached_` segments from the start line.
  Vec2 error_{0};
  double reached_ = 0;
  double owedTurn_ = 0;
};

}  // namespace

std::vector<Row> rowsOfCorners(const CentreLine& line, const Profile& profile) {
  std::vector<Plateau> plateaus = PlateauLayer(line, profile).lay();
  plateaus.push_back({static_cast<int>(line.segments().size())});
  for (std::size_t i = 0; i + 1 < plateaus.size(); ++i) {
    Row& row = plateaus[i].row;
    row.count = plateaus[i + 1].first - plateaus[i].first;
    if (row.blend >= row.count) row.blend.reset();
    // Such an easing would never leave the previous row's curve.
    if (row.count == 1 && profile.easeAt == 0) row.easing = Easing::none;
  }
  std::vector<Row> rows;
  for (std::size_t i = 0; i + 1 < plateaus.size(); ++i) {
    const double curve = plateaus[i].turn / (plateaus[i + 1].edge(profile.easeAt) - plateaus[i].edge(profile.easeAt)) /
                         profile.bendPerUnit();
    rows.push_back(plateaus[i].row);
    rows.back().curve = rounded(std::clamp(curve, -limits::bend, limits::bend), 8);
  }
  return rows;
}

}  // namespace chicane
