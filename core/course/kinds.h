#pragma once

#include "core/course/course.h"

namespace chicane {

/// What an object of one kind does to a car.
struct Behaviour {
  Role role = Role::scenery;
  /// Metres across, at a scale of 1.
  double size = 0;
};

/// As the course says, or else as Chicane does.
Behaviour behaviourOf(const Course& course, std::string_view kind);

/// Those of the object's kind, in their order and with its own values, and then its others.
Properties propertiesOfObject(const Course& course, std::string_view kind, const Properties& own);

/// Whether one that stands on the road was put there on purpose.
bool belongsOnRoad(const Course& course, std::string_view kind);

/// Those that a rule's cars are drawn from.
std::vector<std::string> kindsOf(const TrafficRule& rule);

}  // namespace chicane
