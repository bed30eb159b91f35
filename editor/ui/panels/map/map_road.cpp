#include "editor/ui/panels/map/map_road.h"

#include "core/drive/starting_grid.h"
#include "editor/ui/widgets/choice_lists.h"

namespace chicane::ui {
namespace {

/// From red at rest to green at the top speed.
Colour speedColour(double share) {
  return share < 0.65 ? mix(rgb(0xE5484D), rgb(0xF2C037), (share - 0.3) / 0.35)
                      : mix(rgb(0xF2C037), rgb(0x3DBE7A), (share - 0.65) / 0.35);
}

/// A short run of road at about one height, so that bridges can be drawn over what they cross. No zone begins or
/// ends within it.
struct RoadPiece {
  std::vector<Station> stations;
  std::vector<CrossSection> sections;
  const Track* route = nullptr;
  bool lit = false;
  const RacingLine* plan = nullptr;

  double middle() const { return (stations.front().s + stations.back().s) / 2; }
};

RoadPiece pieceBetween(const CentreLine& line, double from, double to, double step) {
  RoadPiece piece;
  const int steps = std::max(1, ceilToInt((to - from) / step));
  for (int i = 0; i <= steps; ++i) {
    const Station& station = piece.stations.emplace_back(line.at(mix(from, to, static_cast<double>(i) / steps)));
    piece.sections.push_back(line.crossSection(station, (from + to) / 2));
  }
  return piece;
}

void addPiecesInView(std::vector<RoadPiece>& pieces, const MapView& view, const Track& track, const RoadMarks& marks) {
  constexpr int mostSteps = 8000;
  constexpr int stepsInPiece = 12;
  const CentreLine& line = track.line();
  const std::vector<SampleRun> runs = track.index().runsIn(view.camera.area().grown(track.reach() + view.metres(30)));
  int total = 0;
  for (const SampleRun run : runs) total += run.last - run.first;
  const double step = std::max(view.metres(2.5), line.sampleSpacing() * std::max(1, total / mostSteps));
  std::vector<double> cuts(line.sectionChanges().begin(), line.sectionChanges().end());
  for (const Span& span : marks.lit) cuts.insert(cuts.end(), {span.from, span.to});
  cuts.push_back(infinity);
  std::ranges::sort(cuts);
  for (const SampleRun run : runs) {
    const double end = line.samples()[run.last].s;
    double from = line.samples()[run.first].s;
    while (from < end) {
      const double to = std::min({end, from + stepsInPiece * step, *std::ranges::upper_bound(cuts, from)});
      RoadPiece& piece = pieces.emplace_back(pieceBetween(line, from, to, step));
      piece.route = &track;
      piece.lit =
          std::ranges::any_of(marks.lit, [&](const Span& span) { return covers(line.ruler(), span, piece.middle()); });
      piece.plan = marks.plan;
      from = to;
    }
  }
}

/// Draws one piece. However far out the map is, the road is a few pixels wide.
class PiecePainter {
 public:
  PiecePainter(const MapView& view, const RoadPiece& piece)
      : view_(view), track_(*piece.route), piece_(piece), section_(piece.sections.front()) {}

  /// A band that fades away from the road.
  void paintBeyond() const {
    constexpr int steps = 4;
    const double depth = std::max(14.0, view_.metres(12));
    for (const Hand hand : bothHands) {
      const Beyond beyond = section_.side(hand).beyond;
      for (int i = 0; i < steps && beyond != Beyond::ground; ++i) {
        fill(pastShoulder(hand, depth * i / steps), pastShoulder(hand, depth * (i + 1) / steps),
             mix(mapColourOf(beyond), ink::canvas, 0.1 + 0.22 * i));
      }
    }
  }

  void paintGlow() const {
    fill(pastShoulder(Hand::left, view_.metres(4)), pastShoulder(Hand::right, view_.metres(4)), ink::accent);
  }

