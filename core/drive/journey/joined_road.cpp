#include "core/drive/journey/joined_road.h"

#include <algorithm>

#include "core/course/item_kinds.h"
#include "core/course/route_items.h"
#include "core/course/sharing.h"
#include "core/edit/road/zones.h"
#include "core/geometry/branch_layout.h"

namespace chicane {
namespace {

/// A row for each segment. `grade` is that of the road so far, which the first row takes to this road's.
void addRowsOf(std::vector<Row>& rows, const CentreLine& line, const Profile& profile, double& grade) {
  const int count = std::max(1, roundToInt(line.length() / profile.segmentMetres));
  Station from = line.at(0);
  for (int i = 1; i <= count; ++i) {
    const Station to = i < count ? line.at(line.length() * i / count) : line.samples().back();
    rows.push_back({.id = static_cast<Id>(rows.size()) + 1,
                    .curve = (to.heading - from.heading) / profile.bendPerUnit(),
                    .pitch = (to.grade - grade) / profile.bendPerUnit(),
                    .width = from.storedWidth});
    grade = to.grade;
    from = to;
  }
}

/// Copies all that stands on one road to its part of the joined one.
class PartCopier {
 public:
  PartCopier(Course& joined, const Ruler& ruler, Id& lastId, const Track& road, JoinedRoad::Part& part)
      : joined_(joined),
        ruler_(ruler),
        lastId_(lastId),
        road_(road),
        course_(road.wholeCourse()),
        routes_(course_),
        part_(part) {}

  void copyRoadSettings() {
    const Road& road = course_.road;
    if (road == joined_.road) return;
    joined_.zones.edit().push_back({.id = ++lastId_,
                                    .stretch = stretchOf({0, road_.line().length()}),
                                    .lanes = road.lanes,
                                    .shoulder = road.shoulder,
                                    .kerbs = road.kerbs,
                                    .walls = road.walls});
  }

  void copyThemes() {
    for (const ThemeStretch& each : road_.themes())
      joined_.themeChanges.push_back({placeAt(each.begin), each.theme->name});
  }

  void copyItems() {
    copyBranches();
    copyStretches(course_.zones, joined_.zones);
    copyStretches(course_.scenery, joined_.scenery);
    copyThings();
    forEachSharedList([&](const char* /*group*/, auto member) {
      for (const auto& item : course_.*member) {
        if (findByKey(joined_.*member, keyOf(item)) == nullptr) (joined_.*member).push_back(item);
      }
    });
  }

  /// The joined road has a start and a finish of its own, and no other gates.
  void copyGantries(bool endsWithGantry) {
    constexpr double gantrySpan = 16;
    const auto add = [&](const Gate& gate, double s) {
      joined_.objects.edit().push_back({.id = ++lastId_,
                                        .kind = std::string(checkpointGantryKind.name),
                                        .at = placeAt(s),
                                        .scale = 2 * gate.halfWidth / gantrySpan});
    };
    for (const Gate& gate : road_.gates()) {
      if (gate.number > 0 && course_.checkpointGantries) add(gate, gate.s);
    }
    if (endsWithGantry)
      add(road_.line().closed() ? road_.gates().front() : road_.gates().back(), road_.line().length());
  }

 private:
  Id newIdFor(Id own) { return part_.ids[own] = ++lastId_; }
  Place placeAt(double s) const { return ruler_.placeAt(part_.begin + s * part_.scale); }
  Stretch stretchOf(const Span& span) const { return {placeAt(span.from), placeAt(span.to)}; }

  Place placeOf(const Place& own) const {
    if (!own.isTied()) return own;
    if (routes_.of(own) != mainRoad) return {part_.idOf(own.id), own.fraction};
    return placeAt(road_.line().distanceOf(own).value_or(0));
  }

  bool isLeftOut(Id route) const { return route != mainRoad && part_.idOf(route) == 0; }

  void copyBranches() {
    for (const LaidBranch& laid : road_.branches()) {
      if (!laid.bypassed || laid.bypassed->to > road_.line().length()) continue;
      Branch branch = *laid.stored;
      branch.id = newIdFor(branch.id);
      branch.from = placeOf(branch.from);
      branch.to = placeOf(branch.to);
      branch.width = branch.width.value_or(course_.road.width);
      for (BranchPoint& point : branch.points) {
        const Vec2 place = part_.motion.of(positionOf(point, road_.line()));
        point.id = newIdFor(point.id);
        point.at = {};
        point.x = place.x;
        point.y = place.y;
        if (point.z) *point.z += part_.motion.shift.z;
      }
      joined_.branches.edit().push_back(std::move(branch));
    }
  }

