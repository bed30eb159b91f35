#include "editor/document/tools/zone_tools.h"

#include "core/course/limits.h"
#include "core/course/route_items.h"
#include "editor/document/tools/timeline.h"

namespace chicane {
namespace {

Vec3 besideRoad(const CentreLine& line, double s, double offset) {
  const Station station = line.at(s > line.length() ? line.onRoad(s) : s);
  return {station.beside(offset), station.z};
}

/// The road along which an item's ends slide. For a branch, that is the main road.
const Track& roadAlong(const Track& track, Id item) {
  return track.findBranch(item) != nullptr ? track : track.route(routeOfItem(track.wholeCourse(), item));
}

void addStretchEnds(std::vector<Handle>& handles, const OpenCourse& open, const Viewport& viewport, Id id) {
  constexpr double leastPixelsApart = 24;
  const CentreLine& line = roadAlong(open.track(), id).line();
  const std::optional<Span> span = spanOfItem(open.course(), line.ruler(), id);
  if (!span || span->length() >= line.length()) return;
  const Zone* const zone = findById(open.course().zones, id);
  const bool isPatch = zone != nullptr && zone->across;
  const double pixel = viewport.metresFor(1, Vec3(0));
  if (isPatch && span->length() < leastPixelsApart * pixel) return;
  const double offset = isPatch ? (zone->across->x + zone->across->y) / 2 : 0;
  handles.push_back({HandleKind::stretchEnd, besideRoad(line, span->from, offset), id, 0});
  handles.push_back({HandleKind::stretchEnd, besideRoad(line, span->to, offset), id, 1});
  if (!isPatch || std::abs(zone->across->y - zone->across->x) < leastPixelsApart * pixel) return;
  for (const int edge : {0, 1})
    handles.push_back(
        {HandleKind::patchEdge, besideRoad(line, (span->from + span->to) / 2, (*zone->across)[edge]), id, edge});
}

void addAreaHandles(std::vector<Handle>& handles, const Area& area) {
  const int count = static_cast<int>(area.corners.size());
  for (int i = 0; i < count; ++i) {
    handles.push_back({HandleKind::areaCorner, {area.corners[i], 0}, area.id, i});
    handles.push_back(
        {HandleKind::areaEdge, {(area.corners[i] + area.corners[(i + 1) % count]) / 2.0, 0}, area.id, i + 1});
  }
}

/// How far a drag has carried a handle along the road and across it.
class RoadFollower {
 public:
  RoadFollower(const Press& press, const Handle& handle, double s)
      : press_(press),
        whole_(press.open.document.sharedTrack()),
        track_(&roadAlong(*whole_, handle.id)),
        grabbed_(handle.place) {
    first_ = track_->index().follow(grabbed_, track_->line().onRoad(s));
    last_ = first_;
  }

  /// It follows the road from where it last was, so that it does not jump to another part that lies near.
  RoadPlace movedBy(const Pointer& now) {
    const Projection here = track_->index().follow(grabbed_ + press_.slide(grabbed_, now), last_.s);
    along_ += track_->line().distanceAlong(last_.s, here.s);
    last_ = here;
    return {rounded(along_, 1), rounded(here.offset - first_.offset, 1)};
  }

