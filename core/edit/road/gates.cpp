#include "core/edit/road/gates.h"

#include "core/course/item_kinds.h"
#include "core/course/limits.h"
#include "core/edit/items.h"
#include "core/edit/road/road_edit.h"
#include "core/edit/table/row_run.h"
#include "core/edit/table/rows.h"
#include "core/edit/whole/whole_course.h"
#include "core/geometry/gates.h"
#include "core/geometry/route_lines.h"

namespace chicane {
namespace {

/// A place where a gate could stand.
struct GateSite {
  double s = 0;
  /// The row or point that is there already, or 0.
  Id id = 0;
  /// Metres from where the gate is wanted, and more for a new row or point.
  double cost = 0;
};

Tag& tagOf(Course& course, Id id) {
  return course.route.isTable() ? editById<Row>(course, id)->tag : editById<Point>(course, id)->tag;
}

/// Finds sites on a course that it does not outlive, and that does not change meanwhile.
class GateSurvey {
 public:
  explicit GateSurvey(const Course& course)
      : course_(course), line_(course), index_(line_), gates_(gatesOf(course, line_)), routes_(course) {}

  const CentreLine& line() const { return line_; }

  /// The course with a row or point on untouched road within `reach` of `wanted`, and that row's or point's id.
  /// A new one has to be nearer than an old one by `newCost` metres.
  std::optional<std::pair<Course, Id>> claim(double wanted, double reach, double newCost) const {
    constexpr int mostNewPoints = 6;
    int newPoints = 0;
    for (const GateSite& site : sitesNear(wanted, reach, newCost)) {
      if ((site.id == 0 && newPoints == mostNewPoints) || !isClear(site.s)) continue;
      Course edited = course_;
      if (site.id != 0) return std::pair(std::move(edited), site.id);
      if (course_.route.isTable()) {
        const int index = splitAtSegment(edited, roundToInt(site.s / line_.segmentLength()));
        const Id id = edited.route.rows()[index].id;
        return std::pair(std::move(edited), id);
      }
      ++newPoints;
      if (const std::optional<Id> id = addPointAt(edited, site.s)) return std::pair(std::move(edited), *id);
    }
    return std::nullopt;
  }

 private:
  /// The best first.
  std::vector<GateSite> sitesNear(double wanted, double reach, double newCost) const {
    constexpr int newSitesEachWay = 150;
    const auto away = [&](double s) { return std::abs(line_.distanceAlong(wanted, s)); };
    std::vector<GateSite> sites;
    for (const Anchor& anchor : line_.anchors()) {
      if (away(anchor.begin) <= reach) sites.push_back({anchor.begin, anchor.id, away(anchor.begin)});
    }
    const double step = line_.segmentLength();
    for (int i = -newSitesEachWay; i <= newSitesEachWay; ++i) {
      const double s = line_.onRoad(step * std::round((wanted + reach * i / newSitesEachWay) / step));
      if (away(s) > reach || s > line_.length() - step / 2) continue;
      if (course_.route.isTable()) {
        // A cut within an easing, a leave or a rise needs many rows.
        const Anchor& anchor = line_.anchorAt(s + step / 2);
        const bool settled = cutsCleanly(course_.route.rows()[anchor.index], roundToInt((s - anchor.begin) / step));
        sites.push_back({s, 0, away(s) + newCost + (settled ? 0 : reach)});
      } else if (isOnStraight(s)) {
        sites.push_back({s, 0, away(s) + newCost});
      }
    }
    std::ranges::stable_sort(sites, {}, &GateSite::cost);
    return sites;
  }

  bool isOnStraight(double s) const {
    constexpr double margin = 2;
    const Anchor& anchor = line_.anchorAt(s);
    const auto corners = line_.corners();
    return s > anchor.begin + corners[anchor.index].length() / 2 + margin &&
           s < anchor.end - corners[(anchor.index + 1) % corners.size()].length() / 2 - margin;
  }

  bool isClear(double s) const {
    constexpr double margin = 0.5;
    Gate gate = gateAt(course_, line_, s);
    gate.depth += 2 * margin;
    // A game that never lays the road out in plan does not mind what a gate touches there.
    const bool inPlan = course_.games.usePlan();
    const auto clashes = [&](const Gate& other) {
      return line_.separation(s, other.s) < 2 * gate.depth || (inPlan && gatesTouch(gate, other));
    };
    if (std::ranges::any_of(gates_, clashes)) return false;
    const auto meets = [&](const Branch& branch) {
      return routes_.index(branch.id).nearest(gate.centre.position, gate.halfWidth + margin).distance < infinity;
    };
    if (inPlan && std::ranges::any_of(course_.branches, meets)) return false;
    // The margin must not hide road that the gate itself would touch.
    return !inPlan ||
           (!touchesOtherRoad(gate, line_, index_) && !touchesOtherRoad(gateAt(course_, line_, s), line_, index_));
  }

