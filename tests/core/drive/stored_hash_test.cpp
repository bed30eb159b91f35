#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/drive/race.h"
#include "tests/support/files.h"
#include "tests/support/roads.h"

namespace chicane::test {
namespace {

/// In thousandths, so that the last bits of another maths library do not count.
std::string roundedStateOf(const Car& car) {
  std::string text;
  for (const double value :
       {car.position.x, car.position.y, car.heading.angle(), car.speed, car.wheel, car.s, car.offset})
    text += fmt::format("{} ", std::llround(value * 1000));
  return text + fmt::format("{}\n", static_cast<int>(car.surface));
}

/// Of the autopilot and three rivals at each second of 600 steps on a released course.
std::uint64_t hashOfRace(HandlingModel model) {
  const auto track = trackOf(handled(load(sourcePath("tests/data/release-1/samples/showcase.course.json")), model));
  Race race(track, 0, 3);
  race.setPlan(std::make_shared<const RacingLine>(planRacingLine(*track)));
  std::string states;
  for (int second = 0; second < 24; ++second) {
    for (int step = 0; step < stepsPerSecond; ++step) race.step(std::nullopt);
    for (const Car& car : race.cars()) states += roundedStateOf(car);
  }
  REQUIRE(race.player().s > 500);
  return fingerprintOf(states);
}

}  // namespace

// These values prove nothing right: they show that driving has changed, and with it designers' lap times. Store new
// ones only in a commit that means to change it.
TEST_CASE("a race goes as it did when its hash was stored", "[drive]") {
  CHECK(hashOfRace(HandlingModel::free) == 0xA1D8B94418E81220U);
  CHECK(hashOfRace(HandlingModel::arcade) == 0xE2880F97DE64050BU);
}

}  // namespace chicane::test
