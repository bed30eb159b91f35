#pragma once

#include "core/track/mesh/road_style.h"

namespace chicane {

struct SliceEnd {
  Station station;
  CrossSection section;

  double offsetOf(Lateral line) const { return line.offsetFor(section.width); }
  Vec2 at(Lateral line) const { return station.beside(offsetOf(line)); }
};

/// A short piece of road in which no zone or taper begins or ends, so that both ends have the same bands.
struct EvenSlice {
  SliceEnd from;
  SliceEnd to;

  double middle() const { return (from.station.s + to.station.s) / 2; }
  /// In order round the edge, for one band as it lies at each end.
  std::array<Vec2, 4> outlineOf(const Band& near, const Band& far) const {
    return {from.at(near.left), from.at(near.right), to.at(far.right), to.at(far.left)};
  }
};

/// Distances along the road that differ by less are the same place.
inline constexpr double shortestSlice = 2e-3;

/// Cuts the road between two stations wherever a zone or a taper begins or ends.
template <class Visit>
void forEachSlice(const CentreLine& line, const Station& from, const Station& to, const Visit& visit) {
  const auto sliceBetween = [&](const Station& near, const Station& far) {
    const double within = (near.s + far.s) / 2;
    return EvenSlice{{near, line.crossSection(near, within)}, {far, line.crossSection(far, within)}};
  };
  const std::span<const double> changes = line.sectionChanges();
  Station near = from;
  for (auto cut = std::ranges::upper_bound(changes, from.s + shortestSlice);
       cut != changes.end() && *cut < to.s - shortestSlice; ++cut) {
    const Station far = line.at(*cut);
    visit(sliceBetween(near, far));
    near = far;
  }
  visit(sliceBetween(near, to));
}

/// The cross-section just before `s` if `direction` is -1, and just after it if that is 1.
inline CrossSection sectionBeside(const CentreLine& line, double s, double direction) {
  return line.crossSection(line.at(line.onRoad(s + direction * 2 * shortestSlice)));
}

/// From the centre line to where a side's wall or land begins: past the shoulder, and past a kerb that is wider.
inline double paintedEdge(const CrossSection& section, Hand hand, const Theme& theme) {
  return section.roadEdge() + section.side(hand).paintedWidth(theme);
}

}  // namespace chicane
