#include "editor/document/tools/handle_drags.h"

#include "core/course/limits.h"
#include "core/course/route_items.h"
#include "core/edit/items.h"
#include "core/edit/look/scenery.h"
#include "core/edit/road/branches.h"
#include "core/edit/scene/quads.h"
#include "core/geometry/structures.h"
#include "editor/document/tools/zone_tools.h"

namespace chicane {
namespace {

constexpr double angleStep = radians(15);

double stepped(double value, double step) { return rounded(std::round(value / step) * step, 9); }

double lengthStep(const Press& press, Vec3 place, const Pointer& now) {
  return press.snaps(now) ? press.viewport.gridStep(place) : roundStep(press.viewport.metresFor(0.3, place));
}

/// The step for a drag whose every move is `edit(course, pointer)`.
template <class Change>
Drag::Step previewing(const Press& press, Text label, Change edit) {
  press.open.document.begin(label);
  return [&open = press.open, edit](const Pointer& now) {
    open.preview([&](Course& course) { return edit(course, now); });
  };
}

/// With Shift, the leg from the point before lies at a multiple of 15 degrees.
Vec2 pointPlace(const Press& press, const Course& course, int index, Vec3 grabbed, const Pointer& now) {
  const Vec2 place = press.settled(grabbed + press.slide(grabbed, now), now);
  if (!now.shift || course.route.points().empty() || (index == 0 && !course.route.closed)) return place;
  const Vec2 before =
      course.route.points()[wrapped(index - 1, static_cast<int>(course.route.points().size()))].position();
  return before + directionOf(stepped(headingOf(place - before), angleStep)) * glm::distance(place, before);
}

/// The shift, changed if that brings one of `moving` onto a corner of a quad that stays.
Vec3 snappedToCorners(const Press& press, const Track& track, const IdSet& ids, std::span<const Vec3> moving,
                      Vec3 shift, bool level) {
  constexpr std::size_t mostMoving = 64;
  Vec3 best = shift;
  double least = 8 * press.viewport.scale;
  for (const Vec3& corner : moving.first(std::min(mostMoving, moving.size()))) {
    const Vec3 place = corner + shift;
    const double reach = press.viewport.metresFor(30, place);
    for (const SceneQuad* const other : track.quads().touching(Box::around(place, reach))) {
      if (ids.contains(other->quad->id)) continue;
      for (const Vec3& target : other->quad->corners) {
        if (glm::distance(target, place) > reach || (level && std::abs(target.z - place.z) > 1e-3)) continue;
        const double pixels = glm::distance(press.viewport.pixelOf(target), press.viewport.pixelOf(place));
        if (pixels >= least) continue;
        least = pixels;
        best = target - corner;
      }
    }
  }
  return best;
}

Vec3 shiftFor(const Press& press, Vec3 grabbed, const Pointer& now, bool upward) {
  if (upward) return {0, 0, stepped(press.rise(grabbed, now), lengthStep(press, grabbed, now))};
  const Vec3 slide = press.slide(grabbed, now);
  const double step = lengthStep(press, grabbed, now);
  return {stepped(slide.x, step), stepped(slide.y, step), 0};
}

Drag::Step dragQuadPart(const Press& press, const Handle& handle) {
  const bool edge = handle.kind == HandleKind::quadEdge;
  const bool extruding = edge && press.pointer.ctrl;
  const std::shared_ptr<const Track> track = press.open.document.sharedTrack();
  const Corners corners = findById(track->course().quads, handle.id)->corners;
  std::vector<Vec3> moving;
  unsigned mask = 0;
  for (int i = 0; i < 4; ++i) {
    const auto movesWith = [&](int part) {
      // From above, an upright quad's corners lie on each other and go together.
      return i == part ||
             (press.viewport.isMap && !extruding && glm::distance(Vec2(corners[i]), Vec2(corners[part])) < 1e-3);
    };
    if (!movesWith(handle.part) && !(edge && movesWith((handle.part + 1) % 4))) continue;
    mask |= 1U << i;
    moving.push_back(corners[i]);
  }
  return previewing(press, extruding ? "Extrude an edge"_tr : "Shape a quad"_tr, [=](Course& course, Pointer now) {
    now.ctrl = now.ctrl && !extruding;
    const Vec3 shift = snappedToCorners(press, *track, {handle.id}, moving,
                                        shiftFor(press, handle.place, now, now.shift && !press.viewport.isMap), false);
    if (extruding) return extrudeEdge(course, handle.id, handle.part, shift);
    moveCorners(*editById<Quad>(course, handle.id), mask, shift);
    return handle.id;
  });
}

/// The opposite side stays where it is.
Drag::Step dragStructureSize(const Press& press, const Handle& handle) {
  return previewing(press, "Resize a structure"_tr, [=](Course& course, const Pointer& now) {
    constexpr double smallest = 0.1;
    Structure& structure = *editById<Structure>(course, handle.id);
    double& size = handle.part == 0 ? structure.width : handle.part == 1 ? structure.depth : structure.height;
    const Vec3 outward = glm::normalize(handle.place - handle.root);
    const double pull =
        handle.part == 2 ? press.rise(handle.place, now) : glm::dot(press.slide(handle.place, now), outward);
    const double grown = std::max(smallest, stepped(size + pull, lengthStep(press, handle.place, now)));
    const double growth = grown - std::exchange(size, grown);
    if (handle.part != 2) moveItems(course, {handle.id}, {.shift = outward * growth / 2.0});
  });
}

/// The arc's middle follows the pointer, but no faster than suits the hand where the corner is nearly straight.
Drag::Step dragRadius(const Press& press, const Handle& handle) {
  const CentreLine& line = press.open.track().route(routeOfItem(press.open.course(), handle.id)).line();
  const Corner corner = line.corners()[line.anchorOf(handle.id)->index];
  const double gain = std::clamp(1 / (1 / std::cos(std::min(std::abs(corner.turn), 3.1) / 2) - 1), 0.2, 6.0);
  return previewing(press, "Change a radius"_tr, [=](Course& course, const Pointer& now) {
    const double pull = glm::dot(press.slide(handle.place, now), glm::normalize(handle.place - handle.root));
    const double radius = stepped(corner.radius + pull * gain, press.snaps(now) ? 5 : 0.5);
    const auto setRadius = [&](auto& point) { point.radius = std::clamp(radius, 1.0, limits::radius); };
    editSelected<Point>(course, {handle.id}, setRadius);
    editBranchPoints(course, {handle.id}, setRadius);
  });
}

/// Takes the row as an arc from its start to the pointer, and changes it by as much as that arc has changed.
Drag::Step dragRowEnd(const Press& press, const Handle& handle) {
  const CentreLine& line = press.open.line();
  const Anchor anchor = *line.anchorOf(handle.id);
  const Station start = line.at(anchor.begin);
  const double turn = line.at(anchor.end).heading - start.heading;
  const auto arcTo = [start](Vec2 end) {
    const double half = std::clamp(wrapAngle(headingOf(end - start.position) - start.heading), -2.8, 2.8);
    return Vec2(glm::distance(end, start.position) * (std::abs(half) < 1e-6 ? 1 : half / std::sin(half)), 2 * half);
  };
  return previewing(press, "Shape a row"_tr, [=](Course& course, const Pointer& now) {
    Row& row = course.route.editRows()[anchor.index];
    const Vec2 change = arcTo(handle.place + press.slide(handle.place, now)) - arcTo(handle.place);
    const int count = std::max(1, row.count + roundToInt(change.x / course.profile.segmentMetres));
    const double addedTurn = press.snaps(now) ? stepped(turn + change.y, angleStep) - turn : change.y;
    const double unit = course.profile.bendPerUnit();
    if (!now.shift) {
      const double curve = (row.curve * row.count + addedTurn / unit) / count;
      // Fine enough to steer the row's end to half a degree, and no finer.
      row.curve = press.snaps(now) ? rounded(curve, 6) : stepped(curve, roundStep(radians(0.25) / unit / count));
    }
    row.count = count;
  });
}

Drag::Step dragGroup(const Press& press, const Handle& handle) {
  const IdSet ids = movableItems(press.open.course(), press.open.selection());
  const Text label = handle.kind == HandleKind::rotate  ? "Rotate"_tr
                     : handle.kind == HandleKind::scale ? "Scale"_tr
                                                        : "Move"_tr;
  return previewing(press, label, [=](Course& course, const Pointer& now) {
    const Vec2 from = handle.place - handle.root;
    const Vec2 to = from + Vec2(press.slide(handle.place, now));
    Motion motion{.pivot = handle.root};
    if (handle.kind == HandleKind::rotate) {
      motion.turn =
          stepped(wrapAngle(headingOf(to) - headingOf(from)), press.snaps(now) || now.shift ? angleStep : radians(0.5));
    } else if (handle.kind == HandleKind::scale) {
      motion.scale = std::max(0.05, stepped(glm::length(to) / glm::length(from), press.snaps(now) ? 0.1 : 0.005));
    } else {
      motion.shift = shiftFor(press, handle.place, now, true);
    }
    moveItems(course, ids, motion);
  });
}

Drag::Step placeBranchPoint(const Press& press, const Handle& handle) {
  Drag::Step step = previewing(press, "Add a point"_tr, [=](Course& course, const Pointer& now) {
    return insertBranchPoint(course, handle.id, handle.part,
                             press.settled(handle.place + press.slide(handle.place, now), now));
  });
  step(press.pointer);
  press.open.view.inspectorTab = InspectorTab::selection;
  return step;
}

Drag::Step dragFrame(const Press& press, const Handle& handle) {
  return previewing(press, "Move the frame"_tr, [=](Course& course, const Pointer& now) {
    course.frame.moveCornerTo(Vec2(course.frame.west, course.frame.north) +
                              Vec2(shiftFor(press, handle.place, now, false)));
  });
}

Drag::Step dragOutOfRule(const Press& press, const Handle& handle) {
  const Projection beside =
      press.open.track().route(routeOfItem(press.open.course(), handle.id)).index().nearest(handle.place);
  return previewing(press, "Move"_tr, [=](Course& course, const Pointer& now) {
    const Id id = detachFromRule(course, handle.id, handle.part, beside.s, beside.offset);
    moveItems(course, {id}, {.shift = press.slide(handle.place, now)});
    return id;
  });
}

}  // namespace

Vec3 Press::settled(Vec3 place, const Pointer& now) const {
  const double step = lengthStep(*this, place, now);
  return {stepped(place.x, step), stepped(place.y, step), place.z};
}

Vec3 Press::slide(Vec3 grabbed, const Pointer& now) const {
  return viewport.onLevel(now.pixel, grabbed.z) - viewport.onLevel(pointer.pixel, grabbed.z);
}

double Press::rise(Vec3 grabbed, const Pointer& now) const {
  const double foreshortening = std::max(0.3, std::cos(viewport.projection.elevation));
  return (pointer.pixel.y - now.pixel.y) / viewport.projection.pixelsPerMetreAt(grabbed) / foreshortening;
}

Drag::Step moveSelection(const Press& press, Vec3 grabbed) {
  const IdSet ids = movableItems(press.open.course(), press.open.selection());
  const std::shared_ptr<const Track> track = press.open.document.sharedTrack();
  const int point = ids.size() == 1 ? indexOfId(track->course().route.points(), *ids.begin()) : -1;
  const IdSet moving = withMembers(track->course(), ids);
  std::vector<Vec3> corners;
  for (const SceneQuad* const placed : track->quads().withIds(moving))
    corners.insert(corners.end(), placed->quad->corners.begin(), placed->quad->corners.end());
  return previewing(press, "Move"_tr, [=](Course& course, const Pointer& now) {
    if (point >= 0) return course.route.editPoints()[point].moveTo(pointPlace(press, course, point, grabbed, now));
    const bool upward = now.shift && !press.viewport.isMap;
    moveItems(
        course, ids,
        {.shift = snappedToCorners(press, *track, moving, corners, shiftFor(press, grabbed, now, upward), !upward)});
  });
}

Drag::Step placePoint(const Press& press, int index, Vec3 place) {
  Drag::Step step = previewing(press, "Add a point"_tr, [=](Course& course, const Pointer& now) {
    // On a leg it must lie exactly, or the road would kink.
    const bool unmoved = now.pixel == press.pointer.pixel && press.open.view.tool != Tool::pen;
    return insertPoint(course, index, unmoved ? Vec2(place) : pointPlace(press, course, index, place, now));
  });
  step(press.pointer);
  return step;
}

Drag::Step dragHandle(const Press& press, const Handle& handle) {
  switch (handle.kind) {
    case HandleKind::rowEnd: return dragRowEnd(press, handle);
    case HandleKind::quadCorner:
    case HandleKind::quadEdge: return dragQuadPart(press, handle);
    case HandleKind::lift:
    case HandleKind::rotate:
    case HandleKind::scale: return dragGroup(press, handle);
    case HandleKind::structureSize: return dragStructureSize(press, handle);
    case HandleKind::radius: return dragRadius(press, handle);
    case HandleKind::leg: return placePoint(press, handle.part, handle.place);
    case HandleKind::branchLeg: return placeBranchPoint(press, handle);
    case HandleKind::stretchEnd: return dragStretchEnd(press, handle);
    case HandleKind::patch: return dragPatch(press, handle);
    case HandleKind::patchEdge: return dragPatchEdge(press, handle);
    case HandleKind::areaCorner:
    case HandleKind::areaEdge: return dragAreaCorner(press, handle);
    case HandleKind::frame: return dragFrame(press, handle);
    case HandleKind::object:
      if (handle.part >= 0) return dragOutOfRule(press, handle);
      break;
    case HandleKind::point: break;
  }
  return moveSelection(press, handle.place);
}

}  // namespace chicane
