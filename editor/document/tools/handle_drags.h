#pragma once

#include "editor/document/tools/drag.h"
#include "editor/document/tools/handles.h"

namespace chicane {

/// A press on the map or in the scene. Each function begins a gesture, and gives what each move then does.
struct Press {
  OpenCourse& open;
  Viewport viewport;
  Pointer pointer;

  /// The Snap switch, which Ctrl turns round.
  bool snaps(const Pointer& now) const { return viewport.snap != now.ctrl; }
  /// On the grid if it snaps, and otherwise with no more decimals than a pixel is worth.
  Vec3 settled(Vec3 place, const Pointer& now) const;
  /// How far the pointer has moved `grabbed` over its level plane.
  Vec3 slide(Vec3 grabbed, const Pointer& now) const;
  /// How far it has moved it up.
  double rise(Vec3 grabbed, const Pointer& now) const;
};

/// Moves the selection so that `grabbed` follows the pointer.
Drag::Step moveSelection(const Press& press, Vec3 grabbed);
/// Adds a point before the one at `index`, which then follows the pointer.
Drag::Step placePoint(const Press& press, int index, Vec3 place);
Drag::Step dragHandle(const Press& press, const Handle& handle);

}  // namespace chicane