 private:
  Press press_;
  std::shared_ptr<const Track> whole_;
  const Track* track_;
  Vec3 grabbed_;
  Projection first_;
  Projection last_;
  double along_ = 0;
};

Span spanOfHandle(const Press& press, const Handle& handle) {
  return spanOfItem(press.open.course(), roadAlong(press.open.track(), handle.id).line().ruler(), handle.id)
      .value_or(Span());
}

/// The step of a drag whose every move is `edit(course, movedBy)`.
template <class Change>
Drag::Step followingRoad(const Press& press, const Handle& handle, double s, Text label, Change edit) {
  press.open.document.begin(label);
  return [&open = press.open, follower = RoadFollower(press, handle, s), edit](const Pointer& now) mutable {
    const RoadPlace by = follower.movedBy(now);
    open.preview([&](Course& course) { edit(course, by); });
  };
}

bool changesRoadItself(const Zone& zone) { return zone.width || zone.lanes || zone.cover || !zone.surface.empty(); }

}  // namespace

std::vector<Handle> zoneHandles(const OpenCourse& open, const Viewport& viewport) {
  std::vector<Handle> handles;
  const Id selected = open.selection().size() == 1 ? *open.selection().begin() : 0;
  if (const Area* const area = findById(open.course().areas, selected)) addAreaHandles(handles, *area);
  if (!open.hasRoad()) return handles;
  if (open.track().findBranch(selected) == nullptr) addStretchEnds(handles, open, viewport, selected);
  for (const LaidBranch& branch : open.track().branches()) addStretchEnds(handles, open, viewport, branch.id());
  for (const Track* const route : open.track().routes()) {
    for (const Zone& zone : route->course().zones) {
      if (!zone.across) continue;
      const Span span = route->line().ruler().spanOf(zone.stretch);
      handles.push_back({HandleKind::patch,
                         besideRoad(route->line(), (span.from + span.to) / 2, (zone.across->x + zone.across->y) / 2),
                         zone.id});
    }
  }
  return handles;
}

Drag::Step dragStretchEnd(const Press& press, const Handle& handle) {
  const Span span = spanOfHandle(press, handle);
  const BarPart end = handle.part == 0 ? BarPart::beginning : BarPart::end;
  const double s = end == BarPart::end ? span.to : span.from;
  const Ruler ruler = roadAlong(press.open.track(), handle.id).line().ruler();
  return followingRoad(press, handle, s, "Change a stretch"_tr, [=](Course& course, const RoadPlace& by) {
    // On the map a lap has no seam, so an end may cross the start line.
    const double longest = ruler.length() - 1;
    const Span onLap = end == BarPart::end
                           ? Span{span.from, std::max(span.from + 1, std::min(s + by.s, span.from + longest))}
                           : Span{std::min(span.to - 1, std::max(s + by.s, span.to - longest)), span.to};
    setSpan(course, handle.id, ruler.closed() ? onLap : withEndAt(ruler, span, end, s + by.s));
  });
}

Drag::Step dragPatch(const Press& press, const Handle& handle) {
  const Span span = spanOfHandle(press, handle);
  const double middle = (span.from + span.to) / 2;
  const CentreLine& line = roadAlong(press.open.track(), handle.id).line();
  const double edge = line.at(line.onRoad(middle)).width / 2;
  const Ruler& ruler = line.ruler();
  return followingRoad(press, handle, middle, "Move"_tr, [=](Course& course, const RoadPlace& by) {
    setSpan(course, handle.id, shifted(ruler, span, by.s));
    editSelected<Zone>(course, {handle.id}, [&](Zone& zone) {
      const Vec2 across = zone.across.value_or(Vec2(0));
      // It stops at the road's edges, unless it already lay over them.
      const double shift = std::clamp(by.offset, std::min(0.0, -edge - std::min(across.x, across.y)),
                                      std::max(0.0, edge - std::max(across.x, across.y)));
      zone.across = Vec2(rounded(across.x + shift, 2), rounded(across.y + shift, 2));
    });
  });
}

Drag::Step dragPatchEdge(const Press& press, const Handle& handle) {
  constexpr double farthest = limits::maxWidth / 2;
  const Span span = spanOfHandle(press, handle);
  return followingRoad(
      press, handle, (span.from + span.to) / 2, "Change a width"_tr, [=](Course& course, const RoadPlace& by) {
        editSelected<Zone>(course, {handle.id}, [&](Zone& zone) {
          Vec2 across = zone.across.value_or(Vec2(0));
          across[handle.part] = std::clamp(rounded(across[handle.part] + by.offset, 2), -farthest, farthest);
          zone.across = Vec2(std::min(across.x, across.y), std::max(across.x, across.y));
        });
      });
}

Drag::Step dragAreaCorner(const Press& press, const Handle& handle) {
  press.open.document.begin("Shape an area"_tr);
  Drag::Step step = [press, handle](const Pointer& now) {
    const Vec2 place = press.settled(handle.place + press.slide(handle.place, now), now);
    press.open.preview([&](Course& course) {
      std::vector<Vec2>& corners = editById<Area>(course, handle.id)->corners;
      if (handle.kind == HandleKind::areaEdge) corners.insert(corners.begin() + handle.part, place);
      corners[handle.part] = place;
    });
  };
  if (handle.kind == HandleKind::areaEdge) step(press.pointer);
  return step;
}

std::span<const Vec2> cornersOfDraft(const OpenCourse& open) {
  if (open.view.tool != Tool::area) return {};
  const Area* const area = findById(open.course().areas, open.view.areaDraft.id);
  return area != nullptr ? area->corners : open.view.areaDraft.corners;
}

Drag pressWithAreaTool(const Press& press) {
  constexpr double closingPixels = 9;
  OpenCourse& open = press.open;
  AreaDraft& draft = open.view.areaDraft;
  const std::span<const Vec2> drawn = cornersOfDraft(open);
  const auto isNear = [&](Vec2 corner) {
    return glm::distance(press.viewport.pixelOf({corner, 0}), press.pointer.pixel) <
           closingPixels * press.viewport.scale;
  };
  std::vector<Vec2> corners(drawn.begin(), drawn.end());
  if (!corners.empty() && (isNear(corners.front()) || isNear(corners.back()))) {
    if (corners.size() >= 3) open.view.tool = Tool::select;
    return {open, press.pointer, press.viewport.scale, {}};
  }
  corners.emplace_back(press.settled(press.viewport.onLevel(press.pointer.pixel, 0), press.pointer));
  if (corners.size() < 3) {
    draft = {corners};
  } else if (corners.size() > 3) {
    open.apply("Shape an area"_tr, [&](Course& course) { editById<Area>(course, draft.id)->corners = corners; });
  } else if (open.apply("Add an area"_tr, [&](Course& course) {
               course.areas.edit().push_back({.surface = open.view.areaSurface, .corners = corners});
               return assignIds(course);
             })) {
    draft = {.id = open.course().areas.back().id};
    open.selectAndShow({draft.id}, draft.id);
  }
  return {open, press.pointer, press.viewport.scale, {}};
}

Id zoneAt(const OpenCourse& open, const RoadPlace& place) {
  const Track& route = open.track().route(place.route);
  const CentreLine& line = route.line();
  const bool onRoad = line.crossSection(line.at(place.s)).isRoad(place.offset);
  Id top = 0;
  for (const Zone& zone : route.course().zones) {
    if (!covers(line.ruler(), line.ruler().spanOf(zone.stretch), place.s)) continue;
    const bool besidePatch = zone.across && (place.offset - zone.across->x) * (place.offset - zone.across->y) > 0;
    const bool changesSide =
        zone.cover || zone.beyond || zone.walls || zone.kerbs || zone.shoulder || !zone.shoulderSurface.empty();
    if (onRoad ? changesRoadItself(zone) && !besidePatch : changesSide && includes(zone.side, handOf(place.offset)))
      top = zone.id;
  }
  return top;
}

}  // namespace chicane
