#include "core/edit/road/branches.h"

#include "core/course/route_items.h"
#include "core/edit/anchored_items.h"
#include "core/edit/look/skipped_objects.h"
#include "core/geometry/branch_layout.h"
#include "core/geometry/road_index.h"

namespace chicane {
namespace {

/// The sample of a span that is nearest to a place. Other road may lie nearer.
const Station& nearestWithin(const CentreLine& main, const Span& span, Vec2 place) {
  return *std::ranges::min_element(main.samples(), {}, [&](const Station& station) {
    const bool within = wrapped(station.s - span.from, main.length()) <= span.length();
    return std::pair(!within, glm::distance(station.position, place));
  });
}

class PointPlacer {
 public:
  explicit PointPlacer(const Course& course) : main_(course), index_(main_), ties_(course.route.isTable()) {}

  const CentreLine& main() const { return main_; }

  void put(BranchPoint& point, const Branch& branch, Vec2 place) const {
    const Span bypassed = main_.ruler().spanOf({branch.from, branch.to});
    const Projection beside =
        main_.empty() ? Projection{-1} : index_.follow(place, nearestWithin(main_, bypassed, place).s);
    const bool tied = (ties_ || point.at.isTied()) && beside.s >= 0 && beside.s <= main_.length();
    point.at = tied ? main_.placeAt(beside.s) : Place();
    point.offset = tied ? rounded(beside.offset, 3) : 0;
    point.x = tied ? 0 : rounded(place.x, 3);
    point.y = tied ? 0 : rounded(place.y, 3);
  }

