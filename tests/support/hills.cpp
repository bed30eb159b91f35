#include "tests/support/hills.h"

namespace chicane::test {

Course randomHillyTable(unsigned seed) {
  Dice dice(seed + 1000);
  Course course = randomTable(seed);
  course.route.closed = seed % 2 == 0;
  if (dice.chance(0.3)) course.profile.easeAt = dice.whole(0, 2) * 0.25 + (dice.chance(0.2) ? 0.5 : 0);
  for (Row& row : course.route.editRows()) {
    if (dice.chance(0.5)) row.pitch = 0;
    if (row.count >= 2 && dice.chance(0.4)) row.rise = rounded(dice.between(-0.2, 0.2) * row.count, 1);
    if (dice.chance(0.4)) row.leave = dice.chance(0.2) ? 0 : dice.whole(1, row.count + 2);
    if (dice.chance(0.2)) row.name = "Row " + std::to_string(row.id);
  }
  return course;
}

}  // namespace chicane::test
