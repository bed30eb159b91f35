#include "editor/document/tools/handles.h"

#include "core/course/item_kinds.h"
#include "core/geometry/branch_layout.h"
#include "core/geometry/structures.h"
#include "editor/document/commands/course_commands.h"
#include "editor/document/tools/zone_tools.h"

namespace chicane {
namespace {

constexpr double stalkPixels = 26;

/// In pixels.
constexpr double leastHandleGap = 12;

Vec3 placeOf(const Station& station) { return {station.position, station.z}; }

std::vector<Placement> singleObjectsOfRoutes(const Track& track) {
  std::vector<Placement> objects;
  for (const Track* const route : track.routes())
    std::ranges::copy(route->singleObjects(), std::back_inserter(objects));
  return objects;
}

class HandleFinder {
 public:
  HandleFinder(const OpenCourse& open, const Viewport& viewport)
      : open_(open),
        course_(open.course()),
        line_(open.line()),
        viewport_(viewport),
        selected_(withMembers(course_, open.selection())) {}

  std::vector<Handle> find() && {
    if (viewport_.isMap && (open_.view.tool == Tool::select || open_.view.tool == Tool::pen)) addPoints();
    if (open_.view.tool != Tool::select) return std::move(handles_);
    if (viewport_.isMap) {
      addRowEnds();
      addFrameCorners();
      for (const LaidBranch& branch : open_.track().branches()) addBranchPoints(branch);
      for (const Handle& handle : zoneHandles(open_, viewport_)) add(handle);
    }
    addObjects();
    addShapeHandles();
    addGroupHandles();
    return std::move(handles_);
  }

 private:
  bool selected(Id id) const { return selected_.contains(id) && !viewport_.outOfReach.hidden.contains(id); }
  double pixelsBetween(Vec2 a, Vec2 b) const { return glm::distance(a, b) / viewport_.metresFor(1, Vec3(a, 0)); }

  void add(const Handle& handle) {
    if (Box{Vec2(0), 2.0 * viewport_.projection.centre}.contains(viewport_.pixelOf(handle.place)))
      handles_.push_back(handle);
  }

  void addPoints() {
    constexpr double shortestLegWithHandle = 60;
    const SharedList<Point>& points = course_.route.points();
    const Box area = open_.view.map.area();
    const double spacing = points.size() > crowdOfHandles ? viewport_.metresFor(leastHandleGap, Vec3(0)) : 0;
    Vec2 last(infinity);
    for (int i = 0; i < std::ssize(points); ++i) {
      const Point& point = points[i];
      const Vec2 next = points[(i + 1) % points.size()].position();
      const bool isAlone = selected_.size() == 1 && *selected_.begin() == point.id;
      const bool isClear =
          glm::distance(point.position(), last) >= spacing || glm::distance(point.position(), next) >= spacing;
      if (!isAlone && !(isClear && area.touches(Box::between(point.position(), next)))) continue;
      last = point.position();
      add({HandleKind::point, {point.position(), point.z}, point.id});
      if (open_.view.tool != Tool::select) continue;
      if ((course_.route.closed || i + 1 < std::ssize(points)) &&
          pixelsBetween(point.position(), next) > shortestLegWithHandle) {
        add({HandleKind::leg, {(point.position() + next) / 2.0, point.z}, point.id, i + 1});
      }
      if (selected(point.id) && open_.selection().size() == 1 && !line_.empty())
        addRadius(line_, point.id, line_.corners()[i]);
    }
  }

  void addBranchPoints(const LaidBranch& branch) {
    constexpr double shortestLegWithHandle = 40;
    const CentreLine& line = branch.track->line();
    const SharedList<Point>& points = branch.track->course().route.points();
    // The first of them only stands for the fork.
    for (const Anchor& anchor : line.anchors()) {
      const Point& point = points[anchor.index];
      const Vec3 middle = placeOf(line.at((anchor.begin + anchor.end) / 2));
      if (anchor.end - anchor.begin > viewport_.metresFor(shortestLegWithHandle, middle))
        add({HandleKind::branchLeg, middle, branch.id(), anchor.index});
      if (anchor.index == 0) continue;
      add({HandleKind::point, {point.position(), line.at(anchor.begin).z}, point.id});
      if (open_.selection() == IdSet{point.id}) addRadius(line, point.id, line.corners()[anchor.index]);
    }
  }

