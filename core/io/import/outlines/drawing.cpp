#include "core/io/import/outlines/drawing.h"

#include "core/io/import/outlines/ribbon.h"

namespace chicane {
namespace {

/// Ends meet within this share of the drawing's size, which is about what an eye misses.
constexpr double meetingShare = 0.005;

Box boundsOfStrokes(std::span<const Stroke> strokes) {
  Box bounds;
  for (const Stroke& stroke : strokes) {
    for (const Vec3 place : stroke.points) bounds.add(Vec2(place));
  }
  return bounds;
}

std::vector<Stroke> joinedByEye(std::vector<Stroke> strokes) {
  const Box bounds = boundsOfStrokes(strokes);
  return joinStrokes(std::move(strokes), bounds.empty() ? 0 : meetingShare * glm::length(bounds.size()));
}

/// A background or a frame is a rectangle round all the rest, of which some is more than a mark.
void demoteBackgrounds(std::vector<Stroke>& strokes) {
  const Box whole = boundsOfStrokes(strokes);
  const double wholeArea = whole.size().x * whole.size().y;
  const auto fillsPage = [&](const Stroke& stroke) {
    const Vec2 size = boundsOfStrokes({&stroke, 1}).size();
    return size.x * size.y > 0.8 * wholeArea && areaWithin(stroke) > 0.985 * size.x * size.y;
  };
  const auto couldBeRoad = [&](const Stroke& stroke) {
    return !fillsPage(stroke) && stroke.length() > 0.1 * (whole.size().x + whole.size().y);
  };
  if (std::ranges::none_of(strokes, couldBeRoad)) return;
  for (Stroke& stroke : strokes) {
    if (fillsPage(stroke)) stroke.likelihood = 0;
  }
}

double lengthOfElement(const DrawnElement& element) {
  double length = 0;
  for (const Stroke& subpath : element.subpaths) length += subpath.length();
  return length;
}

std::vector<Stroke> ribbonsAmong(std::vector<DrawnElement> elements) {
  constexpr std::size_t mostTried = 6;
  std::erase_if(elements, [](const DrawnElement& element) { return !element.isFilled || element.subpaths.empty(); });
  std::ranges::stable_sort(elements, std::greater(), lengthOfElement);
  elements.resize(std::min(elements.size(), mostTried));
  std::vector<Stroke> ribbons;
  const auto tryEdges = [&](std::vector<Stroke> edges) {
    for (Stroke& edge : edges) edge.closed = true;
    std::optional<Stroke> middle = middleOfRibbon(edges);
    if (!middle) return;
    middle->name = edges.front().name;
    // It goes before its own edges, which may be twice as long.
    middle->likelihood = 2;
    ribbons.push_back(std::move(*middle));
  };
  for (const DrawnElement& element : elements) tryEdges(element.subpaths);
  // The infield may be painted over a shape that fills the whole lap.
  for (std::size_t i = 1; i < elements.size() && ribbons.empty(); ++i) {
    if (elements[i - 1].subpaths.size() == 1 && elements[i].subpaths.size() == 1)
      tryEdges({elements[i - 1].subpaths[0], elements[i].subpaths[0]});
  }
  if (ribbons.size() < 2) return ribbons;
  // Each sector may be a ribbon of its own.
  const double reach = 4 * ribbons.front().widths.front();
  return joinStrokes(std::move(ribbons), reach);
}

/// The road may be drawn as its two edges.
std::optional<Stroke> middleOfLongestTwo(std::vector<Stroke> lines) {
  std::erase_if(lines, [](const Stroke& line) { return line.likelihood == 0; });
  if (lines.size() < 2) return std::nullopt;
  std::ranges::partial_sort(lines, lines.begin() + 2, std::greater(), &Stroke::length);
  std::optional<Stroke> middle = middleBetween(lines[0], lines[1]);
  if (middle) middle->likelihood = 2;
  return middle;
}

/// Sectors are often drawn with gaps between them. Empty unless they make a lap.
std::optional<Stroke> lapOverGaps(std::vector<Stroke> lines) {
  constexpr double gapShare = 0.03;
  std::erase_if(lines, [](const Stroke& line) { return line.closed; });
  if (lines.size() < 2) return std::nullopt;
  const double longest = std::ranges::max_element(lines, {}, &Stroke::length)->length();
  const double reach = gapShare * glm::length(boundsOfStrokes(lines).size());
  std::ranges::stable_sort(lines, std::greater(), &Stroke::length);
  Stroke lap = joinStrokes(std::move(lines), reach).front();
  lap.closed = glm::distance(Vec2(lap.points.front()), Vec2(lap.points.back())) < reach;
  lap.notes.emplace_back("Lines with small gaps between them were joined into a lap."_tr);
  return lap.closed && lap.length() > 1.1 * longest ? std::optional(lap) : std::nullopt;
}

}  // namespace

std::vector<Stroke> strokesOfDrawing(std::vector<DrawnElement> elements) {
  std::vector<Stroke> lines;
  std::vector<Stroke> shapes;
  for (DrawnElement& element : elements) {
    // A road is most often a line that is not filled.
    const double likelihood = (element.isOutlined ? 1 : 0.6) * (element.isFilled && element.isPlainShape ? 0.4 : 1);
    for (Stroke& subpath : element.subpaths) subpath.likelihood = likelihood;
    // An element's own subpaths join each other before they join those of others.
    element.subpaths = joinedByEye(std::move(element.subpaths));
    std::ranges::copy(element.subpaths, std::back_inserter(element.isPlainShape ? shapes : lines));
  }
  lines = joinedByEye(std::move(lines));
  std::ranges::move(shapes, std::back_inserter(lines));
  demoteBackgrounds(lines);
  std::vector<Stroke> derived = ribbonsAmong(std::move(elements));
  if (std::optional<Stroke> middle = derived.empty() ? middleOfLongestTwo(lines) : std::nullopt)
    derived.push_back(std::move(*middle));
  if (std::optional<Stroke> lap = lapOverGaps(lines)) derived.push_back(std::move(*lap));
  std::ranges::move(derived, std::back_inserter(lines));
  return lines;
}

}  // namespace chicane
