#include "editor/document/window_place.h"

#include "tests/support/catch.h"

namespace chicane::test {

TEST_CASE("A window shows whole, where it was left if a screen is still there", "[document]") {
  // A laptop with a task bar, and a larger monitor to its left.
  const ScreenBox screens[] = {{{0, 0}, {1366, 728}}, {{-1920, 0}, {1920, 1080}}};
  const auto placeOf = [&](const ScreenBox& wanted) { return fittedToScreen(wanted, {{8, 30}, {8, 8}}, screens); };
  CHECK(placeOf({{-1800, 100}, {1600, 900}}) == ScreenBox{{-1800, 100}, {1600, 900}});
  CHECK(placeOf({{100, 100}, {1600, 900}}) == ScreenBox{{8, 30}, {1350, 690}});
  CHECK(placeOf({{900, 0}, {1000, 600}}) == ScreenBox{{358, 30}, {1000, 600}});
  CHECK(placeOf({{5000, 0}, {1000, 600}}) == ScreenBox{{183, 75}, {1000, 600}});
}

}  // namespace chicane::test
