#include "tests/support/zones.h"

#include "core/geometry/ruler.h"

namespace chicane::test {
namespace {

Zone randomZone(Dice& dice) {
  constexpr const char* drivable[] = {"dirt", "sand", "ice", "water", "boost", "jump"};
  const auto anyDrivable = [&] { return drivable[dice.whole(0, 5)]; };
  Zone zone{.side = static_cast<Side>(dice.whole(0, 2))};
  if (dice.chance(0.3)) zone.ramp = dice.whole(0, 40);
  if (dice.chance(0.35)) zone.width = dice.whole(8, 18);
  if (dice.chance(0.3)) zone.lanes = dice.whole(1, 5);
  if (dice.chance(0.3)) zone.cover = static_cast<Cover>(dice.whole(0, 2));
  if (dice.chance(0.3)) zone.shoulder = dice.whole(0, 6);
  if (dice.chance(0.2)) zone.shoulderSurface = anyDrivable();
  if (dice.chance(0.3)) zone.kerbs = dice.chance(0.5);
  if (dice.chance(0.3)) zone.walls = dice.chance(0.7);
  if (dice.chance(0.35)) zone.beyond = static_cast<Beyond>(dice.whole(0, 3));
  if (dice.chance(0.35)) {
    zone.surface = anyDrivable();
    const double left = dice.whole(-6, 3);
    if (dice.chance(0.5)) zone.across = Vec2(left, left + dice.whole(2, 5));
  } else if (dice.chance(0.1)) {
    zone.surface = dice.chance(0.5) ? "wall" : "off";
    zone.across = dice.chance(0.5) ? Vec2(2, 4) : Vec2(-9, -2);
  }
  return zone;
}

}  // namespace

Id addZoneBetween(Course& course, double from, double to, Zone zone) {
  zone.stretch = Ruler(course).stretchOf({from, to});
  course.zones.edit().push_back(std::move(zone));
  assignIds(course);
  return course.zones.back().id;
}

void addRandomZones(Course& course, Dice& dice) {
  const double length = Ruler(course).length();
  for (int left = dice.whole(2, 7); left > 0; --left) {
    const double from = dice.between(0, 0.95 * length);
    const double to = from + dice.between(15, length / 4);
    addZoneBetween(course, from, course.route.closed ? to : std::min(to, length), randomZone(dice));
  }
}

Course randomZonedCourse(unsigned seed) {
  Dice dice(seed);
  Course course = randomCircuit(seed);
  if (seed % 3 == 0) {
    std::vector<Row> rows(6);
    for (int i = 0; i < std::ssize(rows); ++i) {
      // To and fro, so that the road never meets itself.
      const double curve = dice.between(0, 2) * (i % 2 == 0 ? 1 : -1);
      rows[i] = {.count = dice.whole(40, 90),
                 .curve = curve,
                 .easing = Easing::easeInOut,
                 .blend = 12,
                 .rise = dice.between(-8, 8),
                 .leave = 12};
    }
    course = tableCourse(std::move(rows), false);
  }
  addRandomZones(course, dice);
  return course;
}

Id addAreaOver(Course& course, const Box& box, std::string surface) {
  course.areas.edit().push_back({.surface = std::move(surface),
                                 .corners = {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}});
  assignIds(course);
  return course.areas.back().id;
}

void addLava(Course& course) { course.surfaces.push_back({.name = "lava", .effect = SurfaceEffect::hazard}); }

}  // namespace chicane::test