 private:
  CentreLine main_;
  RoadIndex index_;
  bool ties_;
};

/// Whether a road drawn from `from` to `to` on a lap means the traffic's direction.
bool runsWithTraffic(const CentreLine& main, double from, double to, std::span<const Vec2> places) {
  if (!main.loops()) return from < to;
  const double ahead = wrapped(to - from, main.length());
  const Span forward{from, from + ahead};
  const Span backward{to, to + main.length() - ahead};
  const auto misfitOf = [&](const Span& span) {
    double distances = 0;
    for (const Vec2 place : places) distances += glm::distance(nearestWithin(main, span, place).position, place);
    return (distances + 1) * square(span.length());
  };
  return misfitOf(forward) <= misfitOf(backward);
}

std::string unusedBranchName(const Course& course) {
  for (std::size_t number = course.branches.size() + 1;; ++number) {
    std::string name = "Branch " + std::to_string(number);
    if (std::ranges::count(course.branches, name, &Branch::name) == 0) return name;
  }
}

/// Gives a branch other points. The road between two that stay keeps what stands on it.
Notes spliceBranchPoints(Course& course, Id id, std::vector<BranchPoint> points) {
  pinSkippedObjects(course);
  Ruler before = rulerOfRoute(course, id);
  editById<Branch>(course, id)->points = std::move(points);
  assignIds(course);
  Ruler after = rulerOfRoute(course, id);
  const KeptRoad all{{0, before.length()}, distancesByIds(before, after)};
  const std::size_t gone = moveAnchoredItems(course, RoadMap(std::move(before), std::move(after), {all}));
  renumberSkippedObjects(course);
  return noteOnThingsGone(gone);
}

/// To the nearest road that is left. False if there is none.
bool moveToKeptRoad(Place& place, const RoadMap& map) {
  if (!map.after().hasRoad()) return false;
  const std::optional<Place> next = map.firstPlaceAfter(map.before().distanceOf(place).value_or(0));
  place = next.value_or(map.after().placeAt(map.after().length()));
  return true;
}

}  // namespace

Result<Id> addBranch(Course& course, double from, double to, std::vector<Vec2> places) {
  constexpr double shortest = 10;
  const PointPlacer placer(course);
  const CentreLine& main = placer.main();
  if (main.empty() || std::abs(main.distanceAlong(from, to)) < shortest)
    return failure("A branch must join the road at least {:.0f} m from where it leaves."_tr(shortest));
  if (!runsWithTraffic(main, from, to, places)) {
    std::swap(from, to);
    std::ranges::reverse(places);
  }
  Branch branch{.name = unusedBranchName(course), .from = main.placeAt(from), .to = main.placeAt(to)};
  std::vector<BranchPoint> points(places.size());
  for (std::size_t i = 0; i < places.size(); ++i) placer.put(points[i], branch, places[i]);
  branch.points = std::move(points);
  course.branches.edit().push_back(std::move(branch));
  assignIds(course);
  return course.branches.back().id;
}

EditOutcome insertBranchPoint(Course& course, Id branch, int index, Vec2 place) {
  const Branch& old = *findById(course.branches, branch);
  std::vector<BranchPoint> points = old.points;
  PointPlacer(course).put(*points.emplace(points.begin() + index), old, place);
  Notes notes = spliceBranchPoints(course, branch, std::move(points));
  return {IdSet{findById(course.branches, branch)->points[index].id}, std::move(notes)};
}

void moveBranchPoints(Course& course, const IdSet& ids, const Motion& motion) {
  if (selectedBranchPoints(course, ids).empty()) return;
  const PointPlacer placer(course);
  for (Branch& branch : course.branches.edit()) {
    for (BranchPoint& point : branch.points) {
      if (!ids.contains(point.id)) continue;
      point.radius = rounded(point.radius * motion.scale, 3);
      point.transition = rounded(point.transition * motion.scale, 3);
      if (ids.contains(point.at.id)) {
        // The road that it follows moves too.
        point.offset = rounded(point.offset * motion.scale, 3);
      } else {
        placer.put(point, branch, motion.of(positionOf(point, placer.main())));
      }
    }
  }
}

Notes deleteBranchItems(Course& course, const IdSet& ids) {
  Notes notes;
  if (anySelected(course.branches, ids)) {
    notes =
        noteOnThingsGone(dropItemsOnRoutes(course, [&](Id route) { return route != mainRoad && ids.contains(route); }));
    std::erase_if(course.branches.edit(), [&](const Branch& branch) { return ids.contains(branch.id); });
  }
  for (const Branch& branch : SharedList<Branch>(course.branches)) {
    std::vector<BranchPoint> kept = branch.points;
    if (std::erase_if(kept, [&](const BranchPoint& point) { return ids.contains(point.id); }) > 0)
      append(notes, spliceBranchPoints(course, branch.id, std::move(kept)));
  }
  return notes;
}

void tieBranchPoints(Course& course) {
  if (course.branches.empty()) return;
  const PointPlacer placer(course);
  for (Branch& branch : course.branches.edit()) {
    for (BranchPoint& point : branch.points) {
      if (!point.at.isTied()) placer.put(point, branch, {point.x, point.y});
    }
  }
}

Notes moveBranchEnds(Course& course, const RoadMap& map) {
  Notes notes;
  IdSet lost;
  std::vector<Branch> branches = course.branches.items();
  for (Branch& branch : branches) {
    const Message name = labelOfBranch(course, branch);
    if (!map.placeFor(branch.from) && !map.placeFor(branch.to)) {
      lost.insert(branch.id);
      notes.push_back("The road at both ends of {} is gone, and so is that branch."_tr(name));
      continue;
    }
    std::vector<Place*> places{&branch.from, &branch.to};
    for (BranchPoint& point : branch.points) places.push_back(&point.at);
    bool moved = false;
    for (Place* const place : places) moved = (!follow(*place, map) && moveToKeptRoad(*place, map)) || moved;
    if (moved) notes.push_back("Some of {} was tied to road that is gone, and has moved to the next road."_tr(name));
  }
  if (branches != course.branches.items()) course.branches = std::move(branches);
  if (lost.empty()) return notes;
  append(notes, deleteBranchItems(course, lost));
  return notes;
}

std::vector<Ruler> rulersOfBranches(const Course& course) {
  std::vector<Ruler> rulers;
  if (course.branches.empty()) return rulers;
  const CentreLine main(course);
  for (const Branch& branch : course.branches) rulers.emplace_back(courseOfBranch(course, main, branch));
  return rulers;
}

Notes reverseBranches(Course& course, std::span<const Ruler> before) {
  if (course.branches.empty()) return {};
  for (Branch& branch : course.branches.edit()) {
    std::swap(branch.from, branch.to);
    std::ranges::reverse(branch.points);
  }
  std::size_t gone = 0;
  for (const Ruler& after : rulersOfBranches(course)) {
    const Ruler& old = *std::ranges::find_if(
        before, [&](const Ruler& each) { return each.anchorOf(after.anchors().front().id) != nullptr; });
    const DistanceMap fromEnd = [from = old.length(), to = after.length()](double s) { return (1 - s / from) * to; };
    gone += moveAnchoredItems(course, RoadMap(old, after, {{{0, old.length()}, fromEnd}}, Direction::reversed));
  }
  return noteOnThingsGone(gone);
}

}  // namespace chicane
