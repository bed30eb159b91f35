#pragma once

#include "core/course/course.h"

namespace chicane {

/// Where something stands: it is mirrored from left to right, then turned, then moved.
struct Pose {
  Vec3 position{0};
  /// In degrees.
  double heading = 0;
  bool mirrored = false;

  static Pose of(const Group& group) { return {{group.x, group.y, group.z}, group.heading, group.mirrored}; }
  Pose inverse() const;
  Vec3 direction(Vec3 local) const;
  /// To the millimetre.
  Vec3 place(Vec3 local) const;
};

Quad posed(Quad quad, const Pose& pose);
Structure posed(Structure structure, const Pose& pose);
/// One that is not tied to the road.
SceneryObject posed(SceneryObject object, const Pose& pose);
Group posed(Group group, const Pose& pose);

}  // namespace chicane
