#include "core/track/land/embankment.h"

#include "core/track/land/land_ribs.h"

namespace chicane {
namespace {

constexpr double widestVerge = 12;
constexpr double widestSlope = 50;
constexpr double runForEachMetreDown = 2.5;
/// Higher road stands on piers.
constexpr double highestBank = 400;
/// A stretch lower by less than this is a neighbour, and by more is something to keep clear of.
constexpr double sameLevel = 2.5;
constexpr double bridgeOverhang = 7;
constexpr int mostSamplesExamined = 1000;

/// Along the road to where that side has water, a drop or a bridge, if that is less than `within`.
double distanceToBasin(const CentreLine& line, double s, Hand hand, double within) {
  const std::span<const double> changes = line.sectionChanges();
  double nearest = within;
  for (const double here : {s, s - line.length(), s + line.length()}) {
    for (auto change = std::ranges::lower_bound(changes, here - within);
         change != changes.end() && *change < here + nearest; ++change) {
      if (basinBeside(sectionBeside(line, *change, *change < here ? -1 : 1), hand) != Basin::none ||
          basinBeside(sectionBeside(line, *change, *change < here ? 1 : -1), hand) != Basin::none)
        nearest = std::min(nearest, std::abs(*change - here));
    }
    if (!line.loops()) break;
  }
  return nearest;
}

/// The bank that a side would have with no other road near. It steepens as it comes to a basin.
Bank fullBank(const Track& track, const Station& station, const CrossSection& section, Hand hand) {
  const double height = station.z - track.groundLevel();
  const double verge = std::min(widestVerge, 4 * height);
  const Bank gentle{verge, verge + std::min(widestSlope, runForEachMetreDown * height), height};
  if (track.isUniform() || height < 0.05) return gentle;
  const double approach = std::min(45.0, 6 + 2 * height);
  const double distance =
      basinBeside(section, hand) != Basin::none ? 0 : distanceToBasin(track.line(), station.s, hand, approach);
  const double share = glm::smoothstep(0.0, approach, distance);
  const double rim = basinVerge + section.side(hand).wallWidth();
  return {mix(rim, gentle.verge, share), mix(rim + steepBankRun(height), gentle.foot, share), height};
}

}  // namespace

double Bank::dropAt(double beyondShoulder) const {
  return foot > verge ? drop * clamp01((beyondShoulder - verge) / (foot - verge)) : 0;
}

Support supportAt(const Track& track, const Station& station, const CrossSection& section) {
  const double height = station.z - track.groundLevel();
  Support support{{fullBank(track, station, section, Hand::left), fullBank(track, station, section, Hand::right)},
                  height > highestBank || section.cover == Cover::bridge};
  if (height < 0.05) return support;

  const double outer = section.widerShoulderEdge();
  const double widestFoot = std::max(support.banks[0].foot, support.banks[1].foot);
  std::array<double, 2> toLowerRoad{infinity, infinity};
  std::array<double, 2> halfWay{infinity, infinity};
  int examined = 0;
  const auto examine = [&](const Track& route, SampleRun run) {
    // A table that winds over itself hundreds of times must not cost the square of its length.
    for (int i = run.first; i <= run.last && ++examined < mostSamplesExamined; i += 2) {
      const Station& other = route.line().samples()[i];
      const Vec2 away = other.position - station.position;
      const double across = station.offsetOf(other.position);
      const int side = across < 0 ? 0 : 1;
      const double apart = glm::dot(away, away);
      const double otherOuter = route.crossSection(other).widerShoulderEdge();
      const bool ownStretch = &route == &track && square(other.s - station.s) < 2 * apart + 25;
      if (ownStretch || station.z - other.z < sameLevel) {
        if (other.z - station.z < sameLevel && std::abs(across) > 0.5)
          halfWay[side] = std::min(halfWay[side], apart / (2 * std::abs(across)) - outer);
        continue;
      }
      support.bridge = support.bridge || apart < square(outer + otherOuter + bridgeOverhang);
      support.spansRoad = support.spansRoad || apart < square(outer + otherOuter);
      if (apart - square(across) < square(otherOuter + bridgeOverhang)) {
        toLowerRoad[side] = std::min(toLowerRoad[side], std::abs(across) - outer - otherOuter - 1);
      }
    }
  };
  for (const Track* const route : track.routes()) {
    const double reach = outer + widestFoot + route->reach() + bridgeOverhang;
    for (const SampleRun run : route->index().runsIn(Box::around(station.position, reach))) examine(*route, run);
  }

  for (int side = 0; side < 2; ++side) {
    Bank& bank = support.banks[side];
    const double squeeze = support.bridge ? 0 : clamp01(toLowerRoad[side] / bank.foot);
    bank = {bank.verge * squeeze, bank.foot * squeeze, height};
    if (const double limit = std::max(0.0, halfWay[side]); limit < bank.foot)
      bank = {std::min(bank.verge, limit), limit, bank.dropAt(limit)};
  }
  return support;
}

}  // namespace chicane
