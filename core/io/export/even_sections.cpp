#include "core/io/export/even_sections.h"

namespace chicane {
namespace {

constexpr double evenTolerance = 0.01;

Vec3 widthsOfSection(const CrossSection& section) {
  return {section.width, section.side(Hand::left).shoulder, section.side(Hand::right).shoulder};
}

/// No zone or taper begins or ends within the span, but rows, points and tapers that overlap may still bend its widths.
void addEvenSections(std::vector<EvenSection>& sections, const CentreLine& line, const Span& span) {
  const double within = (span.from + span.to) / 2;
  const std::vector<Station> stations = stationsOfSpan(line, span);
  const CrossSection first = line.crossSection(stations.front(), within);
  EvenSection even{{span.from, span.from}, first, first};
  // The rates of change that pass near enough to every station so far.
  Vec3 lowest(-infinity);
  Vec3 highest(infinity);
  for (const Station& station : std::span(stations).subspan(1)) {
    const CrossSection here = line.crossSection(station, within);
    const auto rate = [&] {
      return (widthsOfSection(here) - widthsOfSection(even.start)) / (station.s - even.span.from);
    };
    if (glm::clamp(rate(), lowest, highest) != rate()) {
      sections.push_back(even);
      even.span.from = even.span.to;
      even.start = even.end;
      lowest = Vec3(-infinity);
      highest = Vec3(infinity);
    }
    const double slack = evenTolerance / (station.s - even.span.from);
    lowest = glm::max(lowest, rate() - slack);
    highest = glm::min(highest, rate() + slack);
    even.span.to = station.s;
    even.end = here;
  }
  sections.push_back(even);
}

/// `edges` gives the offsets of the left and the right edge.
std::vector<Vec2> outlineBetween(std::span<const Station> stations, const std::function<Vec2(const Station&)>& edges) {
  std::vector<Vec2> corners(2 * stations.size());
  for (std::size_t i = 0; i < stations.size(); ++i) {
    const Vec2 offsets = edges(stations[i]);
    corners[i] = stations[i].beside(offsets.x);
    corners[corners.size() - 1 - i] = stations[i].beside(offsets.y);
  }
  return corners;
}

}  // namespace

std::vector<Station> stationsOfSpan(const CentreLine& line, const Span& span) {
  constexpr double tooNear = 1e-4;
  const auto at = [&](double s) { return line.at(s > line.length() + tooNear ? s - line.length() : s); };
  const double spacing = line.sampleSpacing();
  std::vector<Station> stations{at(span.from)};
  for (int i = floorToInt((span.from + tooNear) / spacing) + 1; i * spacing < span.to - tooNear; ++i)
    stations.push_back(at(i * spacing));
  stations.push_back(at(span.to));
  return stations;
}

std::vector<Span> spansBetweenChanges(const CentreLine& line) {
  std::vector<Span> spans;
  if (line.empty()) return spans;
  double from = 0;
  for (const double change : line.sectionChanges()) spans.push_back({std::exchange(from, change), change});
  spans.push_back({from, line.length()});
  return spans;
}

std::vector<Vec2> outlineOfStrip(const CentreLine& line, const Span& span, const StripEdges& edges) {
  const double within = (span.from + span.to) / 2;
  return outlineBetween(stationsOfSpan(line, span),
                        [&](const Station& station) { return edges(line.crossSection(station, within)); });
}

std::vector<EvenSection> evenSections(const CentreLine& line) {
  std::vector<EvenSection> sections;
  for (const Span& span : spansBetweenChanges(line)) addEvenSections(sections, line, span);
  return sections;
}

std::vector<SurfaceOutline> zoneSurfaceOutlines(const CentreLine& line) {
  std::vector<SurfaceOutline> outlines;
  for (const Span& span : spansBetweenChanges(line)) {
    const CrossSection middle = line.crossSection(line.at((span.from + span.to) / 2));
    const auto add = [&](SurfaceId surface, const StripEdges& edges) {
      outlines.push_back({surface, outlineOfStrip(line, span, edges), middle.cover == Cover::bridge});
    };
    for (const Hand hand : bothHands) {
      if (middle.side(hand).surface == SurfaceId::shoulder) continue;
      add(middle.side(hand).surface, [&](const CrossSection& section) {
        return Vec2(section.roadEdge(), section.shoulderEdge(hand)) * signOf(hand);
      });
    }
    if (middle.surface != SurfaceId::road)
      add(middle.surface, [](const CrossSection& section) { return Vec2(-section.roadEdge(), section.roadEdge()); });
    for (const Patch& patch : middle.patches) {
      add(patch.surface, [&](const CrossSection& section) {
        return glm::clamp(Vec2(patch.left, patch.right), -section.roadEdge(), section.roadEdge());
      });
    }
  }
  return outlines;
}

std::vector<Vec2> outlineOfSpan(const CentreLine& line, const Span& span) {
  const std::vector<Station> stations = stationsOfSpan(line, span);
  return outlineBetween(stations, [&](const Station& station) {
    // The last station belongs to the road before it.
    const double within = &station == &stations.back() ? station.s - 0.01 : station.s;
    const CrossSection section = line.crossSection(station, within);
    return Vec2(-section.shoulderEdge(Hand::left), section.shoulderEdge(Hand::right));
  });
}

}  // namespace chicane
