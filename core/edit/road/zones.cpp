#include "core/edit/road/zones.h"

#include "core/base/strings.h"
#include "core/course/item_kinds.h"
#include "core/course/limits.h"
#include "core/course/records/records.h"
#include "core/course/route_items.h"
#include "core/geometry/branch_layout.h"

namespace chicane {
namespace {

void makeTunnel(Zone& zone, const CrossSection&, double) { zone.cover = Cover::tunnel; }

template <Beyond Beneath>
void makeBridge(Zone& zone, const CrossSection&, double) {
  zone.cover = Cover::bridge;
  zone.beyond = Beneath;
}

void makeTwoLanes(Zone& zone, const CrossSection& road, double) {
  constexpr double laneWidth = 4;
  zone.lanes = 2;
  zone.width = std::max(limits::minWidth, rounded(std::min(2 * laneWidth, road.width * 2 / 3), 1));
}

void makeWider(Zone& zone, const CrossSection& road, double) {
  constexpr double growth = 1.5;
  zone.lanes = std::min(limits::lanes, static_cast<int>(road.lanes * growth));
  zone.width = std::min(limits::maxWidth, rounded(road.width * growth, 1));
}

void makeBoostPad(Zone& zone, const CrossSection& road, double offset) {
  const double half = std::min(2.0, road.roadEdge());
  const double middle = rounded(std::clamp(offset, half - road.roadEdge(), road.roadEdge() - half), 1);
  zone.surface = "boost";
  zone.across = Vec2(rounded(middle - half, 2), rounded(middle + half, 2));
}

void makeJump(Zone& zone, const CrossSection&, double) { zone.surface = "jump"; }

template <Beyond What>
void makeBeyond(Zone& zone, const CrossSection&, double) {
  zone.beyond = What;
}

void makeWall(Zone& zone, const CrossSection&, double) { zone.walls = true; }

void makeSandTrap(Zone& zone, const CrossSection&, double) {
  constexpr double depth = 10;
  zone.shoulder = depth;
  zone.shoulderSurface = "sand";
}

constexpr Text seaHelp = "Water from the shoulder to the horizon."_tr;
constexpr Text cliffHelp = "Rock that rises beside the road."_tr;
constexpr Text dropHelp = "The ground falls away beside the road."_tr;
constexpr Text wallHelp = "A wall that bounces the car back."_tr;
constexpr Text sandHelp = "A wide shoulder of sand."_tr;

constexpr ZonePreset presets[] = {
    {"tunnel", ZoneGroup::road, "Make this a tunnel"_tr, "Walls, a ceiling and lights."_tr, makeTunnel},
    {"bridge", ZoneGroup::road, "Make this a bridge"_tr, "Rails, and a valley beneath."_tr, makeBridge<Beyond::drop>},
    {"water-bridge", ZoneGroup::road, "Bridge over water"_tr, "Rails, and water beneath."_tr,
     makeBridge<Beyond::water>},
    {"two-lanes", ZoneGroup::road, "Narrow to two lanes"_tr, "The road tapers in, and out again."_tr, makeTwoLanes},
    {"wider", ZoneGroup::road, "Widen the road"_tr, "Half as wide again."_tr, makeWider},
    {"walls", ZoneGroup::road, "Walls on both sides"_tr, wallHelp, makeWall},
    {"boost", ZoneGroup::road, "Boost pad"_tr, "A small patch that speeds the car up."_tr, makeBoostPad, 8},
    {"jump", ZoneGroup::road, "Jump strip"_tr, "A strip across the road that throws the car into the air."_tr, makeJump,
     4},
    {"sea-left", ZoneGroup::left, "Sea on the left"_tr, seaHelp, makeBeyond<Beyond::water>},
    {"cliff-left", ZoneGroup::left, "Cliff on the left"_tr, cliffHelp, makeBeyond<Beyond::cliff>},
    {"drop-left", ZoneGroup::left, "Drop on the left"_tr, dropHelp, makeBeyond<Beyond::drop>},
    {"wall-left", ZoneGroup::left, "Wall on the left"_tr, wallHelp, makeWall},
    {"sand-left", ZoneGroup::left, "Sand trap on the left"_tr, sandHelp, makeSandTrap},
    {"sea-right", ZoneGroup::right, "Sea on the right"_tr, seaHelp, makeBeyond<Beyond::water>},
    {"cliff-right", ZoneGroup::right, "Cliff on the right"_tr, cliffHelp, makeBeyond<Beyond::cliff>},
    {"drop-right", ZoneGroup::right, "Drop on the right"_tr, dropHelp, makeBeyond<Beyond::drop>},
    {"wall-right", ZoneGroup::right, "Wall on the right"_tr, wallHelp, makeWall},
    {"sand-right", ZoneGroup::right, "Sand trap on the right"_tr, sandHelp, makeSandTrap}};

/// About `middle`, or as near as the road allows.
Span spanAround(const Ruler& ruler, double middle, double length) {
  length = std::min(length, ruler.length());
  return shifted(ruler, {0, length}, middle - length / 2);
}

Span cornerOrStraightAt(const CentreLine& line, double s) {
  const Anchor& here = line.anchorAt(s);
  const Anchor& next = line.anchorAt(line.onRoad(here.end));
  const double halfHere = line.corners()[here.index].length() / 2;
  const double halfNext = &next == &here ? 0 : line.corners()[next.index].length() / 2;
  if (s < here.begin + halfHere) return {here.begin - halfHere, here.begin + halfHere};
  if (s > here.end - halfNext) return {here.end - halfNext, here.end + halfNext};
  return {here.begin + halfHere, here.end - halfNext};
}

template <class Item>
void moveToEnd(Course& course, const IdSet& ids) {
  if (!anySelected(ItemTraits<Item>::of(course), ids)) return;
  std::ranges::stable_partition(ItemTraits<Item>::edit(course),
                                [&](const Item& item) { return !ids.contains(item.id); });
}

void setBypassedSpan(Course& course, Id id, const Span& span) {
  const Ruler ruler(course);
  Branch& branch = *editById<Branch>(course, id);
  const Span old = ruler.spanOf({branch.from, branch.to});
  if (span.from != old.from) branch.from = ruler.placeAt(ruler.onRoad(span.from));
  if (span.to != old.to) branch.to = ruler.placeAt(ruler.onRoad(span.to));
}

Message onSide(Side side, const Message& what) {
  if (side == Side::both) return what;
  return side == Side::left ? "{} (left)"_tr(what) : "{} (right)"_tr(what);
}

}  // namespace

std::span<const ZonePreset> zonePresets() { return presets; }

Id addZone(Course& course, const ZonePreset& preset, const RoadTarget& target) {
  const CentreLine line = lineOfRoute(course, target.route);
  Zone zone;
  if (preset.group == ZoneGroup::left) zone.side = Side::left;
  if (preset.group == ZoneGroup::right) zone.side = Side::right;
  preset.shape(zone, line.crossSection(line.at(target.s)), target.offset);
  const Span span = preset.length > 0 ? spanAround(line.ruler(), target.s, preset.length) : target.span;
  return addZone(course, std::move(zone), span, target.route);
}

Id addZone(Course& course, Zone zone, const Span& span, Id route) {
  zone.stretch = rulerOfRoute(course, route).stretchOf(span);
  course.zones.edit().push_back(std::move(zone));
  assignIds(course);
  return course.zones.back().id;
}

Span partOfRoadAt(const CentreLine& line, double s) {
  constexpr double shortest = 40;
  const Anchor& anchor = line.anchorAt(s);
  const Span part = line.ruler().isTable() ? Span{anchor.begin, anchor.end} : cornerOrStraightAt(line, s);
  return spanAround(line.ruler(), (part.from + part.to) / 2, std::max(shortest, part.length()));
}

bool covers(const Ruler& ruler, const Span& span, double s) {
  return (s >= span.from && s <= span.to) || (ruler.closed() && s + ruler.length() <= span.to);
}

std::vector<Span> withinLap(const Ruler& ruler, const Span& span) {
  if (span.to <= ruler.length()) return {span};
  return {{span.from, ruler.length()}, {0, span.to - ruler.length()}};
}

Span shifted(const Ruler& ruler, const Span& span, double by) {
  const double lastBeginning = std::max(0.0, ruler.length() - span.length());
  const double from = ruler.closed() ? ruler.onRoad(span.from + by) : std::clamp(span.from + by, 0.0, lastBeginning);
  return {from, from + span.length()};
}

void setSpan(Course& course, Id item, const Span& span) {
  if (indexOfId(course.branches, item) >= 0) return setBypassedSpan(course, item, span);
  const Ruler ruler = rulerOfRoute(course, routeOfItem(course, item));
  editAllSelected(course, {item}, [&]<class Item>(Item& each) {
    if constexpr (CoversStretch<Item>) {
      const Span old = ruler.spanOf(each.stretch);
      Stretch stretch = ruler.stretchOf(span);
      const bool hasEnds = !stretch.isWholeRoad();
      if (hasEnds && span.from == old.from && each.stretch.from.isTied()) stretch.from = each.stretch.from;
      if (hasEnds && span.to == old.to && each.stretch.to.isTied()) stretch.to = each.stretch.to;
      each.stretch = stretch;
    }
  });
}

std::optional<Span> spanOfItem(const Course& course, const Ruler& ruler, Id item) {
  std::optional<Span> span;
  if (const Branch* const branch = findById(course.branches, item); branch != nullptr && ruler.holds(branch->from))
    span = ruler.spanOf({branch->from, branch->to});
  forEachItemKind([&]<class Item>(ItemTraits<Item> kind) {
    if constexpr (CoversStretch<Item>) {
      const Item* const found = findById(kind.of(course), item);
      if (found != nullptr && ruler.holds(found->stretch)) span = ruler.spanOf(found->stretch);
    }
  });
  return span;
}

void putOnTop(Course& course, const IdSet& ids) {
  moveToEnd<Zone>(course, ids);
  moveToEnd<Area>(course, ids);
}

Result<> removeAreaCorner(Course& course, Id area, int corner) {
  Area* const edited = editById<Area>(course, area);
  if (edited == nullptr || corner >= std::ssize(edited->corners)) return {};
  if (edited->corners.size() <= 3) return failure("An area needs three corners."_tr);
  edited->corners.erase(edited->corners.begin() + corner);
  return {};
}

std::vector<Message> changesOf(const Zone& zone, const Surfaces& surfaces) {
  std::vector<Message> changes;
  if (zone.cover) changes.emplace_back(optionOf(zone.cover.valueOr(Cover::none)).label);
  if (const std::optional<SurfaceId> surface = surfaces.find(zone.surface)) changes.push_back(surfaces[*surface].label);
  if (zone.beyond) changes.push_back(onSide(zone.side, optionOf(zone.beyond.valueOr(Beyond::ground)).label));
  if (zone.lanes) changes.push_back(*zone.lanes == 1 ? Message("1 lane"_tr) : "{} lanes"_tr(*zone.lanes));
  if (zone.width) changes.push_back("{} m wide"_tr(decimal(*zone.width, 1)));
  if (zone.walls) changes.push_back(onSide(zone.side, *zone.walls ? "Walls"_tr : "No walls"_tr));
  if (const std::optional<SurfaceId> surface = surfaces.find(zone.shoulderSurface))
    changes.push_back(onSide(zone.side, "{} shoulder"_tr(surfaces[*surface].label)));
  else if (zone.shoulder)
    changes.push_back(onSide(zone.side, "Shoulder"_tr));
  if (zone.kerbs) changes.push_back(onSide(zone.side, *zone.kerbs ? "Kerbs"_tr : "No kerbs"_tr));
  return changes;
}

}  // namespace chicane