  template <CoversStretch Item>
  void copyStretches(const SharedList<Item>& items, SharedList<Item>& copies) {
    const Ruler& own = road_.line().ruler();
    for (const Item& item : items) {
      const Id route = routes_.of(item.stretch);
      if (isLeftOut(route)) continue;
      std::vector<Stretch> stretches{{placeOf(item.stretch.from), placeOf(item.stretch.to)}};
      if (route == mainRoad) {
        stretches.clear();
        for (const Span& span : withinLap(own, own.spanOf(item.stretch))) stretches.push_back(stretchOf(span));
      }
      for (const Stretch& stretch : stretches) {
        Item& copy = copies.edit().emplace_back(item);
        copy.id = part_.ids.contains(item.id) ? ++lastId_ : newIdFor(item.id);
        copy.stretch = stretch;
      }
    }
  }

  void copyThings() {
    Course things{.areas = course_.areas, .quads = course_.quads, .structures = course_.structures};
    for (const SceneryObject& object : course_.objects) {
      if (!object.at.isTied()) {
        things.objects.edit().push_back(object);
      } else if (!isLeftOut(routes_.of(object.at))) {
        SceneryObject& copy = joined_.objects.edit().emplace_back(object);
        copy.id = newIdFor(object.id);
        copy.at = placeOf(object.at);
      }
    }
    IdSet ids;
    forEachItem(things, [&](const auto& item) { ids.insert(item.id); });
    moveItems(things, ids, part_.motion);
    forEachItemKind([&]<class Item>(ItemTraits<Item> kind) {
      if constexpr (ItemTraits<Item>::movable && !ItemTraits<Item>::isRoad) {
        for (const Item& item : kind.of(things)) kind.edit(joined_).emplace_back(item).id = newIdFor(item.id);
      }
    });
  }

  Course& joined_;
  const Ruler& ruler_;
  Id& lastId_;
  const Track& road_;
  const Course& course_;
  RouteFinder routes_;
  JoinedRoad::Part& part_;
};

}  // namespace

JoinedRoad::JoinedRoad(std::span<const JourneyLeg> roads, int current) {
  const Course& shown = roads[current].track->course();
  Course joined{.road = roads.front().track->course().road,
                .surfaces = shown.surfaces,
                .games = roads.front().track->course().games,
                .profile = shown.profile,
                .handling = shown.handling,
                .theme = roads.front().track->course().theme,
                .themes = shown.themes,
                .sprites = shown.sprites,
                .kinds = shown.kinds,
                .scene = shown.scene};
  const Station start = roads.front().track->line().at(0);
  double grade = start.grade;
  std::vector<Row> rows;
  for (const JourneyLeg& road : roads) {
    const double begin = static_cast<double>(rows.size()) * joined.profile.segmentMetres;
    addRowsOf(rows, road.track->line(), joined.profile, grade);
    const double end = static_cast<double>(rows.size()) * joined.profile.segmentMetres;
    parts_.push_back({road.track, begin, (end - begin) / road.track->line().length()});
  }
  Id lastId = rows.back().id;
  joined.route = Route::ofRows(std::move(rows), false);
  joined.route.start = {start.position.x, start.position.y, start.z, degrees(start.heading), start.grade};

  const CentreLine line(joined);
  for (int i = 0; i < std::ssize(roads); ++i) {
    const Station own = roads[i].track->line().at(0);
    const Station here = line.at(parts_[i].begin);
    parts_[i].motion = {.pivot = own.position,
                        .turn = here.heading - own.heading,
                        .shift = {here.position - own.position, here.z - own.z}};
    PartCopier copier(joined, line.ruler(), lastId, *roads[i].track, parts_[i]);
    copier.copyThemes();
    if (i + 1 < current) continue;
    copier.copyRoadSettings();
    copier.copyItems();
    copier.copyGantries(i + 1 < std::ssize(roads) && !roads[i].isFork());
  }
  track_ = std::make_unique<const Track>(std::move(joined));
}

Figure JoinedRoad::figureOf(int road, Figure figure) const {
  const Part& part = parts_[road];
  // Here the road is a whole number of segments long, so it drifts a little from its own shape.
  const double along = part.road->route(figure.route).mainDistance(figure.s);
  const Station own = part.road->line().at(along);
  const Station here = track_->line().at(part.begin + along * part.scale);
  figure.route = part.idOf(figure.route);
  if (figure.route == mainRoad) figure.s = part.begin + figure.s * part.scale;
  const Vec2 drift = here.position - part.motion.of(own.position);
  figure.position = {part.motion.of(figure.position) + drift, figure.position.z + here.z - own.z};
  figure.heading += part.motion.turn;
  return figure;
}

}  // namespace chicane