  void paintRoad(const RacingLine* plan) const {
    const Surfaces& surfaces = track_.surfaces();
    const std::vector<Vec2> left = roadEdge(Hand::left);
    const std::vector<Vec2> right = roadEdge(Hand::right);
    fill(pastShoulder(Hand::left, 0), left, mapColourOf(surfaces, section_.side(Hand::left).surface));
    fill(right, pastShoulder(Hand::right, 0), mapColourOf(surfaces, section_.side(Hand::right).surface));
    for (std::size_t i = 1; i < left.size(); ++i)
      view_.canvas.quad({left[i - 1], right[i - 1], right[i], left[i]}, roadColourAt(piece_.stations[i - 1], plan));
    for (const Patch& patch : section_.patches)
      fill(onRoad(patch.left), onRoad(patch.right), mapColourOf(surfaces, patch.surface));
    for (const Hand hand : bothHands) {
      if (section_.side(hand).opening != Opening::mouth)
        view_.canvas.path(hand == Hand::left ? left : right, withOpacity(mapRoadEdge, plan != nullptr ? 0.35 : 0.8));
    }
  }

  void paintWallsAndRoof() const {
    if (cover() == Cover::tunnel)
      fill(pastShoulder(Hand::left, wallThickness), pastShoulder(Hand::right, wallThickness),
           withOpacity(ink::gap, 0.72));
    const Colour colour = cover() == Cover::bridge ? rgb(0xE0685A) : cover() == Cover::tunnel ? ink::dim : ink::white;
    for (const Hand hand : bothHands) {
      if (section_.side(hand).walls) view_.canvas.path(pastShoulder(hand, wallThickness / 2), colour, 1.5);
    }
  }

 private:
  Cover cover() const { return section_.cover; }

  Colour roadColourAt(const Station& station, const RacingLine* plan) const {
    if (plan == nullptr) return mapColourOf(track_.surfaces(), section_.surface);
    const auto node = static_cast<std::size_t>(station.s / track_.line().sampleSpacing());
    return speedColour(plan->nodes[std::min(node, plan->nodes.size() - 1)].speed / track_.course().handling.topSpeed);
  }

  double shownEdge(const CrossSection& section) const { return std::max(section.roadEdge(), view_.metres(2)); }

  template <class OffsetIn>
  std::vector<Vec2> lineAlong(const OffsetIn& offsetIn) const {
    std::vector<Vec2> pixels;
    pixels.reserve(piece_.stations.size());
    for (std::size_t i = 0; i < piece_.stations.size(); ++i) {
      const Station& station = piece_.stations[i];
      const double offset = offsetIn(piece_.sections[i]);
      // Inside a corner, a line past its centre would fold over.
      const double room = offset * station.curvature > 1 ? 1 / station.curvature : offset;
      pixels.push_back(view_.at(station.beside(room)));
    }
    return pixels;
  }

  std::vector<Vec2> roadEdge(Hand hand) const {
    return lineAlong([&](const CrossSection& section) { return signOf(hand) * shownEdge(section); });
  }

  std::vector<Vec2> onRoad(double offset) const {
    return lineAlong([&](const CrossSection& section) {
      return std::clamp(offset / section.roadEdge(), -1.0, 1.0) * shownEdge(section);
    });
  }

  std::vector<Vec2> pastShoulder(Hand hand, double by) const {
    return lineAlong([&](const CrossSection& section) {
      return signOf(hand) * (shownEdge(section) + section.side(hand).shoulder + by);
    });
  }

  void fill(std::span<const Vec2> one, std::span<const Vec2> other, Colour colour) const {
    for (std::size_t i = 1; i < one.size(); ++i)
      view_.canvas.quad({one[i - 1], other[i - 1], other[i], one[i]}, colour);
  }

