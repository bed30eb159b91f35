#pragma once

#include "editor/document/open_course.h"
#include "editor/document/tools/viewport.h"

namespace chicane {

/// With more points than this, those that would lie on each other get no handle until the view is nearer.
inline constexpr std::size_t crowdOfHandles = 500;

/// Where handles overlap, the earlier kind is picked.
enum class HandleKind : std::uint8_t {
  stretchEnd,
  patchEdge,
  areaCorner,
  point,
  patch,
  rowEnd,
  quadCorner,
  lift,
  rotate,
  scale,
  structureSize,
  quadEdge,
  radius,
  leg,
  branchLeg,
  areaEdge,
  object,
  frame,
};

/// Something on the map or in the scene that can be dragged.
struct Handle {
  HandleKind kind;
  Vec3 place;
  Id id = 0;
  /// A corner, an edge or an end, a structure's axis, the index after a leg, or an object's number in its rule.
  int part = 0;
  /// Where the line to a handle on a stalk begins, or the middle of what it turns or scales.
  Vec3 root = place;
};

/// Those that are in view, for the current tool and selection.
std::vector<Handle> handlesOf(const OpenCourse& open, const Viewport& viewport);
std::optional<Handle> handleAt(std::span<const Handle> handles, const Viewport& viewport, Vec2 pixel);
/// What dragging it does.
Text hintFor(HandleKind kind);

/// Points, single objects, quads, structures and areas whose middles show in a box of pixels, or else rows.
IdSet itemsInBox(const OpenCourse& open, const Viewport& viewport, const Box& pixels);

}  // namespace chicane
