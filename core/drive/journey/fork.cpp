#include "core/drive/journey/fork.h"

#include <algorithm>
#include <cmath>

#include "core/course/item_kinds.h"

namespace chicane {
namespace {

constexpr int partsOfFork = 10;

/// Long enough to choose in at top speed, and to keep the next stage out of sight until then.
int segmentsInPart(const Course& stage) {
  const Profile& profile = stage.profile;
  const double sight = profile.drawSegments * profile.segmentMetres;
  const double metres = std::max(0.7 * stage.handling.topSpeed, sight / (partsOfFork * (1 - forkDecision)));
  return std::max(1, roundToInt(std::clamp(metres, 35.0, 120.0) / profile.segmentMetres));
}

/// The left road's corners, as they would be in a mirror.
Branch rightWay(const Course& fork, double part, double turn) {
  const Ruler ruler(fork);
  const double radius = 0.9 * 2 * part / turn;
  const double ahead = 3 * part * std::cos(turn);
  return {.from = ruler.placeAt(part / 2),
          .to = ruler.placeAt(ruler.length() - part / 2),
          .points = {{.y = 2 * part, .radius = radius},
                     {.x = 3 * part * std::sin(turn), .y = 2 * part + ahead, .radius = radius},
                     {.y = 2 * part + 2 * ahead, .radius = radius}}};
}

}  // namespace

double lengthOfForkAfter(const Course& stage) {
  return partsOfFork * segmentsInPart(stage) * stage.profile.segmentMetres;
}

Course forkAfter(const Track& stage) {
  constexpr double halfIsland = 9;
  const Course& before = stage.course();
  const Station& end = stage.line().samples().back();
  Course fork{.road = before.road,
              .profile = before.profile,
              .handling = before.handling,
              .theme = stage.themeAt(end.s - samePlace).name,
              .themes = before.themes,
              .sprites = before.sprites,
              .scene = before.scene};
  fork.road.width = end.width;
  fork.road.lanes = stage.line().crossSection(end, end.s - samePlace).lanes;

  const int count = segmentsInPart(before);
  const double part = count * fork.profile.segmentMetres;
  const double turn = std::min(0.5, (end.width / 2 + fork.road.shoulder + halfIsland) / (2 * part));
  const double curve = turn / (2 * count) / fork.profile.bendPerUnit();
  const double levelling = -end.grade / count / fork.profile.bendPerUnit();
  fork.route = Route::ofRows({{.count = count, .pitch = levelling},
                              {.count = 2 * count, .curve = -curve},
                              {.count = 4 * count, .curve = curve},
                              {.count = 2 * count, .curve = -curve},
                              {.count = count}},
                             false);
  fork.route.start.grade = end.grade;
  assignIds(fork);
  fork.branches = {rightWay(fork, part, turn)};
  assignIds(fork);

  const Id right = fork.branches.front().id;
  for (SceneryRule rule : before.scenery) {
    if (!rule.stretch.isWholeRoad() || rule.side == Side::road) continue;
    rule.id = 0;
    rule.skip.clear();
    rule.avoidRoad = true;
    fork.scenery.edit().push_back(rule);
    rule.stretch.from = {right};
    if (rule.side != Side::left) fork.scenery.edit().push_back(rule);
  }
  assignIds(fork);
  return fork;
}

}  // namespace chicane
