#include "core/render/road/road_perspective.h"

#include "core/base/raster.h"
#include "core/track/ways.h"

namespace chicane {
namespace {

/// A segment boundary in the game's units. Depth is counted in segments.
struct Boundary {
  Vec2 shift;
  double depth;
  double width;
  int segment;
};

Boundary boundaryAtDepth(const Boundary& near, const Boundary& far, double depth) {
  const double t = clamp01(depth - near.depth);
  return {glm::mix(near.shift, far.shift, t), near.depth + t, mix(near.width, far.width, t), near.segment};
}

/// Curve and pitch work alike, so x and y go through the sums together.
std::vector<Boundary> boundariesFrom(const CentreLine& line, double cameraAt, int count) {
  const int total = static_cast<int>(line.segments().size());
  const int first = floorToInt(cameraAt / line.segmentLength());
  const double t = cameraAt / line.segmentLength() - first;
  std::vector<Boundary> boundaries;
  boundaries.reserve(count);
  Vec2 shift(0);
  Vec2 step(0);
  for (int i = 0; i < count; ++i) {
    const int index = line.closed() ? wrapped(first + i, total) : first + i;
    const bool onRoad = index >= 0 && index < total;
    const Vec2 bend = onRoad ? Vec2(line.segments()[index].curve, line.segments()[index].pitch) : Vec2(0);
    if (i == 0) {
      step = -t * bend;
      shift = -t * step;
    }
    const double width = line.samples()[std::clamp(index, 0, total) * line.samplesPerSegment()].storedWidth;
    boundaries.push_back({shift, i - t, width, onRoad ? index : -1});
    shift += step;
    step += bend;
  }
  return boundaries;
}

/// One way ahead of the camera, in the game's units.
struct Outlook {
  double cameraAt = 0;
  std::vector<Boundary> boundaries;
  Vec2 camera{0};