  /// Inside the corner, clear of the road and of its point.
  void addRadius(const CentreLine& line, Id point, const Corner& corner) {
    const Anchor* const anchor = line.anchorOf(point);
    if (anchor == nullptr || std::abs(corner.turn) < radians(1)) return;
    const Station middle = line.at(anchor->begin);
    const double inward =
        std::copysign(middle.width / 2 + viewport_.metresFor(stalkPixels * 0.7, placeOf(middle)), corner.turn);
    add({HandleKind::radius, {middle.beside(inward), middle.z}, point, 0, placeOf(middle)});
  }

  void addFrameCorners() {
    if (!course_.frame.isSet()) return;
    const Box area = course_.frame.area();
    for (const double x : {area.low.x, area.high.x}) {
      for (const double y : {area.low.y, area.high.y}) add({HandleKind::frame, {x, y, 0}});
    }
  }

  void addRowEnds() {
    if (!course_.route.isTable() || line_.empty()) return;
    const double spacing = viewport_.metresFor(leastHandleGap, Vec3(0));
    const Id alone = open_.selection().size() == 1 ? *open_.selection().begin() : 0;
    const Box area = open_.view.map.area().grown(line_.sampleSpacing());
    double last = -infinity;
    for (const Anchor& anchor : line_.anchors()) {
      if (anchor.end - last <= spacing && anchor.id != alone) continue;
      last = anchor.end;
      if (area.contains(line_.samples()[roundToInt(anchor.end / line_.sampleSpacing())].position))
        add({HandleKind::rowEnd, placeOf(line_.at(anchor.end)), anchor.id});
    }
  }

  /// A rule's objects are too many to pick among until the map is close enough to tell them apart.
  void addObjects() {
    constexpr double coarsestMetresPerPixel = 0.8;
    constexpr double farthestInScene = 120;
    const Track& track = open_.track();
    const bool close = viewport_.isMap && viewport_.metresFor(1, Vec3(0)) < coarsestMetresPerPixel;
    for (const Placement& object : close ? sceneryIn(track, open_.view.map.area()) : singleObjectsOfRoutes(track)) {
      if (viewport_.outOfReach.hidden.contains(object.source)) continue;
      const Vec3 foot(object.position, object.z);
      const bool inReach = viewport_.isMap || glm::distance(foot, viewport_.projection.eye) < farthestInScene;
      const bool wanted = viewport_.isMap || selected(object.source) || open_.view.tableTab == ItemTable::scenery;
      if (object.source != 0 && inReach && wanted) add({HandleKind::object, foot, object.source, object.number});
    }
  }

  void addShapeHandles() {
    if (open_.selection().size() != 1) return;
    const Id id = *open_.selection().begin();
    if (!selected(id)) return;
    if (const Quad* const quad = findById(course_.quads, id)) {
      for (int i = 0; i < 4; ++i) {
        add({HandleKind::quadCorner, quad->corners[i], id, i});
        add({HandleKind::quadEdge, (quad->corners[i] + quad->corners[(i + 1) % 4]) / 2.0, id, i});
      }
    } else if (const Structure* const structure = findById(course_.structures, id)) {
      const auto addSize = [&](int axis, Vec3 local) {
        add({HandleKind::structureSize, structurePlace(*structure, local), id, axis,
             structurePlace(*structure, Vec3(0))});
      };
      for (const double side : {-0.5, 0.5}) {
        addSize(0, {side * structure->width, 0, 0});
        if (structure->kind != StructureKind::wall) addSize(1, {0, side * structure->depth, 0});
      }
      if (!viewport_.isMap && structure->kind != StructureKind::floor) addSize(2, {0, 0, structure->height});
    }
  }

  void addGroupHandles() {
    Box plan;
    Box heights;
    int count = 0;
    bool solid = false;
    const auto include = [&](Vec3 place) {
      plan.add(Vec2(place));
      heights.add(Vec2(place.z));
      ++count;
    };
    for (const Point& point : course_.route.points()) {
      if (selected(point.id) && viewport_.isMap) include({point.position(), point.z});
    }
    for (const SceneQuad* const placed : open_.track().quads().withIds(selected_)) {
      if (!selected(placed->quad->id)) continue;
      std::ranges::for_each(placed->quad->corners, include);
      solid = true;
    }
    if (count < 2) return;
    const Vec3 middle(plan.centre(), heights.low.x);
    const double stalk = viewport_.metresFor(stalkPixels, middle);
    const Vec2 side = viewport_.isMap ? Vec2(0, 1) : rightOf(directionOf(viewport_.projection.azimuth));
    const double reach = glm::dot(glm::abs(side), plan.size() / 2.0) + stalk;
    add({HandleKind::rotate, middle + Vec3(side * reach, 0), 0, 0, middle});
    if (viewport_.isMap && open_.selection().size() > 1) {
      add({HandleKind::scale, {plan.high.x + stalk / 2, plan.low.y - stalk / 2, middle.z}, 0, 0, middle});
    }
    const Vec3 top(plan.centre(), heights.high.x);
    if (solid && !viewport_.isMap) add({HandleKind::lift, top + Vec3(0, 0, stalk), 0, 0, top});
  }

