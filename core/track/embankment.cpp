#include "core/track/embankment.h"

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

}  // namespace

double Bank::dropAt(double beyondShoulder) const {
  return foot > verge ? drop * clamp01((beyondShoulder - verge) / (foot - verge)) : 0;
}

Support supportAt(const Track& track, const Station& station) {
  const double height = station.z - track.groundLevel();
  const double verge = std::min(widestVerge, 4 * height);
  const Bank full{verge, verge + std::min(widestSlope, runForEachMetreDown * height), height};
  Support support{{full, full}, height > highestBank};
  if (height < 0.05) return support;

  const double outer = track.crossSection(station).widerShoulderEdge();
  std::array<double, 2> toLowerRoad{infinity, infinity};
  std::array<double, 2> halfWay{infinity, infinity};
  int examined = 0;
  for (const SampleRun run :
       track.index().runsIn(Box::around(station.position, outer + full.foot + track.reach() + bridgeOverhang))) {
    // A table that winds over itself hundreds of times must not cost the square of its length.
    for (int i = run.first; i <= run.last && ++examined < mostSamplesExamined; i += 2) {
      const Station& other = track.line().samples()[i];
      const Vec2 away = other.position - station.position;
      const double across = station.offsetOf(other.position);
      const int side = across < 0 ? 0 : 1;
      const double apart = glm::dot(away, away);
      const double otherOuter = track.crossSection(other).widerShoulderEdge();
      const bool ownStretch = square(other.s - station.s) < 2 * apart + 25;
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
  }

  for (int side = 0; side < 2; ++side) {
    Bank& bank = support.banks[side];
    const double squeeze = support.bridge ? 0 : clamp01(toLowerRoad[side] / full.foot);
    bank = {full.verge * squeeze, full.foot * squeeze, height};
    if (const double limit = std::max(0.0, halfWay[side]); limit < bank.foot)
      bank = {std::min(bank.verge, limit), limit, bank.dropAt(limit)};
  }
  return support;
}

}  // namespace chicane
