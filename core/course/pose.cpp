#include "core/course/pose.h"

#include "core/course/object_kinds.h"

namespace chicane {
namespace {

Vec3 inMillimetres(Vec3 place) { return {rounded(place.x, 3), rounded(place.y, 3), rounded(place.z, 3)}; }

template <class Item>
void poseOrigin(Item& item, const Pose& pose) {
  const Vec3 place = pose.place({item.x, item.y, item.z});
  item.x = place.x;
  item.y = place.y;
  item.z = place.z;
  item.heading = rounded(wrapped(pose.heading + (pose.mirrored ? -item.heading : item.heading), 360.0), 6);
}

}  // namespace

Pose Pose::inverse() const {
  Pose back{Vec3(0), mirrored ? heading : -heading, mirrored};
  back.position = back.direction(-position);
  return back;
}

Vec3 Pose::direction(Vec3 local) const {
  return {rotated({mirrored ? -local.x : local.x, local.y}, radians(heading)), local.z};
}

Vec3 Pose::place(Vec3 local) const { return inMillimetres(position + direction(local)); }

Quad posed(Quad quad, const Pose& pose) {
  for (Vec3& corner : quad.corners) corner = pose.place(corner);
  quad.centreShift = inMillimetres(pose.direction(quad.centreShift));
  if (!pose.mirrored) return quad;
  // The corners change order too, so that the same side faces out.
  quad.corners = {quad.corners[1], quad.corners[0], quad.corners[3], quad.corners[2]};
  if (quad.partAcross) quad.partAcross = Vec2(rounded(1 - quad.partAcross->y, 6), rounded(1 - quad.partAcross->x, 6));
  return quad;
}

Structure posed(Structure structure, const Pose& pose) {
  poseOrigin(structure, pose);
  structure.mirrored = structure.mirrored != pose.mirrored;
  return structure;
}

SceneryObject posed(SceneryObject object, const Pose& pose) {
  poseOrigin(object, pose);
  if (pose.mirrored) object.kind = std::string(mirrorImageOf(object.kind));
  return object;
}

Group posed(Group group, const Pose& pose) {
  if (!group.isLinked()) return group;
  poseOrigin(group, pose);
  group.mirrored = group.mirrored != pose.mirrored;
  return group;
}

}  // namespace chicane
