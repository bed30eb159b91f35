#include "core/io/export/left_out.h"

#include "core/base/strings.h"
#include "core/course/limits.h"
#include "core/io/export/data/game_rows.h"
#include "core/io/export/data/game_zones.h"

namespace chicane {
namespace {

/// The designer's own, and those that zones and areas lay.
std::size_t countSurfaces(const Track& track) {
  std::set<std::optional<SurfaceId>> used;
  const auto use = [&](const std::string& name) { used.insert(track.surfaces().find(name)); };
  for (const OwnSurface& surface : track.course().surfaces) use(surface.name);
  for (const Area& area : track.course().areas) use(area.surface);
  for (const Zone& zone : track.course().zones) {
    use(zone.surface);
    use(zone.shoulderSurface);
  }
  used.erase(std::nullopt);
  return used.size();
}

/// None if the course keeps the look that every course begins with.
std::size_t countThemes(const Track& track) {
  const Look look(track);
  const Course fresh;
  const bool usual = look.themes().size() == 1 && *look.themes().front() == themeNamed(fresh, fresh.theme);
  return usual ? 0 : look.themes().size();
}

class LeftOut {
 public:
  LeftOut(const Track& track, const CourseParts& carried) : track_(track), course_(track.course()), carried_(carried) {}

  Notes notes() && {
    if (carries(CoursePart::everything)) return {};
    if (carries(CoursePart::pictures))
      return {
          "The road, zones, surfaces, areas, scenery and quads are left out, but for their pictures. They are in the json, lua and c exports."_tr};
    noteRoad();
    noteZones();
    noteBranches();
    noteRace();
    count(CoursePart::surfaces, countSurfaces(track_), "The surfaces are left out: {} in all."_tr);
    count(CoursePart::areas, course_.areas.size(), "The areas are left out: {} in all."_tr);
    noteScenery();
    count(CoursePart::themes, countThemes(track_),
          carries(CoursePart::themePaint) ? "The themes are left out, but for their colours and paint: {} in all."_tr
                                          : "The themes are left out: {} in all."_tr);
    count(CoursePart::quads, course_.quads.size(), "The quads are left out: {} in all."_tr);
    count(CoursePart::quads, course_.structures.size(), "The structures are left out: {} in all."_tr);
    count(CoursePart::courseProperties, course_.properties.size(),
          "The course's own properties are left out: {} in all."_tr);
    if (course_.handling != Handling{}) notes_.push_back("The car's handling is left out."_tr);
    return std::move(notes_);
  }

 private:
  bool carries(CoursePart part) const { return std::ranges::count(carried_, part) > 0; }

  void count(CoursePart part, std::size_t number, Phrase<1> sentence) {
    if (number > 0 && !carries(part)) notes_.push_back(sentence(number));
  }

  void noteRoad() {
    const CentreLine& line = track_.line();
    if (line.empty()) return;
    if (carries(CoursePart::road)) {
      noteShape();
      noteRoadSettings();
    } else {
      notes_.push_back("The road is left out: {:.0f} m in all."_tr(line.length()));
    }
    std::size_t properties = 0;
    for (const Anchor& anchor : line.anchors()) properties += propertiesOf(course_, anchor).size();
    count(CoursePart::checkpoints, std::ranges::count_if(track_.gates(), &Gate::number),
          "The checkpoints are left out: {} in all."_tr);
    count(CoursePart::rowProperties, properties,
          course_.route.isTable() ? "The rows' properties are left out: {} in all."_tr
                                  : "The points' properties are left out: {} in all."_tr);
    count(CoursePart::rowNames, namedRowAnchors(track_).size(), "The rows' names are left out: {} in all."_tr);
  }

  void noteShape() {
    constexpr double noticeable = 0.005;
    const auto [lowest, highest] = std::ranges::minmax(track_.line().samples(), {}, &Station::z);
    if (highest.z - lowest.z > noticeable && !carries(CoursePart::heights))
      notes_.push_back(
          "The road's heights, from {} to {} m, are left out."_tr(decimal(lowest.z, 2), decimal(highest.z, 2)));
    const auto [narrowest, widest] = std::ranges::minmax(track_.line().samples(), {}, &Station::width);
    if (widest.width - narrowest.width > noticeable && !carries(CoursePart::widths))
      notes_.push_back("The road's changes of width, from {} to {} m, are left out."_tr(decimal(narrowest.width, 2),
                                                                                        decimal(widest.width, 2)));
  }