  const MapView& view_;
  const Track& track_;
  const RoadPiece& piece_;
  const CrossSection& section_;
};

/// The road shows through them, so that it can still be followed.
void drawAreas(const MapView& view, const Track& track) {
  for (const LaidArea& area : track.areas()) {
    if (!view.camera.area().touches(area.bounds)) continue;
    const Colour colour = mapColourOf(track.surfaces(), area.surface);
    const std::vector<Vec2> corners = view.at(area.corners);
    view.canvas.polygon(corners, withOpacity(colour, 0.62));
    view.canvas.path(corners, colour, 1, true);
  }
}

void drawDirection(const MapView& view, const CentreLine& line) {
  constexpr int mostArrows = 2000;
  const double spacing = std::max(roundStep(view.metres(110)), line.length() / mostArrows);
  for (int i = 0; (i + 0.3) * spacing < line.length(); ++i) {
    const Station station = line.at((i + 0.3) * spacing);
    if (!view.camera.area().contains(station.position)) continue;
    const bool roomInside = station.width > view.metres(14);
    view.canvas.arrow(view.at(station.beside(roomInside ? 0 : -station.width / 2 - view.metres(9))),
                      station.forward * Vec2(1, -1), 4.5, roomInside ? mapRoadEdge : ink::faint);
  }
}

}  // namespace

void drawRoad(const MapView& view, const Track& track, const std::function<RoadMarks(const Track& route)>& marksOf) {
  const CentreLine& line = track.line();
  if (line.empty()) return drawAreas(view, track);
  std::vector<RoadPiece> pieces;
  for (const Track* const route : track.routes())
    addPiecesInView(pieces, view, *route, marksOf ? marksOf(*route) : RoadMarks());
  // Lowest first. In a mouth, the main road lies on top.
  std::ranges::stable_sort(
      pieces, {}, [&](const RoadPiece& piece) { return piece.stations.front().z - (piece.route == &track ? 0 : 2); });
  for (const RoadPiece& piece : pieces) PiecePainter(view, piece).paintBeyond();
  const auto paint = [&](const RoadPiece& piece) {
    const PiecePainter painter(view, piece);
    if (piece.lit) painter.paintGlow();
    painter.paintRoad(piece.plan);
    painter.paintWallsAndRoof();
  };
  std::ranges::for_each(pieces, paint);
  drawAreas(view, track);
  for (const RoadPiece& piece : pieces) {
    if (!track.areas().empty() && piece.sections.front().cover == Cover::bridge) paint(piece);
  }
  if (line.closed() && !line.loops()) {
    view.canvas.line(view.at(line.samples().back().position), view.at(line.samples().front().position),
                     withOpacity(ink::warning, 0.25));
  }
  for (const Track* const route : track.routes()) drawDirection(view, route->line());
}

void drawStartingGrid(const MapView& view, const Track& track) {
  // Farther out, one row could not be told from the next.
  if (view.metres(3) > track.course().grid.spacing) return;
  for (const RoadPlace& slot : gridSlots(track)) {
    const Station front = track.line().at(slot.s + carLength / 2);
    const Vec2 back = -front.forward * std::max(carLength / 3, view.metres(2));
    const double halfWidth = std::max(0.7 * carWidth, view.metres(2));
    const Vec2 left = front.beside(slot.offset - halfWidth);
    const Vec2 right = front.beside(slot.offset + halfWidth);
    view.canvas.path(view.at(std::array{left + back, left, right, right + back}), withOpacity(ink::white, 0.8));
  }
}

void drawPadMarks(const MapView& view, const Track& track) {
  constexpr double shortestPlainPad = 14;
  for (const Track* const route : track.routes()) {
    const CentreLine& line = route->line();
    if (line.empty()) continue;
    for (const Zone& zone : route->course().zones) {
      const std::optional<SurfaceId> surface = track.surfaces().find(zone.surface);
      if (!surface || track.surfaces()[*surface].effect == SurfaceEffect::none) continue;
      const Span span = line.ruler().spanOf(zone.stretch);
      if (span.length() > view.metres(shortestPlainPad)) continue;
      const Station middle = line.at(line.onRoad((span.from + span.to) / 2));
      const bool liesLeft = zone.across && zone.across->x + zone.across->y < 0;
      const Vec2 place = view.at(middle.beside((liesLeft ? -1 : 1) * (middle.width / 2 + view.metres(8))));
      const Vec2 way = middle.forward * Vec2(1, -1);
      view.canvas.arrow(place, way, 7, ink::gap);
      view.canvas.arrow(place, way, 5, mapColourOf(track.surfaces(), *surface));
    }
  }
}

}  // namespace chicane::ui
