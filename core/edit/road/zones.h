#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/base/result.h"
#include "core/geometry/centre_line.h"

namespace chicane {

/// Road that the designer has pointed at, or dragged over.
struct RoadTarget {
  Span span;
  /// The very spot, for what is too small to cover the span.
  double s = 0;
  double offset = 0;
  Id route = 0;
};

enum class ZoneGroup : std::uint8_t { road, left, right };

/// A zone that takes one click.
struct ZonePreset {
  std::string_view key;
  ZoneGroup group;
  Text label;
  Text help;
  /// Gives the zone its keys, for this road.
  void (*shape)(Zone& zone, const CrossSection& road, double offset);
  /// It lies at the target's spot, and is this long. 0: it covers the target's span.
  double length = 0;
};

std::span<const ZonePreset> zonePresets();
Id addZone(Course& course, const ZonePreset& preset, const RoadTarget& target);
Id addZone(Course& course, Zone zone, const Span& span, Id route = 0);

/// The row, the corner or the straight that `s` lies on.
Span partOfRoadAt(const CentreLine& line, double s);
bool covers(const Ruler& ruler, const Span& span, double s);
/// Cut at the start line, so that each part lies within the lap.
std::vector<Span> withinLap(const Ruler& ruler, const Span& span);
/// The span moved by as much of `by` as the road has room for.
Span shifted(const Ruler& ruler, const Span& span, double by);

/// Gives a zone or a rule another stretch, or a branch other ends. An end that stays where it is keeps its place.
void setSpan(Course& course, Id item, const Span& span);
/// Nothing for an item that covers no stretch of the ruler's route.
std::optional<Span> spanOfItem(const Course& course, const Ruler& ruler, Id item);

/// Moves zones and areas to the ends of their lists, where they win over the others.
void putOnTop(Course& course, const IdSet& ids);
Result<> removeAreaCorner(Course& course, Id area, int corner);

/// A word or two for each thing that the zone changes.
std::vector<Message> changesOf(const Zone& zone, const Surfaces& surfaces);

}  // namespace chicane
