#pragma once

#include <functional>

#include "core/course/course.h"
#include "core/course/records/field.h"

namespace chicane {

struct Unit {
  /// Below 0 where the game's axis points the other way.
  double perMetre = 1;
  std::string_view name = "m";
};

/// The units in which lengths are shown and typed. The course itself is always in metres.
class GameUnits {
 public:
  /// Metres throughout.
  GameUnits() = default;
  /// Those of the course's kinds of game. Cells and the quads' axes are as its remembered exports have them.
  explicit GameUnits(const Course& course);

  const Unit& of(Measure measure) const { return units_[static_cast<int>(measure)]; }
  double convert(Measure measure, double metres) const { return metres * of(measure).perMetre; }

  /// Lets `visit` read and change the field's number in its unit. Any other field is passed on as it is.
  void use(const Field& field, const std::function<void(const Field&)>& visit) const;

 private:
  std::array<Unit, static_cast<int>(Measure::sceneUp) + 1> units_{};
};

}  // namespace chicane
