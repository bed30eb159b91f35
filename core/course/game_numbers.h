#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/message.h"
#include "core/course/parts.h"

namespace chicane {

/// The numbers of the designer's pseudo-3D game, and what its units are in metres. The defaults are `classic`.
struct Profile {
  std::string name = "classic";
  int screenWidth = 640;
  int screenHeight = 360;
  double segmentDepth = 20;
  double screenDistance = 200;
  double verticalScale = 1;
  double cameraHeight = 100;
  int drawSegments = 96;
  int stripeSegments = 2;
  double segmentMetres = 2;
  double unitMetres = 0.02;
  bool flat = false;
  /// Where within a segment its easing is read, from 0 at its start to 1 at its end.
  double easeAt = 0.5;
  UnknownKeys unknown;

  /// Radians of turn for each unit of a segment's curve, and change of grade for each unit of its pitch.
  double bendPerUnit() const { return unitMetres / segmentMetres; }
  /// The angle across the screen, in degrees.
  double fieldOfView() const;
  void setFieldOfView(double angle);
  /// The same picture in more or fewer rows.
  void setScreenHeight(int rows);
  bool hasUnitsOf(const Profile& other) const {
    return segmentMetres == other.segmentMetres && unitMetres == other.unitMetres;
  }
  bool operator==(const Profile&) const = default;
};

std::vector<Profile> profilePresets();
std::optional<Profile> profilePreset(std::string_view name);

enum class HandlingModel : std::uint8_t { free, arcade };

/// Metres and seconds throughout.
struct Handling {
  HandlingModel model = HandlingModel::free;
  double topSpeed = 60;
  double acceleration = 14;
  double braking = 28;
  double coasting = 4;
  double shoulderSpeed = 18;
  double reverseSpeed = 10;
  double grip = 26;
  double turningRadius = 4;
  double bounce = 0.5;
  double sideSpeed = 12;
  double push = 0.3;
  UnknownKeys unknown;
  bool operator==(const Handling&) const = default;
};

struct HandlingPreset {
  Text label;
  Handling handling;
};
std::vector<HandlingPreset> handlingPresets();
/// The pseudo-3D article's car, in metres by the `classic` profile.
Handling articleHandling();
Handling kartHandling();

/// The kinds of game that a course is for. Only their problems are reported.
struct Games {
  bool pseudo3d = true;
  bool topDown = true;
  bool scene = true;
  UnknownKeys unknown;

  /// Whether any of them lays the road out in plan.
  bool usePlan() const { return topDown || scene; }
  bool operator==(const Games&) const = default;
};

}  // namespace chicane
