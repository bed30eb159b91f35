#include "editor/ui/panels/map_drawing.h"

#include "core/base/strings.h"

namespace chicane::ui {
namespace {

constexpr Colour asphalt = rgb(0x596173);
constexpr Colour roadEdge = rgb(0xB4BCCB);

/// A short run of samples at about one height, so that bridges can be drawn over what they cross.
struct RoadPiece {
  std::vector<const Station*> stations;
  double z;
};

std::vector<RoadPiece> piecesInView(const MapView& view, const Track& track) {
  constexpr int mostSteps = 8000;
  constexpr std::size_t stepsInPiece = 12;
  const CentreLine& line = track.line();
  const std::vector<SampleRun> runs = track.index().runsIn(view.camera.area().grown(track.reach()));
  int total = 0;
  for (const SampleRun run : runs) total += run.last - run.first;
  const int stride = std::max({1, floorToInt(view.metres(2.5) / line.sampleSpacing()), total / mostSteps});
  std::vector<RoadPiece> pieces;
  for (const SampleRun run : runs) {
    for (int i = run.first; i < run.last;) {
      RoadPiece piece{{&line.samples()[i]}, line.samples()[i].z};
      while (i < run.last && piece.stations.size() <= stepsInPiece)
        piece.stations.push_back(&line.samples()[i = std::min(i + stride, run.last)]);
      pieces.push_back(std::move(piece));
    }
  }
  std::ranges::stable_sort(pieces, {}, &RoadPiece::z);
  return pieces;
}

void drawDirection(const MapView& view, const CentreLine& line) {
  constexpr int mostArrows = 2000;
  const double spacing = std::max(roundStep(view.metres(110)), line.length() / mostArrows);
  for (int i = 0; (i + 0.3) * spacing < line.length(); ++i) {
    const Station station = line.at((i + 0.3) * spacing);
    if (!view.camera.area().contains(station.position)) continue;
    const bool roomInside = station.width > view.metres(14);
    view.canvas.arrow(view.at(station.beside(roomInside ? 0 : -station.width / 2 - view.metres(9))),
                      station.forward * Vec2(1, -1), 4.5, roomInside ? roadEdge : ink::faint);
  }
}

}  // namespace

Colour speedColour(double share) {
  return share < 0.65 ? mix(rgb(0xE5484D), rgb(0xF2C037), (share - 0.3) / 0.35)
                      : mix(rgb(0xF2C037), rgb(0x3DBE7A), (share - 0.65) / 0.35);
}

void drawGrid(const MapView& view, double step) {
  const Box area = view.camera.area();
  for (int axis = 0; axis < 2; ++axis) {
    const double first = std::ceil(area.low[axis] / step);
    for (int i = 0; (first + i) * step < area.high[axis] && i < 1000; ++i) {
      Vec2 low = view.origin;
      Vec2 high = view.origin + view.camera.size;
      low[axis] = std::floor(view.at(Vec2((first + i) * step))[axis]);
      high[axis] = low[axis] + 1;
      view.canvas.fill({low, high}, rgb(255, 255, 255, wrapped(first + i, 5.0) == 0 ? 13 : 5));
    }
  }
}

void drawRoad(const MapView& view, const Track& track, const RoadMarks& marks) {
  const CentreLine& line = track.line();
  if (line.empty()) return;
  const Course& course = track.course();
  const auto side = [&](const Station* station, double way, double beyond = 0) {
    return view.at(station->beside(way * (std::max(station->width / 2, view.metres(2)) + beyond)));
  };
  const auto surfaceAt = [&](const Station* station) {
    const bool selected =
        marks.selection != nullptr && course.route.isTable() && marks.selection->contains(line.anchorAt(station->s).id);
    if (selected || marks.plan == nullptr) return selected ? ink::accent : asphalt;
    return speedColour(marks.plan->nodes[station - line.samples().data()].speed / course.handling.topSpeed);
  };
  for (const RoadPiece& piece : piecesInView(view, track)) {
    std::array<std::vector<Vec2>, 2> edges;
    for (std::size_t i = 0; i < piece.stations.size(); ++i) {
      const Station* const to = piece.stations[i];
      edges[0].push_back(side(to, -1));
      edges[1].push_back(side(to, 1));
      if (i == 0) continue;
      const Station* const from = piece.stations[i - 1];
      const double shoulder = course.road.shoulder;
      view.canvas.quad(
          {side(from, -1, shoulder), side(from, 1, shoulder), side(to, 1, shoulder), side(to, -1, shoulder)},
          ink::rule);
      view.canvas.quad({edges[0][i - 1], edges[1][i - 1], edges[1][i], edges[0][i]}, surfaceAt(from));
    }
    for (const std::vector<Vec2>& edge : edges)
      view.canvas.path(edge, veiled(roadEdge, marks.plan != nullptr ? 0.35 : 0.8));
  }
  if (line.closed() && !line.loops()) {
    view.canvas.line(view.at(line.samples().back().position), view.at(line.samples().front().position),
                     veiled(ink::warning, 0.25));
  }
  drawDirection(view, line);
}

void drawGates(const MapView& view, const Track& track, const IdSet& selection) {
  for (const Gate& gate : track.gates()) {
    if (!view.camera.area().grown(view.metres(60)).contains(gate.centre.position)) continue;
    const double reach = std::max(gate.halfWidth, view.metres(8));
    const Colour colour = gate.number == 0 ? ink::white : ink::warning;
    view.canvas.line(view.at(gate.centre.beside(-reach)), view.at(gate.centre.beside(reach)), colour, 2.5);
    const std::string name = gate.number > 0 ? std::to_string(gate.number) : tr(gate.s > 0 ? "Finish"_tr : "Start"_tr);
    // Outside a corner lies its point, so the number goes inside, and past the radius handle if that shows.
    const double clearance = selection.contains(gate.id) && track.course().route.isPoints() ? 22 : 3;
    const double way = gate.centre.curvature < 0 ? -1 : 1;
    const Vec2 outward = rightOf(gate.centre.forward) * way * Vec2(1, -1);
    view.canvas.chip(view.at(gate.centre.beside(way * (reach + view.metres(clearance)))), name, ink::gap, colour,
                     0.5 - outward * 0.55);
  }
}

void drawQuads(const MapView& view, const Track& track) {
  constexpr std::size_t mostDrawn = 20'000;
  std::vector<const SceneQuad*> visible;
  for (const SceneQuad& placed : track.sceneQuads()) {
    if (visible.size() < mostDrawn && view.camera.area().grown(placed.radius).contains(placed.centre))
      visible.push_back(&placed);
  }
  std::ranges::stable_sort(visible, {}, [](const SceneQuad* placed) { return placed->centre.z; });
  for (const SceneQuad* const placed : visible) {
    std::array<Vec2, 4> corners;
    std::ranges::transform(placed->quad->corners, corners.begin(), [&](const Vec3& corner) { return view.at(corner); });
    const bool upright = std::abs(placed->normal.z) < 0.05;
    if (!upright)
      view.canvas.quad(corners, mix(ink::canvas, placed->quad->floor ? asphalt : rgb(0xB8977A),
                                    placed->quad->floor ? 0.55 : 0.5 + 0.2 * placed->normal.x));
    view.canvas.path(std::span(corners).first(upright ? 2 : 4), veiled(roadEdge, upright ? 0.9 : 0.3), 1, !upright);
  }
}

void drawTrace(const MapView& view, std::size_t count, const std::function<Vec2(std::size_t)>& placeAt, Colour colour,
               double thickness) {
  const Box area = view.camera.area();
  std::vector<Vec2> path;
  for (std::size_t i = 1, last = 0; i < count; ++i) {
    if (glm::distance(placeAt(i), placeAt(last)) < view.metres(2) && i + 1 < count) continue;
    if (area.touches(Box::between(placeAt(last), placeAt(i)))) {
      if (path.empty()) path.push_back(view.at(placeAt(last)));
      path.push_back(view.at(placeAt(i)));
    } else {
      view.canvas.path(std::exchange(path, {}), colour, thickness);
    }
    last = i;
  }
  view.canvas.path(path, colour, thickness);
}

void drawScaleBar(const MapView& view) {
  const double length = roundStep(view.metres(50));
  const Vec2 left = glm::round(view.origin + Vec2(px(12), view.camera.size.y - px(10)));
  const Vec2 right = left + Vec2(std::round(length * view.camera.pixelsPerMetre), 0);
  view.canvas.path(std::array{left - Vec2(0, px(4)), left, right, right - Vec2(0, px(4))}, ink::dim);
  view.canvas.text({left.x + px(5), left.y - px(3)},
                   length < 1000 ? decimal(length) + " m" : decimal(length / 1000) + " km", ink::dim, {0, 1});
}

}  // namespace chicane::ui
