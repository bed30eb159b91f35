#include "core/track/road_quads.h"

#include "core/track/embankment.h"

namespace chicane {
namespace {

constexpr double wallHeight = 0.9;
constexpr double girderDepth = 1;
constexpr double pierSide = 1.6;
constexpr int samplesBetweenPiers = 8;

/// The road's cross-section at one station. Side 0 is left and 1 is right.
struct Section {
  Station station;
  Support support;
  double shoulder = 0;

  Vec3 at(int side, double beyondEdge, double drop = 0) const {
    const double distance = station.width / 2 + beyondEdge;
    return {station.beside(side == 0 ? -distance : distance), station.z - drop};
  }
  Vec3 outer(int side, double drop = 0) const { return at(side, shoulder, drop); }
  Vec3 verge(int side) const { return at(side, shoulder + support.banks[side].verge); }
  Vec3 foot(int side) const { return at(side, shoulder + support.banks[side].foot, support.banks[side].drop); }
};

class RoadMesher {
 public:
  explicit RoadMesher(const Track& track) : track_(track), style_(track, false) {}

  /// A slice is two samples long where that stays within a stripe.
  void addRun(SampleRun run) {
    const CentreLine& line = track_.line();
    const int stride = line.samplesPerSegment() * track_.course().profile.stripeSegments % 2 == 0 ? 2 : 1;
    Section from = sectionAt(line.samples()[run.first]);
    for (sample_ = run.first; sample_ < run.last; sample_ += stride) {
      const Section to = sectionAt(line.samples()[std::min(sample_ + stride, run.last)]);
      slice(from, to);
      from = to;
    }
  }

  std::vector<RoadQuad> quads;

 private:
  Section sectionAt(const Station& station) const {
    const Road& road = track_.course().road;
    return {station, supportAt(track_, station), std::max(road.shoulder, road.kerbs ? kerbWidth : 0)};
  }

  void add(RoadPart part, const Corners& corners) {
    const bool level =
        std::ranges::all_of(corners, [&](const Vec3& corner) { return corner.z - track_.groundLevel() < 0.05; });
    quads.push_back({corners, part, stripe_, s_, static_cast<std::uint64_t>(sample_) << 8U | partsInSlice_++, level});
  }

  void slice(const Section& from, const Section& to) {
    s_ = (from.station.s + to.station.s) / 2;
    partsInSlice_ = 0;
    const bool bridge = from.support.bridge && to.support.bridge;
    surface(from, to);
    stripe_ = style_.stripeOfSegment(sample_ / track_.line().samplesPerSegment());
    for (int side = 0; side < 2; ++side) {
      if (from.shoulder > 0)
        add(RoadPart::shoulder, {from.at(side, 0), from.outer(side), to.outer(side), to.at(side, 0)});
      if (bridge || track_.course().road.walls) {
        const double below = bridge ? girderDepth : 0;
        add(RoadPart::masonry, {from.outer(side, below), to.outer(side, below), to.outer(side, -wallHeight),
                                from.outer(side, -wallHeight)});
      }
      if (!bridge && std::max(from.station.z, to.station.z) - track_.groundLevel() >= 0.05) {
        add(RoadPart::bank, {from.outer(side), from.verge(side), to.verge(side), to.outer(side)});
        add(RoadPart::bank, {from.verge(side), from.foot(side), to.foot(side), to.verge(side)});
      }
    }
    if (bridge) underBridge(from, to);
    if (from.support.bridge != to.support.bridge) abutment(from.support.bridge ? from : to);
  }

  /// Cut at the rows of a chequered line, if one lies in the slice.
  void surface(const Section& from, const Section& to) {
    std::vector<double> cuts;
    for (const double begin : style_.chequers()) {
      for (const double cut : {begin, begin + chequerRowDepth, begin + 2 * chequerRowDepth}) {
        if (cut > from.station.s && cut < to.station.s)
          cuts.push_back((cut - from.station.s) / (to.station.s - from.station.s));
      }
    }
    const auto edge = [&](int side, double t) {
      return t == 1 ? to.at(side, 0) : glm::mix(from.at(side, 0), to.at(side, 0), t);
    };
    double near = 0;
    for (std::size_t i = 0; i <= cuts.size(); ++i) {
      const double far = i < cuts.size() ? cuts[i] : 1;
      stripe_ = style_.stripeAt(mix(from.station.s, to.station.s, (near + far) / 2));
      add(RoadPart::surface, {edge(0, near), edge(1, near), edge(1, far), edge(0, far)});
      near = far;
    }
  }

  void underBridge(const Section& from, const Section& to) {
    if (sample_ % samplesBetweenPiers != 0 || from.support.spansRoad || to.support.spansRoad) return;
    const double height = from.station.z - track_.groundLevel();
    const Vec3 along(from.station.forward * pierSide, 0);
    for (int side = 0; side < 2; ++side) {
      const std::array<Vec3, 4> top{from.at(side, 0, 0.3), from.at(side, -pierSide, 0.3),
                                    from.at(side, -pierSide, 0.3) + along, from.at(side, 0, 0.3) + along};
      const Vec3 down(0, 0, 0.3 - height);
      for (int i = 0; i < 4; ++i)
        add(RoadPart::masonry, {top[i] + down, top[(i + 1) % 4] + down, top[(i + 1) % 4], top[i]});
    }
  }

  void abutment(const Section& end) {
    const double height = end.station.z - track_.groundLevel();
    add(RoadPart::masonry,
        {end.outer(0, height), end.outer(1, height), end.outer(1, girderDepth), end.outer(0, girderDepth)});
  }

  const Track& track_;
  RoadStyle style_;
  int sample_ = 0;
  unsigned partsInSlice_ = 0;
  double s_ = 0;
  Stripe stripe_ = Stripe::a;
};

}  // namespace

std::vector<RoadQuad> roadQuadsIn(const Track& track, const Box& area) {
  RoadMesher mesher(track);
  for (const SampleRun run : track.index().runsIn(area)) mesher.addRun(run);
  return std::move(mesher.quads);
}

std::vector<RoadQuad> allRoadQuads(const Track& track) { return roadQuadsIn(track, track.index().bounds()); }

Colour plainColourOf(const RoadQuad& quad, const Theme& theme) {
  const bool second = quad.stripe == Stripe::b;
  switch (quad.part) {
    case RoadPart::surface: return colourOf(second ? Paint::roadB : Paint::roadA, theme);
    case RoadPart::shoulder: return colourOf(second ? Paint::shoulderB : Paint::shoulderA, theme);
    case RoadPart::bank: return colourOf(second ? Paint::groundB : Paint::groundA, theme);
    case RoadPart::masonry: break;
  }
  return shaded(colourOf(Paint::wall, theme), second ? -0.1 : 0);
}

double footingOf(const Track& track, const Placement& object) {
  if (object.freeStanding || object.z - track.groundLevel() < 0.05) return object.z;
  const Station station = track.line().at(object.s);
  const double beyond = track.crossSection(station).beyondShoulder(object.offset);
  if (beyond <= 0) return object.z;
  const Support support = supportAt(track, station);
  const Bank& bank = support.banks[object.offset < 0 ? 0 : 1];
  return support.bridge ? track.groundLevel() : object.z - bank.dropAt(beyond);
}

}  // namespace chicane
