#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/course/course.h"

namespace chicane {

/// The road that belongs to a row, or to a point: from the middle of its corner to the middle of the next.
struct Anchor {
  Id id = 0;
  /// In the route's rows or points.
  int index = 0;
  double begin = 0;
  double end = 0;
};

/// A stretch in metres from the start line. `to` lies past the lap's length if it crosses that line.
struct Span {
  double from = 0;
  double to = 0;

  double length() const { return to - from; }
};

/// A place beside one route, in metres.
struct RoadPlace {
  double s = 0;
  /// Right of the centre line.
  double offset = 0;
  /// The branch's id, or 0 on the main road.
  Id route = 0;
};

/// Turns places and stretches into metres along a route, and back. It is quick to make, for a route of any length.
class Ruler {
 public:
  Ruler() = default;
  Ruler(const Route& route, const Profile& profile);
  explicit Ruler(const Course& course) : Ruler(course.route, course.profile) {}
  /// The anchors are in driving order.
  Ruler(const Route& route, std::vector<Anchor> anchors);

  bool hasRoad() const;
  bool isTable() const { return isTable_; }
  bool closed() const { return closed_; }
  double length() const { return anchors_.empty() ? 0 : anchors_.back().end; }
  /// Brings `s` onto the road: round the lap if it is closed, else to the nearer end.
  double onRoad(double s) const;

  std::span<const Anchor> anchors() const { return anchors_; }
  /// Null for an id that is not a row or point of this route.
  const Anchor* anchorOf(Id id) const;
  const Anchor& anchorAt(double s) const;

  std::optional<double> distanceOf(const Place& place) const;
  /// Where two rows or points meet, the first gives the later one's beginning and the second the earlier one's end.
  Place placeAt(double s) const;
  Place placeEndingAt(double s) const;

  /// False for one that is tied to another route.
  bool holds(const Place& place) const { return !place.isTied() || anchorOf(place.id) != nullptr; }
  bool holds(const Stretch& stretch) const { return holds(stretch.from) && holds(stretch.to); }

  Span spanOf(const Stretch& stretch) const;
  /// A span of a whole lap or more gives the stretch without ends.
  Stretch stretchOf(const Span& span) const;

 private:
  bool isTable_ = false;
  bool closed_ = true;
  std::vector<Anchor> anchors_;
  std::vector<std::pair<Id, int>> indicesById_;
};

}  // namespace chicane
