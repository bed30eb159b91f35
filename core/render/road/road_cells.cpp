#include "core/render/road/road_cells.h"

namespace chicane::pseudo3d {
namespace {

constexpr double hair = 1e-4;

/// It is even, so that what alternates does so across the start line too.
int postCount(const RoadSight& sight) {
  constexpr double usualSpacing = 4;
  constexpr double mostInView = 300;
  const double spacing = std::max(usualSpacing, sight.perspective.reach() / mostInView);
  return 2 * std::max(1, roundToInt(sight.track.line().length() / spacing / 2));
}

/// The road between the changes of zone nearest to `s`.
Span unchangedRound(const CentreLine& line, double s) {
  const std::span<const double> changes = line.sectionChanges();
  const auto next = std::ranges::upper_bound(changes, s);
  return {next == changes.begin() ? 0 : *(next - 1), next == changes.end() ? line.length() : *next};
}

/// It ends at the start line.
Span coverRound(const CentreLine& line, double s) {
  const Cover cover = line.crossSection({.s = s}).cover;
  const auto goesOnAt = [&](double place) {
    if (place <= 0 || place >= line.length()) return false;
    const Span next = unchangedRound(line, place);
    return line.crossSection({.s = (next.from + next.to) / 2}).cover == cover;
  };
  Span span = unchangedRound(line, s);
  while (goesOnAt(span.from - hair)) span.from = unchangedRound(line, span.from - hair).from;
  while (goesOnAt(span.to + hair)) span.to = unchangedRound(line, span.to + hair).to;
  return span;
}

/// `within` is a place inside the rib's cell.
Rib ribAt(const RoadSight& sight, double ahead, double s, double within) {
  constexpr double growingShare = 0.22;
  const RoadPerspective& perspective = sight.perspective;
  const RoadSlice& slice = perspective.sliceAt(ahead);
  Rib rib{.edge = edgeAtShare(slice, clamp01(screenShare(slice, ahead))), .s = s, .clipRow = slice.clipRow};
  rib.edge.ahead = ahead;
  rib.section = sight.track.line().crossSection({.s = s, .storedWidth = rib.edge.storedWidth}, within);
  const double spacing = postSpacing(sight);
  const int post = floorToInt(within / spacing);
  rib.posts = {post, (post + 1) % postCount(sight)};
  rib.share = clamp01(s / spacing - post);
  rib.height = perspective.heightOf(rib.edge);
  rib.pixelsDown = rib.edge.pixelsPerMetre * perspective.verticalScale();
  rib.grown = 1 - square(1 - clamp01((1 - ahead / perspective.reach()) / growingShare));
  rib.pixelsUp = rib.pixelsDown * rib.grown;
  return rib;
}

void joinCells(std::vector<Cell>& cells, const CentreLine& line) {
  for (std::size_t i = 0; i < cells.size(); ++i) {
    Cell& cell = cells[i];
    cell.before = i > 0 ? cells[i - 1].far.section : cell.near.section;
    cell.after = i + 1 < cells.size() ? cells[i + 1].near.section : cell.far.section;
    if (!line.closed() && cell.near.s < hair) cell.before = {};
    if (!line.closed() && cell.far.s > line.length() - hair) cell.after = {};
    if (cell.near.section.cover == Cover::none) continue;
    const bool goesOn = i > 0 && cell.before.cover == cell.near.section.cover && cell.near.s >= hair;
    cell.cover = goesOn ? cells[i - 1].cover : coverRound(line, (cell.near.s + cell.far.s) / 2);
  }
}

}  // namespace

void findCrossings(std::vector<double>& offsets, const LaidArea& area, const Station& station) {
  constexpr double farthest = 150;
  offsets.clear();
  if (area.bounds.distanceTo(station.position) > farthest) return;
  for (std::size_t i = 0; i < area.corners.size(); ++i) {
    const Vec2 from = area.corners[i];
    const Vec2 to = area.corners[(i + 1) % area.corners.size()];
    const double fromAhead = glm::dot(from - station.position, station.forward);
    const double toAhead = glm::dot(to - station.position, station.forward);
    if ((fromAhead > 0) == (toAhead > 0)) continue;
    const double offset = mix(station.offsetOf(from), station.offsetOf(to), fromAhead / (fromAhead - toAhead));
    offsets.push_back(std::clamp(offset, -farthest, farthest));
  }
  std::ranges::sort(offsets);
}

double Rib::wobble(int seed, int period) const {
  const auto at = [&](int post) {
    const int knot = post / period;
    if (post % period == 0) return noise(knot, seed);
    return mix(noise(knot, seed), noise(knot + 1, seed), static_cast<double>(post % period) / period);
  };
  return 2 * mix(at(posts[0]), at(posts[1]), share) - 1;
}

double postSpacing(const RoadSight& sight) { return sight.track.line().length() / postCount(sight); }

std::vector<Cell> cellsInView(const RoadSight& sight) {
  constexpr std::size_t mostCells = 1000;
  constexpr double nearest = 0.25;
  const CentreLine& line = sight.track.line();
  const double cameraAt = sight.perspective.cameraAt();
  const double reach = sight.perspective.reach();
  const double spacing = postSpacing(sight);
  std::vector<Cell> cells;
  double ahead = line.closed() ? nearest : std::max(nearest, -cameraAt);
  double s = sight.placeAt(ahead);
  while (ahead < reach - hair && cells.size() < mostCells) {
    if (s > line.length() - hair) {
      if (!line.closed()) break;
      s = 0;
    }
    const double nextPost = (std::floor((s + hair) / spacing) + 1) * spacing;
    const double end = std::min({nextPost, unchangedRound(line, s + hair).to, s + reach - ahead});
    const double middle = (s + end) / 2;
    const double farAhead = ahead + end - s;
    cells.push_back(
        {ribAt(sight, ahead, s, middle), ribAt(sight, farAhead, end, middle), &sight.track.themeAt(middle)});
    ahead = farAhead;
    s = end;
  }
  joinCells(cells, line);
  return cells;
}

}  // namespace chicane::pseudo3d