  Vec2 shiftAt(double depth) const {
    const int near = std::clamp(floorToInt(depth - boundaries[0].depth), 0, static_cast<int>(boundaries.size()) - 2);
    return boundaryAtDepth(boundaries[near], boundaries[near + 1], depth).shift;
  }
};

Outlook outlookAlong(const Following& following, double carDepth, bool bare) {
  const CentreLine& line = following.way->line();
  const Profile& profile = following.way->course().profile;
  Outlook outlook{following.s - carDepth * line.segmentLength()};
  outlook.boundaries = boundariesFrom(line, outlook.cameraAt, profile.drawSegments + 2);
  outlook.camera = {0, profile.cameraHeight};
  if (bare) return outlook;
  outlook.camera += outlook.shiftAt(carDepth);
  outlook.camera.x += following.offset / profile.unitMetres;
  return outlook;
}

/// Moves the road towards where it lies in the picture that is drawn along the other road.
void turnTowardsOtherRoad(Outlook& own, const CameraRoad& stage, double carDepth, bool bare) {
  const Outlook other = outlookAlong(stage.other, carDepth, bare);
  const Track& way = *stage.own.way;
  for (Boundary& boundary : own.boundaries) {
    const std::vector<OtherRoad> beside =
        roadsBeside(way, way.line().onRoad(own.cameraAt + boundary.depth * way.line().segmentLength()));
    const auto road = std::ranges::find(beside, stage.otherRoute, &OtherRoad::route);
    const Vec2 apart((road == beside.end() ? 0 : road->apart) / way.course().profile.unitMetres, 0);
    boundary.shift =
        glm::mix(boundary.shift, other.shiftAt(boundary.depth) - other.camera - apart + own.camera, stage.otherShare);
  }
}

/// Whether farther road may show beside the slice.
bool fallsAway(const CentreLine& line, double cameraAt, const RoadSlice& slice) {
  const auto fallsAt = [&](const RoadEdge& edge) {
    return hasLowland(line.crossSection({.s = line.onRoad(cameraAt + edge.ahead)}));
  };
  return slice.segment >= 0 && (fallsAt(slice.near) || fallsAt(slice.far));
}

}  // namespace

Lowland lowlandBeside(const CrossSection& section, Hand hand) {
  if (section.cover == Cover::tunnel) return Lowland::none;
  if (section.cover == Cover::bridge) {
    // Water on one side of a bridge flows under it.
    const bool wet = std::ranges::count(section.sides, Beyond::water, &Roadside::beyond) > 0;
    return wet ? Lowland::water : Lowland::valley;
  }
  const Beyond beyond = section.side(hand).beyond;
  if (beyond == Beyond::water) return Lowland::water;
  return beyond == Beyond::drop ? Lowland::valley : Lowland::none;
}

bool hasLowland(const CrossSection& section) {
  return lowlandBeside(section, Hand::left) != Lowland::none || lowlandBeside(section, Hand::right) != Lowland::none;
}

RoadPerspective::RoadPerspective(const CameraRoad& stage, bool bare, int width, int height) {
  const Track& track = *stage.own.way;
  constexpr double carRowBelowMiddle = 0.455;
  constexpr double nearestDepth = 1e-3;
  const Profile& profile = track.course().profile;
  const double segmentLength = track.line().segmentLength();
  // Pixels for each game unit at a depth of one segment.
  const Vec2 lens = Vec2(1, profile.verticalScale) * (profile.screenDistance / profile.segmentDepth * height) /
                    static_cast<double>(profile.screenHeight);
  const double carDepth =
      bare ? 0 : std::min(profile.cameraHeight * lens.y / (carRowBelowMiddle * height), profile.drawSegments / 2.0);
  Outlook outlook = outlookAlong(stage.own, carDepth, bare);
  if (stage.otherShare > 0) turnTowardsOtherRoad(outlook, stage, carDepth, bare);
  cameraAt_ = outlook.cameraAt;
  const std::vector<Boundary>& boundaries = outlook.boundaries;
  const Vec2 camera = outlook.camera;
  const auto project = [&](const Boundary& boundary) {
    const Vec2 away = (boundary.shift - camera) * lens / boundary.depth;
    return RoadEdge{boundary.depth * segmentLength, Vec2(width / 2.0 + away.x, height / 2.0 - away.y),
                    lens.x / boundary.depth / profile.unitMetres, boundary.width};
  };

  const bool zoned = !bare && !track.isUniform();
  int clipRow = height;
  int lastTop = height;
  skyEnd_ = height;
  slices_.reserve(boundaries.size());
  for (std::size_t i = 0; i + 1 < boundaries.size(); ++i) {
    // The last slice is cut short, so that the road's end does not leap forward a segment at a time.
    const Boundary near = boundaryAtDepth(boundaries[i], boundaries[i + 1], nearestDepth);
    const Boundary far = boundaryAtDepth(boundaries[i], boundaries[i + 1], profile.drawSegments);
    if (far.depth <= near.depth) continue;
    RoadSlice slice{project(near), project(far), near.segment, clipRow};
    slice.topRow = firstPixel(slice.far.centre.y, height);
    slice.endRow = std::min(clipRow, lastTop);
    slices_.push_back(slice);
    lastTop = slice.topRow;
    skyEnd_ = std::min(skyEnd_, slice.topRow);
    if (!zoned || !fallsAway(track.line(), cameraAt_, slice)) clipRow = std::min(clipRow, slice.topRow);
  }
  focalLength_ = lens.x * segmentLength / profile.unitMetres;
  verticalScale_ = profile.verticalScale;
  middleRow_ = height / 2.0;
  horizon_ = height / 2.0 + profile.cameraHeight * lens.y / profile.drawSegments;
}

const RoadSlice& RoadPerspective::sliceAt(double ahead) const {
  return *std::ranges::lower_bound(slices_.begin(), slices_.end() - 1, ahead, {},
                                   [](const RoadSlice& each) { return each.far.ahead; });
}

std::optional<RoadPerspective::Spot> RoadPerspective::spotOf(double ahead, double offset) const {
  const RoadSlice& slice = sliceAt(ahead);
  if (ahead < slice.near.ahead || ahead > slice.far.ahead) return std::nullopt;
  const RoadEdge edge = edgeAtShare(slice, screenShare(slice, ahead));
  return Spot{edge.centre + Vec2(offset * edge.pixelsPerMetre, 0), edge.pixelsPerMetre, slice.clipRow};
}

double screenShare(const RoadSlice& slice, double ahead) {
  return (1 / ahead - 1 / slice.near.ahead) / (1 / slice.far.ahead - 1 / slice.near.ahead);
}

RoadEdge edgeAtShare(const RoadSlice& slice, double share) {
  const RoadEdge& near = slice.near;
  const RoadEdge& far = slice.far;
  const double scale = mix(near.pixelsPerMetre, far.pixelsPerMetre, share);
  return {near.ahead * near.pixelsPerMetre / scale, glm::mix(near.centre, far.centre, share), scale,
          mix(near.storedWidth * near.pixelsPerMetre, far.storedWidth * far.pixelsPerMetre, share) / scale};
}

RoadEdge edgeOnRow(const RoadSlice& slice, double y) {
  const double rise = slice.far.centre.y - slice.near.centre.y;
  return edgeAtShare(slice, rise < 0 ? clamp01((y - slice.near.centre.y) / rise) : 1);
}

}  // namespace chicane
