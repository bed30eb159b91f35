#include "tests/core/io/import/made_up_laps.h"

#include "core/geometry/centre_line.h"
#include "tests/support/catch.h"

namespace chicane::test {

MadeUpLap::MadeUpLap(unsigned seed)
    : dice(seed),
      middle_{dice.between(-170, 170), dice.between(-65, 65)},
      radius_(dice.between(180, 600)),
      stretch_(dice.between(0.6, 1.4)),
      phase_(dice.between(0, 2 * pi)),
      way_(dice.chance(0.5) ? 1 : -1) {
  constexpr int steps = 2000;
  for (int i = 0; i < steps; ++i) {
    length += glm::distance(at(1.0 * i / steps), at((i + 1.0) / steps));
    bounds.add(at(1.0 * i / steps));
  }
  stepsPerLap = roundToInt(length / dice.between(5, 16));
}

Vec2 MadeUpLap::at(double laps) const {
  const double angle = way_ * 2 * pi * laps + phase_;
  return directionOf(angle) * Vec2(stretch_, 1) * radius_ *
         (1 + 0.13 * std::sin(3 * angle + phase_) + 0.06 * std::cos(2 * angle));
}

Vec2 MadeUpLap::degreesOf(Vec2 place) const {
  const double latitude = radians(middle_.y);
  const double north = 111132.92 - 559.82 * std::cos(2 * latitude);
  const double east = 111412.84 * std::cos(latitude) - 93.5 * std::cos(3 * latitude);
  return middle_ + place / Vec2(east, north);
}

std::vector<Vec2> MadeUpLap::places(double from, double to, double noise) {
  const int steps = roundToInt(std::abs(to - from) * stepsPerLap);
  std::vector<Vec2> found;
  for (int i = 0; i <= steps; ++i)
    found.push_back(at(mix(from, to, 1.0 * i / steps)) +
                    Vec2{dice.between(-noise, noise), dice.between(-noise, noise)});
  return found;
}

void MadeUpLap::check(const Imported& imported, double share) const {
  INFO(notesOfImport(imported));
  CHECK(imported.course.route.closed);
  CHECK(CentreLine(imported.course).length() == near(length, share * length));
  CHECK(glm::distance(sizeOfRoad(imported.course), bounds.size()) < share * glm::length(bounds.size()));
}

Vec2 sizeOfRoad(const Course& course) {
  Box box;
  const CentreLine line(course);
  for (const Station& station : line.samples()) box.add(station.position);
  return box.size();
}

std::string notesOfImport(const Imported& imported) {
  std::string text;
  for (const Message& note : imported.notes) text += note.english() + "\n";
  return text;
}

}  // namespace chicane::test
