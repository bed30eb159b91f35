#include "editor/document/tools/road_view_tools.h"

#include "core/course/limits.h"
#include "core/edit/items.h"
#include "core/edit/look/scenery.h"
#include "editor/document/tools/zone_tools.h"

namespace chicane {
namespace {

void standAt(SceneryObject& object, const Track& track, const RoadPlace& place) {
  const CentreLine& line = track.route(place.route).line();
  if (!object.at.isTied()) {
    const Vec2 position = line.at(place.s).beside(place.offset);
    object.x = rounded(position.x, 2);
    object.y = rounded(position.y, 2);
    return;
  }
  object.at = line.placeAt(line.onRoad(place.s));
  object.offset = rounded(std::clamp(place.offset, -limits::objectOffset, limits::objectOffset), 2);
}

Drag placeByRoad(OpenCourse& open, const RoadViewport& viewport, const Pointer& pointer) {
  const std::shared_ptr<const Track> track = open.document.sharedTrack();
  open.document.begin("Place"_tr);
  const Drag::Step step = [&open, track, viewport](const Pointer& now) {
    const std::optional<RoadPlace> place = placeInRoadView(*track, viewport.shot, viewport.size, now.pixel);
    if (!place) return;
    open.preview([&](Course& course) {
      SceneryObject object{.kind = open.view.objectKind, .at = track->route(place->route).line().placeAt(place->s)};
      standAt(object, *track, *place);
      course.objects.edit().push_back(object);
      return assignIds(course);
    });
  };
  step(pointer);
  open.view.tableTab = ItemTable::scenery;
  open.view.inspectorTab = InspectorTab::selection;
  return {open, pointer, viewport.scale, step};
}

/// Its foot moves as the pointer does, wherever the picture was grabbed.
Drag dragByRoad(OpenCourse& open, const RoadViewport& viewport, const Pointer& pointer, const ShownObject& shown) {
  const std::shared_ptr<const Track> track = open.document.sharedTrack();
  const Placement object = shown.placement;
  const Vec2 toFoot = shown.foot - pointer.pixel;
  open.selectAndShow({object.source}, object.source, Camera::stays);
  open.document.begin("Move"_tr);
  return {open, pointer, viewport.scale, [&open, track, viewport, object, toFoot](const Pointer& now) {
            const std::optional<RoadPlace> place =
                placeInRoadView(*track, viewport.shot, viewport.size, now.pixel + toFoot);
            if (!place) return;
            open.preview([&](Course& course) {
              const bool isOfRule = object.number >= 0;
              const Id id = isOfRule ? detachFromRule(course, object.source, object.number, object.s, object.offset)
                                     : object.source;
              editSelected<SceneryObject>(course, {id}, [&](SceneryObject& moved) { standAt(moved, *track, *place); });
              return id;
            });
          }};
}

}  // namespace

const ShownObject* objectUnder(std::span<const ShownObject> objects, Vec2 pixel) {
  const ShownObject* nearest = nullptr;
  for (const ShownObject& object : objects) {
    if (object.placement.source != 0 && object.pixels.contains(pixel)) nearest = &object;
  }
  return nearest;
}

Drag pressInRoadView(OpenCourse& open, Assets& assets, const RoadViewport& viewport, const Pointer& pointer) {
  if (open.view.tool == Tool::placeObject) return placeByRoad(open, viewport, pointer);
  const std::vector<ShownObject> objects = objectsInRoadView(open.track(), assets, viewport.shot, viewport.size);
  if (const ShownObject* const object = objectUnder(objects, pointer.pixel))
    return dragByRoad(open, viewport, pointer, *object);
  const std::optional<RoadPlace> place = placeInRoadView(open.track(), viewport.shot, viewport.size, pointer.pixel);
  const Id zone = place ? zoneAt(open, *place) : 0;
  open.selectAndShow({zone}, zone, Camera::stays);
  return {open, pointer, viewport.scale, {}};
}

}  // namespace chicane