  /// Nothing if one more point would change the heights or widths that pass through the others, or lose anything.
  std::optional<Id> addPointAt(Course& course, double s) const {
    constexpr double unnoticed = 0.1;
    const Station there = line_.at(s);
    Point point{.z = rounded(there.z, 3)};
    point.moveTo(there.position);
    if (std::abs(there.width - course.road.width) > 0.005) point.width = rounded(there.width, 2);
    point.id = IdSource(course).next();
    std::vector<Point> points = course.route.points().items();
    points.insert(points.begin() + line_.anchorAt(s).index + 1, point);
    const Notes losses = recutRoad(course, course.route.withPoints(std::move(points)));
    if (!losses.empty()) return std::nullopt;
    const CentreLine after(course);
    for (const Station& old : line_.samples()) {
      const Station now = after.at(old.s);
      if (glm::distance(old.position, now.position) + std::abs(old.z - now.z) > unnoticed ||
          std::abs(old.width - now.width) > 2 * unnoticed)
        return std::nullopt;
    }
    return point.id;
  }

  const Course& course_;
  CentreLine line_;
  RoadIndex index_;
  std::vector<Gate> gates_;
  mutable RouteLines routes_;
};

bool addCheckpointNear(Course& course, double wanted, double reach, double newCost) {
  if (std::ranges::count(course.route.rows(), Tag::checkpoint, &Row::tag) +
          std::ranges::count(course.route.points(), Tag::checkpoint, &Point::tag) >=
      limits::checkpoints)
    return false;
  auto claimed = GateSurvey(course).claim(wanted, reach, newCost);
  if (!claimed) return false;
  course = std::move(claimed->first);
  tagOf(course, claimed->second) = Tag::checkpoint;
  return true;
}

}  // namespace

void placeCheckpoints(Course& course, int count) {
  constexpr double usualSpacing = 800;
  const CentreLine line(course);
  if (line.empty()) return;
  for (Row& row : course.route.editRows()) row.tag = Tag::none;
  for (Point& point : course.route.editPoints()) point.tag = point.tag == Tag::start ? Tag::start : Tag::none;
  count =
      count > 0 ? std::min(count, limits::checkpoints) : std::clamp(roundToInt(line.length() / usualSpacing), 3, 12);
  const double spacing = line.length() / (count + 1);
  std::vector<double> crowded;
  for (int i = 1; i <= count; ++i) {
    if (!addCheckpointNear(course, i * spacing, spacing / 2, spacing / 3)) crowded.push_back(i * spacing);
  }
  for (const double s : crowded) {
    if (!addCheckpointNear(course, s, line.length(), 0)) break;
  }
}

bool addCheckpointBetween(Course& course, double from, double to) {
  return !CentreLine(course).empty() && addCheckpointNear(course, (from + to) / 2, (to - from) / 2, (to - from) / 8);
}

void startOnLongestStraight(Course& course) {
  const CentreLine line(course);
  if (!course.route.isPoints() || line.empty() || !line.closed()) return;
  const auto corners = line.corners();
  std::vector<std::pair<double, double>> lengthsAndMiddles;
  for (const Anchor& anchor : line.anchors()) {
    const double begin = anchor.begin + corners[anchor.index].length() / 2;
    const double end = anchor.end - corners[(anchor.index + 1) % corners.size()].length() / 2;
    lengthsAndMiddles.emplace_back(end - begin, (begin + end) / 2);
  }
  const auto [length, middle] = std::ranges::max(lengthsAndMiddles);
  auto claimed = GateSurvey(course).claim(middle, length / 2, 0);
  if (!claimed) return;
  course = std::move(claimed->first);
  tagOf(course, claimed->second) = Tag::start;
  keepOneStart(course, claimed->second);
}

bool moveGateToClearRoad(Course& course, Id id) {
  constexpr double newSiteCost = 30;
  const CentreLine line(course);
  const Anchor* const anchor = line.anchorOf(id);
  if (anchor == nullptr || line.empty()) return false;
  const bool isCheckpoint = tagOf(course, id) == Tag::checkpoint;
  if (!isCheckpoint && (anchor != line.anchors().data() || !line.loops())) return false;

  // The gate stands in the way only of places that are no better than its own. Near road is searched more finely.
  const GateSurvey survey(course);
  auto claimed = survey.claim(anchor->begin, std::min(300.0, line.length() / 2), newSiteCost);
  if (!claimed) claimed = survey.claim(anchor->begin, line.length() / (line.closed() ? 2 : 1), newSiteCost);
  if (!claimed) return false;
  auto& [edited, site] = *claimed;
  tagOf(edited, id) = Tag::none;
  if (isCheckpoint || edited.route.isPoints()) {
    tagOf(edited, site) = isCheckpoint ? Tag::checkpoint : Tag::start;
  } else {
    const Result<Notes> losses = moveStart(edited, CentreLine(edited).anchorOf(site)->begin);
    if (!losses || !losses->empty()) return false;
  }
  course = std::move(edited);
  return true;
}

}  // namespace chicane
