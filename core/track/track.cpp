#include "core/track/track.h"

#include "core/assets/assets.h"
#include "core/course/route_items.h"
#include "core/track/ground/ground_paint.h"
#include "core/track/ground/terrain.h"
#include "core/track/land/landforms.h"

namespace chicane {

namespace {

std::shared_ptr<const Course> courseOfMainRoad(const std::shared_ptr<const Course>& whole) {
  if (whole->branches.empty()) return whole;
  Course own = *whole;
  dropItemsOnRoutes(own, [](Id route) { return route != mainRoad; });
  return std::make_shared<const Course>(std::move(own));
}

}  // namespace

Track::Track(std::shared_ptr<const Course> course, std::shared_ptr<const LaidQuads> earlier)
    : wholeCourse_(std::move(course)),
      course_(courseOfMainRoad(wholeCourse_)),
      line_(*course_, RoadValues::asInGame),
      index_(line_),
      gates_(gatesOf(*course_, line_)),
      surfaces_(*course_),
      areas_(layAreas(*course_, surfaces_)) {
  if (earlier && earlier->areThoseOf(*wholeCourse_)) quads_ = std::move(earlier);
  themes_.push_back({0, &themeNamed(*course_, course_->theme)});
  for (const ThemeChange& change : course_->themeChanges) {
    themes_.push_back({line_.distanceOf(change.at).value_or(0), &themeNamed(*course_, change.theme)});
  }
  std::ranges::stable_sort(themes_, {}, &ThemeStretch::begin);
  routes_ = {this};
  if (line_.empty()) return;
  layBranches();
  groundLevel_ = infinity;
  for (const Track* const each : routes_)
    groundLevel_ = std::min(groundLevel_, std::ranges::min_element(each->line_.samples(), {}, &Station::z)->z);
}

SurfaceId Track::surfaceAt(const Station& station, double offset) const {
  const CrossSection section = crossSection(station);
  const bool onBridge = section.cover == Cover::bridge && section.beyondShoulder(offset) <= wallThickness;
  const LaidArea* const area = onBridge ? nullptr : areaAt(areas_, station.beside(offset));
  if (area != nullptr) return area->surface;
  if (const std::optional<RouteProjection> other = routePastOpening(*this, station, section, offset))
    return other->route->crossSection(other->route->line().at(other->s)).surfaceAt(other->offset);
  return section.surfaceAt(offset);
}

double Track::reach() const { return index_.widest() / 2 + line_.widestShoulder() + wallThickness; }

Box Track::boundsOfRoutes() const {
  Box box;
  for (const Track* const each : routes()) box.add(each->index_.bounds());
  return box;
}

double Track::widestReach() const {
  double widest = 0;
  for (const Track* const each : routes()) widest = std::max(widest, each->reach());
  return widest;
}

Box Track::bounds() const {
  Box box = boundsOfRoutes().grown(widestReach());
  box.add(quads().bounds());
  for (const LaidArea& area : areas_) {
    box.add(area.bounds.low);
    box.add(area.bounds.high);
  }
  for (const Placement& object : singleObjects()) box.add(object.position);
  return box;
}

const Theme& Track::themeAt(double s) const {
  return *(std::ranges::upper_bound(themes_, line_.onRoad(s), {}, &ThemeStretch::begin) - 1)->theme;
}

BendSums Track::bendsUpTo(double s) const {
  if (line_.empty()) return {};
  if (bends_.empty()) {
    bends_.emplace_back();
    for (const Segment& segment : line_.segments()) {
      const Vec2 bend(segment.curve, segment.pitch);
      bends_.push_back({bends_.back().net + bend, bends_.back().absolute + glm::abs(bend)});
    }
  }
  const double at = std::clamp(s, 0.0, line_.length()) / line_.segmentLength();
  const int index = std::min(floorToInt(at), static_cast<int>(bends_.size()) - 2);
  const BendSums& from = bends_[index];
  const BendSums& to = bends_[index + 1];
  return {glm::mix(from.net, to.net, at - index), glm::mix(from.absolute, to.absolute, at - index)};
}

ChunkGrid& Track::terrain() const {
  if (!terrain_) terrain_ = terrainGrid(*this, terrainCell);
  return *terrain_;
}

ChunkGrid& Track::groundPaint(double cell, Roofs roofs) const {
  std::optional<ChunkGrid>& grid = groundPaints_[static_cast<int>(roofs)];
  if (!grid || grid->cell() != cell)
    grid.emplace(cell, [this, roofs](ChunkCanvas& canvas) { paintGround(canvas, *this, roofs); });
  return *grid;
}

const Landforms& Track::landforms() const {
  if (!landforms_) landforms_ = std::make_shared<const Landforms>(*this);
  return *landforms_;
}

const LaidQuads& Track::quads() const {
  if (!main_->quads_) main_->quads_ = std::make_shared<const LaidQuads>(wholeCourse());
  return *main_->quads_;
}

std::span<const Placement> Track::singleObjects() const {
  if (!singleObjects_) singleObjects_ = placeSingleObjects(*this);
  return *singleObjects_;
}

std::span<const Thing> Track::things() const {
  if (!things_) things_ = placeThings(*this);
  return *things_;
}

std::vector<Projection> stretchesUnder(const Track& track, Vec2 place) {
  const CentreLine& line = track.line();
  const auto samples = line.samples();
  const auto ahead = [&](int i) { return glm::dot(place - samples[i].position, samples[i].forward); };
  std::vector<Projection> found;
  for (const SampleRun run : track.index().runsIn(Box::around(place, track.reach()))) {
    for (int i = run.first; i < run.last; ++i) {
      if (ahead(i) < -1e-9 || ahead(i + 1) > 1e-9) continue;
      if (distanceToLine(place, samples[i].position, samples[i + 1].position) > track.reach()) continue;
      const double share = clamp01(ahead(i) / std::max(ahead(i) - ahead(i + 1), 1e-9));
      const Station station = line.at(mix(samples[i].s, samples[i + 1].s, share));
      const double distance = glm::distance(place, station.position);
      const double offset = station.offsetOf(place);
      if (distance < track.crossSection(station).shoulderEdge(handOf(offset)))
        found.push_back({station.s, offset, distance});
    }
  }
  return found;
}

}  // namespace chicane
