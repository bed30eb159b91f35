#include "core/drive/autopilot/overtaking.h"

namespace chicane {
namespace {

/// From centre to centre, along the road and across it.
constexpr double followingGap = 7;
constexpr double passingGap = 2.1;
/// How much farther ahead than it must follow at, a car prepares to pass.
constexpr double preparingGap = 14;
/// The share of its pace that a car keeps while a quicker one goes by.
constexpr double liftedPace = 0.85;

double followingDeceleration(const Handling& handling) { return 0.7 * handling.braking; }

/// The gap that `behind` needs to stop short of `ahead`.
double safeGap(const Car& behind, const Car& ahead, const Handling& handling) {
  return followingGap + std::max(0.0, square(behind.speed) - square(std::max(ahead.speed, 0.0))) /
                            (2 * followingDeceleration(handling));
}

double speedBehind(const Car& ahead, double gap, const Handling& handling) {
  return std::sqrt(
      std::max(0.0, square(std::max(ahead.speed, 0.0)) + 2 * followingDeceleration(handling) * (gap - followingGap)));
}

/// -1 or 1 for a car that holds a lane, and 0 for one that does not.
double laneOf(const Detour& detour) { return detour.share == 1 && std::abs(detour.side) == 1 ? detour.side : 0; }

double sideOf(double offset) { return offset < 0 ? -1 : 1; }

}  // namespace

/// What the other cars ask of one.
struct Overtaking::Outlook {
  bool wantsLane = false;
  /// Another car counts on it to stay where it is.
  bool boxedIn = false;
  bool beingPassed = false;
  /// Where the nearest car to be passed is not; 0 if there is none.
  double freeSide = 0;
  double speedLimit = infinity;
};

Overtaking::Overtaking(std::span<const Car> cars, std::vector<double> paces) : paces_(std::move(paces)) {
  for (const Car& car : cars) detours_.push_back({.share = car.offset == 0 ? 0.0 : 1.0, .side = sideOf(car.offset)});
}

Overtaking::Outlook Overtaking::outlookOf(int index, std::span<const std::optional<Car>> cars, const Track& track,
                                          const RacingLine& lanes, bool human) const {
  const Handling& handling = track.course().handling;
  const CentreLine& line = track.line();
  const Car& car = *cars[index];
  const double lane = laneOf(detours_[index]);
  // Cars get back in line before they begin to close in.
  const bool staysWide = 2 * laneOffsetAhead(line, lanes, car, closingInSeconds + 1.5) >= passingGap;
  Outlook outlook;
  double nearest = infinity;
  for (int i = 0; i < std::ssize(cars); ++i) {
    if (!cars[i]) continue;
    const Car& other = *cars[i];
    if (i == index || (!line.closed() && other.s > line.length() - finishZone)) continue;
    const bool isHuman = human && i == 0;
    const double ahead = line.distanceAlong(car.s, other.s);
    const double spare = std::abs(ahead) - (ahead > 0 ? safeGap(car, other, handling) : safeGap(other, car, handling));
    const bool apart = lane * (car.offset - other.offset) >= passingGap;
    const bool opposite = isHuman ? apart : lane * laneOf(detours_[i]) < 0;
    if (ahead > 0 && !(opposite && apart && (isHuman || staysWide)))
      outlook.speedLimit = std::min(outlook.speedLimit, speedBehind(other, ahead, handling));
    outlook.boxedIn = outlook.boxedIn || (opposite && spare < 0);
    if (spare > preparingGap) continue;

    const bool quicker = !isHuman && paces_[i] > paces_[index];
    outlook.beingPassed = outlook.beingPassed || (quicker && opposite && apart && spare < followingGap);
    outlook.wantsLane = outlook.wantsLane || quicker == (ahead < 0);
    if (!quicker && ahead > 0 && ahead < nearest) {
      nearest = ahead;
      outlook.freeSide = -sideOf(isHuman ? other.offset - nodeAt(lanes, line, other.s).offset : detours_[i].side);
    }
  }
  return outlook;
}

void Overtaking::direct(int index, std::span<const std::optional<Car>> cars, const Track& track,
                        const RacingLine& lanes, bool human) {
  const Car& car = *cars[index];
  const Outlook outlook = outlookOf(index, cars, track, lanes, human);
  Detour& detour = detours_[index];
  const bool inLane = outlook.wantsLane || outlook.boxedIn;
  const RacingNode& middle = nodeAt(lanes, track.line(), car.s);
  const double laneSpeed = middle.speed;
  // A change takes so long that it needs little of the grip, but a slow car makes it within a few lengths.
  const double change = std::max(car.speed, 0.0) * stepSeconds / std::max(8.0, 2 * car.speed);

  if (detour.share == 0 && !inLane) detour.side = sideOf(car.offset - middle.offset);
  if (!outlook.boxedIn) {
    const double side = outlook.freeSide != 0 ? outlook.freeSide : sideOf(detour.side);
    detour.side = detour.share == 0 ? side : approach(detour.side, side, 2 * change);
  }
  if (!inLane || car.speed < laneSpeed + 1) detour.share = approach(detour.share, inLane ? 1 : 0, change);
  detour.lanes = inLane || detour.share > 0 ? &lanes : nullptr;
  detour.speedLimit =
      std::min(outlook.speedLimit, outlook.beingPassed ? liftedPace * paces_[index] * laneSpeed : infinity);
}

}  // namespace chicane