  /// Those that differ from a new course's.
  void noteRoadSettings() {
    if (carries(CoursePart::roadSettings)) return;
    const Road& road = course_.road;
    const Road usual;
    if (road.lanes != usual.lanes || road.kerbs != usual.kerbs)
      notes_.push_back("The road's lanes and kerbs are left out."_tr);
    if ((road.shoulder != usual.shoulder || road.walls != usual.walls) && !carries(CoursePart::zoneGround))
      notes_.push_back("The road's shoulders and walls are left out."_tr);
    if (road.offCourse != usual.offCourse) notes_.push_back("The setting for off-course ground is left out."_tr);
  }

  /// Whether all that the zone sets shows in what is carried.
  bool showsWhole(const Zone& zone) const {
    if (carries(CoursePart::zoneShapes)) return !zone.lanes && !zone.kerbs && zone.properties.empty();
    const bool losesCover = zone.cover && !(zone.cover == Cover::tunnel && carries(CoursePart::tunnels));
    if (zone.lanes || losesCover || zone.kerbs || zone.beyond || !zone.name.empty() || !zone.properties.empty())
      return false;
    const bool laysSurface = !zone.surface.empty() || !zone.shoulderSurface.empty();
    return (!zone.width || carries(CoursePart::widths)) && (!laysSurface || carries(CoursePart::surfaces)) &&
           (!(zone.shoulder || zone.walls) || carries(CoursePart::zoneGround));
  }

  void noteZones() {
    Phrase<1> sentence = "The zones are left out: {} in all."_tr;
    if (carries(CoursePart::zoneGround)) {
      sentence = "The zones are left out, but for the road, shoulders and walls that they make: {} in all."_tr;
    } else if (carries(CoursePart::zoneShapes)) {
      sentence = "The zones are drawn, but their lanes, kerbs and properties are left out: {} in all."_tr;
    } else if (carries(CoursePart::tunnels) &&
               std::ranges::any_of(course_.zones, [](const Zone& zone) { return zone.cover == Cover::tunnel; })) {
      sentence = "The zones are left out, but for their tunnels: {} in all."_tr;
    } else if (carries(CoursePart::widths) &&
               std::ranges::any_of(course_.zones, [](const Zone& zone) { return zone.width.has_value(); })) {
      sentence = "The zones are left out, but for their widths: {} in all."_tr;
    }
    count(CoursePart::zones, std::ranges::count_if(course_.zones, [&](const Zone& zone) { return !showsWhole(zone); }),
          sentence);
  }

  void noteBranches() {
    if (carries(CoursePart::scenery) && !carries(CoursePart::road))
      return count(CoursePart::branches, course_.branches.size(),
                   "The branches are left out, but for their objects: {} in all."_tr);
    count(CoursePart::branches, course_.branches.size(),
          carries(CoursePart::branchRoads) ? "The branches are left out, but for their road: {} in all."_tr
                                           : "The branches are left out, with all that stands on them: {} in all."_tr);
  }

  void noteRace() {
    if (carries(CoursePart::race)) return;
    count(CoursePart::race, track_.wholeCourse().traffic.size(), "The traffic rules are left out: {} in all."_tr);
    count(CoursePart::race, course_.kinds.size(), "The kinds' roles and properties are left out: {} in all."_tr);
    if (course_.grid != StartingGrid()) notes_.push_back("The starting grid is left out."_tr);
    if (course_.timeLimit) notes_.push_back("The time limit is left out."_tr);
  }

  void noteScenery() {
    if (carries(CoursePart::scenery)) return;
    const std::size_t rules = course_.scenery.size();
    if (rules > 0 && !carries(CoursePart::sceneryRules)) {
      const Result<std::vector<Placement>> all = allScenery(track_);
      notes_.push_back(all ? "The scenery rules ({}) are left out, with the objects that they place: {} in all."_tr(
                                 rules, all->size() - track_.singleObjects().size())
                           : "The scenery rules ({}) are left out, with the objects that they place: more than {}."_tr(
                                 rules, limits::exportedObjects));
    }
    count(CoursePart::scenery, course_.objects.size(), "The single objects are left out: {} in all."_tr);
  }

  const Track& track_;
  const Course& course_;
  const CourseParts& carried_;
  Notes notes_;
};

}  // namespace

Notes leftOutNotes(const Track& track, const CourseParts& carried) { return LeftOut(track, carried).notes(); }

}  // namespace chicane
