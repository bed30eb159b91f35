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
  return ribbons;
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
  std::ranges::move(ribbonsAmong(std::move(elements)), std::back_inserter(lines));
  return lines;
}

}  // namespace chicane
