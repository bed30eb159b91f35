#include "core/edit/road/road_properties.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/base/strings.h"

namespace chicane {
namespace {

/// Where an old row or point lies on the new road.
struct Section {
  Span span;
  const Properties* properties = nullptr;
};

/// In the new road's order, and cut at its start line.
std::vector<Section> sectionsOf(const Route& before, const RoadMap& map) {
  const Ruler& after = map.after();
  std::vector<Section> sections;
  for (const Anchor& old : map.before().anchors()) {
    for (const Span& span : map.spansFor({old.begin, old.end})) {
      const double from = after.onRoad(span.from + 1e-9);
      const double to = from + span.length();
      sections.push_back({{from, std::min(to, after.length())}, &before.propertiesAt(old.index)});
      if (after.closed() && to > after.length() + 1e-6)
        sections.push_back({{0, to - after.length()}, &before.propertiesAt(old.index)});
    }
  }
  std::ranges::sort(sections, {}, [](const Section& section) { return section.span.from; });
  return sections;
}

Properties propertiesAt(std::span<const Section> sections, double s) {
  const auto next = std::ranges::upper_bound(sections, s, {}, [](const Section& section) { return section.span.from; });
  if (next == sections.begin() || (next - 1)->span.to < s - 1e-6) return {};
  return *(next - 1)->properties;
}

/// Adds the names of those that only one of the two has, or that differ in value.
void addDifferences(std::set<std::string>& names, const Properties& a, const Properties& b) {
  for (const Property& property : a) {
    if (std::ranges::count(b, property) == 0) names.insert(excerpt(property.name));
  }
  for (const Property& property : b) {
    if (std::ranges::count(a, property) == 0) names.insert(excerpt(property.name));
  }
}

/// The rows or points of the new road that share some of a span, and how much.
std::vector<std::pair<int, double>> overlapsOf(const Ruler& ruler, const Span& span) {
  std::vector<std::pair<int, double>> overlaps;
  const Anchor* const end = ruler.anchors().data() + ruler.anchors().size();
  for (const Anchor* anchor = &ruler.anchorAt(span.from); anchor != end && anchor->begin < span.to; ++anchor)
    overlaps.emplace_back(anchor->index, std::min(anchor->end, span.to) - std::max(anchor->begin, span.from));
  return overlaps;
}

bool hasProperties(const Route& route) {
  for (int i = 0; i < route.size(); ++i) {
    if (!route.propertiesAt(i).empty()) return true;
  }
  return false;
}

/// The last point of an open road has no stretch, and its properties are the finish's.
void carryFinishProperties(const Route& before, Route& route, const RoadMap& map, std::set<std::string>& moved) {
  const Anchor& old = map.before().anchors().back();
  const Anchor& last = map.after().anchors().back();
  const bool stays = map.direction() == Direction::same && map.after().anchorOf(old.id) != nullptr;
  if (old.end > old.begin || stays || !map.placeFor({old.id})) return;
  const Properties& finish = before.propertiesAt(old.index);
  Properties properties = last.end > last.begin ? route.propertiesAt(last.index) : Properties();
  if (last.end > last.begin) addDifferences(moved, finish, {});
  adoptProperties(properties, finish);
  route.setProperties(last.index, std::move(properties));
}

}  // namespace

Notes carryProperties(const Course& before, Route& route, const RoadMap& map) {
  if (!map.after().hasRoad() || !hasProperties(before.route)) return {};
  const std::vector<Section> sections = sectionsOf(before.route, map);
  for (const Anchor& anchor : map.after().anchors()) {
    if (map.direction() == Direction::same && map.before().anchorOf(anchor.id) != nullptr) continue;
    route.setProperties(anchor.index, propertiesAt(sections, (anchor.begin + anchor.end) / 2));
  }

  // A table can only change at a segment's end.
  const double unnoticed = std::max(before.profile.segmentMetres, 1.0) + 1e-6;
  std::set<std::string> moved;
  for (const Section& section : sections) {
    double covered = 0;
    for (const auto& [index, overlap] : overlapsOf(map.after(), section.span)) {
      const bool same = route.propertiesAt(index) == *section.properties;
      covered += same ? overlap : 0;
      if (!same && overlap > unnoticed) addDifferences(moved, route.propertiesAt(index), *section.properties);
    }
    if (covered == 0) addDifferences(moved, *section.properties, {});
  }
  carryFinishProperties(before.route, route, map, moved);
  if (moved.empty()) return {};
  constexpr std::ptrdiff_t mostNamed = 8;
  const auto end = std::next(moved.begin(), std::min(mostNamed, std::ssize(moved)));
  return {
      "These properties no longer cover the same road: {}."_tr(fmt::to_string(fmt::join(moved.begin(), end, ", ")))};
}

std::vector<double> propertyBoundaries(const Course& course) {
  const Ruler ruler(course);
  std::vector<double> boundaries;
  const Properties* previous = nullptr;
  for (const Anchor& anchor : ruler.anchors()) {
    if (anchor.end <= anchor.begin) continue;
    const Properties& properties = course.route.propertiesAt(anchor.index);
    if (previous != nullptr && *previous != properties) boundaries.push_back(anchor.begin);
    previous = &properties;
  }
  return boundaries;
}

void adoptProperties(Properties& properties, const Properties& others) {
  for (const Property& property : others) {
    if (std::ranges::count(properties, property.name, &Property::name) == 0) properties.push_back(property);
  }
}

void adoptUnknownKeys(UnknownKeys& keys, const UnknownKeys& others) {
  for (const UnknownKey& other : others) {
    if (std::ranges::count(keys, other.key, &UnknownKey::key) == 0) keys.push_back(other);
  }
}

}  // namespace chicane