  const OpenCourse& open_;
  const Course& course_;
  const CentreLine& line_;
  const Viewport& viewport_;
  const IdSet selected_;
  std::vector<Handle> handles_;
};

}  // namespace

std::vector<Handle> handlesOf(const OpenCourse& open, const Viewport& viewport) {
  return HandleFinder(open, viewport).find();
}

std::optional<Handle> handleAt(std::span<const Handle> handles, const Viewport& viewport, Vec2 pixel) {
  constexpr double grabPixels = 9;
  std::optional<Handle> best;
  double least = infinity;
  for (const Handle& handle : handles) {
    const double distance = glm::distance(viewport.pixelOf(handle.place), pixel) / viewport.scale;
    const double rank = distance + 0.3 * static_cast<int>(handle.kind);
    if (distance > grabPixels || rank >= least) continue;
    least = rank;
    best = handle;
  }
  return best;
}

Text hintFor(HandleKind kind) {
  switch (kind) {
    case HandleKind::point: return "Drag to move the point. Shift keeps its leg at steps of 15°."_tr;
    case HandleKind::rowEnd: return "Drag to change the row's count and curve. Shift changes only the count."_tr;
    case HandleKind::quadCorner: return "Drag to move the corner; it snaps to others. Shift moves it up and down."_tr;
    case HandleKind::lift: return "Drag to raise or lower the selection."_tr;
    case HandleKind::rotate: return "Drag to rotate the selection."_tr;
    case HandleKind::scale: return "Drag to scale the selection."_tr;
    case HandleKind::structureSize: return "Drag to change the structure's size."_tr;
    case HandleKind::quadEdge:
      return "Drag to move the edge. Shift moves it up and down. Ctrl pulls a new quad out of it."_tr;
    case HandleKind::radius: return "Drag to change the corner's radius."_tr;
    case HandleKind::branchLeg:
    case HandleKind::leg: return "Click or drag to insert a point."_tr;
    case HandleKind::stretchEnd: return "Drag along the road to move this end."_tr;
    case HandleKind::patch: return "Drag to move the patch along the road and across it."_tr;
    case HandleKind::patchEdge: return "Drag to change the patch's width."_tr;
    case HandleKind::areaCorner: return "Drag to move the corner. Right-click to remove it."_tr;
    case HandleKind::areaEdge: return "Click or drag to add a corner."_tr;
    case HandleKind::frame: return "Drag to move the frame."_tr;
    case HandleKind::object: break;
  }
  return "Drag to move the object. One from a rule becomes a single object."_tr;
}

IdSet itemsInBox(const OpenCourse& open, const Viewport& viewport, const Box& pixels) {
  IdSet ids;
  const auto consider = [&](Id id, Vec3 place) {
    if (id != 0 && pixels.contains(viewport.pixelOf(place)) && !viewport.outOfReach.hidden.contains(id)) ids.insert(id);
  };
  for (const SceneQuad& placed : open.track().sceneQuads()) {
    if (!viewport.outOfReach.hides(*placed.quad)) consider(placed.quad->id, placed.centre);
  }
  for (const Placement& object : singleObjectsOfRoutes(open.track()))
    consider(object.source, {object.position, object.z});
  forEachMemberKind([&](auto kind) {
    for (const auto& item : kind.of(open.course())) {
      if (item.group == 0 || item.group == open.view.openGroup) continue;
      if (ids.erase(item.id) > 0) ids.insert(item.group);
    }
  });
  if (!viewport.isMap) return ids;
  for (const LaidArea& area : open.track().areas()) consider(area.id, {area.bounds.centre(), 0});
  for (const Point& point : open.course().route.points()) consider(point.id, {point.position(), 0});
  for (const Branch& branch : open.course().branches) {
    for (const BranchPoint& point : branch.points) consider(point.id, {positionOf(point, open.line()), 0});
  }
  if (open.course().route.isTable() && open.hasRoad()) {
    for (const Anchor& anchor : open.line().anchors()) {
      consider(anchor.id, placeOf(open.line().at((anchor.begin + anchor.end) / 2)));
    }
  }
  return ids;
}

}  // namespace chicane
