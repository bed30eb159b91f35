#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/base/result.h"
#include "core/course/course.h"
#include "core/geometry/corners.h"
#include "core/geometry/cross_section.h"
#include "core/geometry/piece.h"
#include "core/geometry/ruler.h"
#include "core/geometry/spline.h"
#include "core/geometry/table.h"
#include "core/geometry/zone_map.h"

namespace chicane {

/// The road at one distance from the start line.
struct Station {
  double s = 0;
  Vec2 position{0};
  Vec2 forward{0, 1};
  /// Not wrapped: it grows by a full turn over a clockwise lap.
  double heading = 0;
  double curvature = 0;
  double z = 0;
  double grade = 0;
  double width = 0;
  /// As the rows or points say, whatever the zones make of it.
  double storedWidth = 0;

  /// The place `offset` metres right of the centre line.
  Vec2 beside(double offset) const { return position + rightOf(forward) * offset; }
  double offsetOf(Vec2 place) const { return glm::dot(place - position, rightOf(forward)); }
};

/// From a closed course's end to its start. All 0 when the lap meets itself.
struct Gap {
  double plan = 0;
  double heading = 0;
  double height = 0;
  double grade = 0;

  bool meetsInPlan() const { return plan < 0.1 && std::abs(heading) < radians(0.5); }
  bool meetsInHeight() const { return std::abs(height) < 0.1 && std::abs(grade) < 0.005; }
};

enum class RoadValues : std::uint8_t {
  /// As the rows or points say: for edits, which must keep them.
  stored,
  /// With the zones' widths, and level if the profile is flat: for all that shows or exports the road.
  asInGame,
};

class CentreLine;

/// The part of one route that a way through the routes follows.
struct Leg {
  const CentreLine* line = nullptr;
  Id route = 0;
  /// Along the route.
  Span span;
  /// Along the way.
  double begin = 0;
  /// Whole turns that keep the way's heading from jumping.
  double turn = 0;

  double end() const { return begin + span.length(); }
  double onRoute(double s) const { return std::clamp(s - begin + span.from, span.from, span.to); }
  double onWay(double s) const { return s - span.from + begin; }
};

/// The one road that either layout describes, and from which all else is derived.
class CentreLine {
 public:
  /// The course must pass `validate`.
  explicit CentreLine(const Course& course, RoadValues values = RoadValues::stored);
  /// A way through the routes, read as one road. It has no anchors, and the legs' lines must outlive it.
  CentreLine(std::vector<Leg> legs, const CentreLine& main, const Profile& profile);

  /// Empty unless it is such a way.
  std::span<const Leg> legs() const { return legs_; }
  const Leg& legAt(double s) const;

  void open(const Mouth& mouth) { zones_.open(mouth, ruler_); }

  /// With too few rows or points there is no road, and only `anchors` and `corners` have anything to say.
  bool empty() const { return samples_.empty(); }
  bool closed() const { return closed_; }
  /// Closed, and with no gap in plan.
  bool loops() const { return closed_ && gap_.meetsInPlan(); }
  double length() const { return length_; }
  const Gap& gap() const { return gap_; }

  /// Exact. Past either end the road runs straight on.
  Station at(double s) const;
  /// Brings `s` onto the road: round the lap if it is closed, else to the nearer end.
  double onRoad(double s) const;
  /// The shortest signed distance along the road, across the start line too if the course is closed.
  double distanceAlong(double from, double to) const;

  /// How far apart two places are by road, the shorter way round. A table's gap counts at its length.
  double separation(double a, double b) const;

  std::span<const Segment> segments() const { return segments_; }
  double segmentLength() const { return length_ / static_cast<double>(segments_.size()); }

  /// Evenly spaced, about 2 m apart at most, with both ends. Every segment boundary is one.
  std::span<const Station> samples() const { return samples_; }
  double sampleSpacing() const { return length_ / static_cast<double>(samples_.size() - 1); }
  int samplesPerSegment() const { return static_cast<int>((samples_.size() - 1) / segments_.size()); }

  /// The one account of the road's widths, shoulders, kerbs and walls.
  CrossSection crossSection(const Station& station) const { return crossSection(station, station.s); }
  /// For either end of a piece of road that no zone begins or ends in. `within` lies inside that piece.
  CrossSection crossSection(const Station& station, double within) const {
    return legs_.empty() ? zones_.at(station.s, station.storedWidth, within) : crossSectionOfLeg(station, within);
  }
  /// See `ZoneMap::changes`.
  std::span<const double> sectionChanges() const { return legs_.empty() ? zones_.changes() : legChanges_; }

  double widestShoulder() const { return widestShoulder_; }

  const Ruler& ruler() const { return ruler_; }
  // The ruler's most used answers.
  std::span<const Anchor> anchors() const { return ruler_.anchors(); }
  const Anchor* anchorOf(Id id) const { return ruler_.anchorOf(id); }
  const Anchor& anchorAt(double s) const { return ruler_.anchorAt(s); }
  std::optional<double> distanceOf(const Place& place) const { return ruler_.distanceOf(place); }
  Place placeAt(double s) const { return ruler_.placeAt(s); }

  /// One for each point, in the course's order; none for a table.
  std::span<const Corner> corners() const { return corners_; }

 private:
  void layTable(const Course& course);
  void layPoints(const Course& course);
  void layBranchProfile(const Course& course, std::vector<Spline::Knot> widths);

  void sample(int segmentTotal);
  void measureSegments(const Profile& profile, int segmentTotal);
  Station stationOn(int piece, double s, const Spline::Knot& height, double storedWidth) const;
  Station stationOnLeg(double s) const;
  CrossSection crossSectionOfLeg(const Station& station, double within) const;

  bool closed_;
  double length_ = 0;
  Gap gap_;
  std::vector<Piece> pieces_;
  std::vector<double> pieceStarts_;
  Spline height_;
  Spline width_;
  std::vector<Segment> segments_;
  std::vector<Station> samples_;
  Ruler ruler_;
  ZoneMap zones_;
  bool showsZoneWidths_ = false;
  double widestShoulder_ = 0;
  std::vector<Corner> corners_;
  std::vector<Leg> legs_;
  std::vector<double> legChanges_;
};

}  // namespace chicane
