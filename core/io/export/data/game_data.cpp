#include "core/io/export/data/game_data.h"

#include "core/base/overloaded.h"
#include "core/base/strings.h"
#include "core/course/game.h"
#include "core/course/kinds.h"
#include "core/course/records/records.h"
#include "core/drive/autopilot/racing_line.h"
#include "core/io/course_file.h"
#include "core/io/export/data/game_race.h"
#include "core/io/export/data/game_rows.h"
#include "core/io/export/data/game_terrain.h"
#include "core/io/export/data/game_zones.h"
#include "core/io/export/look.h"
#include "core/render/scene/scene_camera.h"
#include "core/track/mesh/road_style.h"

namespace chicane {
namespace {

using SharedLook = std::shared_ptr<const Look>;

/// A record's numbers, flags, words and colours, under the keys of the course file.
template <class Settings>
Members plainMembers(Settings settings, std::initializer_list<std::string_view> except = {}) {
  Members members;
  for (const Field& field : recordOf(settings).fields) {
    if (std::ranges::count(except, field.key) > 0) continue;
    const auto add = [&](auto value) { members.push_back({field.key, std::move(value), field.help.pattern}); };
    std::visit(Overloaded{[&](double* value) { add(*value); }, [&](int* value) { add(*value); },
                          [&](bool* value) { add(*value); }, [&](std::string* value) { add(*value); },
                          [&](Colour* value) { add(*value); },
                          [&](const Choice& value) { add(std::string(value.options[*value.index].key)); },
                          [](const auto& /*other*/) {}},
               field.value);
  }
  return members;
}

Members joined(std::initializer_list<Members> parts) {
  Members all;
  for (const Members& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

Member themeMember(int theme) { return {"theme", theme, "An index into themes, from 0."}; }

Members alongMembers(const CentreLine& line, double s) {
  return {{"s", s, "Metres along the centre line from the start, in plan."},
          {"segment", segmentAt(line, s), "The index of the segment there, from 0."}};
}

Members poseMembers(Vec2 position, double z, double heading) {
  return {{"x", position.x, "Metres east."},
          {"y", position.y, "Metres north."},
          {"z", z, "Metres up."},
          {"heading", compassDegrees(heading), "Degrees clockwise from north, from 0 up to 360."}};
}

DataList tableList(const Track& track) {
  return dataList(gameTable(track, {}), [](const Row& row) -> Members {
    return {{"count", row.count, "How many segments the row lasts."},
            {"curve", row.curve, "The curve that the row settles on."},
            {"pitch", row.pitch, "The change of slope that it settles on. Positive bends up."},
            {"easing", std::string(easingOptions[static_cast<int>(row.easing)].key),
             "How the values move from the previous row's."},
            {"blend", row.blendCount(), "How many segments that takes."},
            {"width", row.width.value_or(0), "In metres."},
            {"checkpoint", row.tag == Tag::checkpoint, "A checkpoint lies at the row's first segment."},
            propertiesMember(row.properties),
            {"name", row.name, "The row's name, or empty."}};
  });
}

struct ListedSegment {
  Segment values;
  int theme = 0;
  int crossSection = 0;
};

DataList segmentList(const Track& route, const std::vector<Segment>& segments,
                     std::span<const EvenSection> crossSections, const Look& look) {
  const CentreLine& line = route.line();
  std::vector<ListedSegment> listed;
  int section = 0;
  for (std::size_t i = 0; i < segments.size(); ++i) {
    const double middle = (static_cast<double>(i) + 0.5) * line.segmentLength();
    while (section + 1 < std::ssize(crossSections) && crossSections[section].span.to <= middle) ++section;
    listed.push_back({segments[i], look.themeAt(route.mainDistance(middle)), section});
  }
  return dataList(std::move(listed), [](const ListedSegment& item) -> Members {
    return {{"curve", item.values.curve, "Added to the sideways step, in game units. Positive turns right."},
            {"pitch", item.values.pitch, "In game units, as pitch_means and pitch_down say."},
            {"width", item.values.width, "In metres."},
            themeMember(item.theme),
            {"cross_section", item.crossSection, "The one at its middle: an index into cross_sections, from 0."}};
  });
}

DataList centreList(const CentreLine& line) {
  return dataList(segmentBoundaries(line), [](const Station& station) {
    return joined(
        {{{"s", station.s, "Metres from the start, in plan."}},
         poseMembers(station.position, station.z, station.heading),
         {{"grade", station.grade, "Metres climbed for each metre."}, {"width", station.width, "In metres."}}});
  });
}

DataList gateList(const Track& track) {
  return dataList(std::vector(track.gates().begin(), track.gates().end()), [&track](const Gate& gate) {
    const Anchor* const anchor = track.main().line().anchorOf(gate.id);
    return joined({{{"kind", std::string(gateKind(gate)), "start, checkpoint or finish."},
                    {"number", gate.number, "Of a checkpoint, from 1 in driving order; otherwise 0."}},
                   alongMembers(track.line(), gate.s),
                   poseMembers(gate.centre.position, gate.centre.z, gate.centre.heading),
                   {{"width", 2 * gate.halfWidth, "Metres across road and shoulders."},
                    {"depth", gate.depth, "Metres along the road."},
                    propertiesMember(anchor != nullptr ? propertiesOf(track.wholeCourse(), *anchor) : Properties{})}});
  });
}

DataList sectionList(const Track& track) {
  return dataList(markedSections(track), [&track](const Anchor& anchor) {
    return joined({alongMembers(track.line(), anchor.begin),
                   {{"length", anchor.end - anchor.begin, "In metres."},
                    propertiesMember(anchor.id != 0 ? propertiesOf(track.course(), anchor) : Properties{})}});
  });
}

DataList namedRowList(const Track& track) {
  return dataList(namedRowAnchors(track), [&track](const Anchor& anchor) {
    const std::string name = anchor.id != 0 ? track.course().route.rows()[anchor.index].name : "";
    return joined({{{"name", name, "The row's name."}},
                   alongMembers(track.line(), anchor.begin),
                   {{"length", anchor.end - anchor.begin, "In metres."}}});
  });
}

DataList racingList(const CentreLine& line, const RacingLine& plan) {
  std::vector<std::pair<double, RacingNode>> nodes;
  nodes.reserve(plan.nodes.size());
  for (const RacingNode& node : plan.nodes) nodes.emplace_back(line.samples()[nodes.size()].s, node);
  return dataList(std::move(nodes), [](const std::pair<double, RacingNode>& item) -> Members {
    const auto& [s, node] = item;
    return {{"s", s, "Metres along the centre line. Nodes are evenly spaced, with both ends."},
            {"offset", node.offset, "Metres right of the centre line."},
            {"x", node.position.x, "Metres east."},
            {"y", node.position.y, "Metres north."},
            {"speed", node.speed, "Metres a second."}};
  });
}

DataList sceneryList(const Track& track, const SharedLook& look) {
  return dataList(exportedScenery(track), [&track, look](const ExportedObject& item) {
    const Placement& object = item.placement;
    const double s = object.byRoad ? object.s : 0;
    return joined(
        {{{"kind", std::string(exportedKindOf(object)), "With the theme, it names a sprite of the art export."},
          themeMember(look->themeAt(track.mainDistance(s))),
          {"by_road", object.byRoad, "False: it stands far from the road, and s, segment and offset are 0."}},
         alongMembers(track.line(), s),
         {{"offset", object.byRoad ? object.offset : 0.0, "Metres right of the centre line."}},
         poseMembers(object.position, object.z, object.heading),
         {{"scale", object.scale, "Multiplies the sprite's size."},
          {"motion", std::string(object.motion), "The sprite's range of frames to play, or empty."},
          propertiesMember(item.properties),
          {"role", keyOfRole(behaviourOf(track.course(), object.kind).role),
           "scenery, solid, pickup, hazard or marker."},
          {"sprite", std::string(object.kind),
           "The kind of the sprite that shows it. It differs from kind only for the finish's gantry."}}});
  });
}

DataList quadList(const Track& track, const SharedLook& look) {
  std::vector<const Quad*> quads;
  quads.reserve(track.sceneQuads().size());
  for (const SceneQuad& placed : track.sceneQuads()) quads.push_back(placed.quad);
  static const Quad blank;
  const auto describe = [&track, look](const Quad* const listed) {
    const Quad& quad = *listed;
    const Group* const group = quad.group != 0 ? findById(track.course().groups, quad.group) : nullptr;
    return joined(
        {plainMembers(quad, {"id", "group"}),
         {{"corners", quad.corners, "x, y and z of the image's bottom left, bottom right, top right and top left."},
          {"centre", quad.sortCentre(), "x, y and z by which to sort it."},
          {"image", look->fileOf(quad.image), "A file of the art export, or empty."},
          propertiesMember(quad.properties),
          {"part_across", quad.partAcross.value_or(Vec2(0, 1)),
           "For a piece of a larger quad, the shares across that which it covers. Otherwise 0 and 1."},
          {"part_up", quad.partUp.value_or(Vec2(0, 1)), "The same, from the bottom up."},
          {"group", group != nullptr ? group->name : "", "The name of its group, or empty."}}});
  };
  return dataList(std::move(quads), describe, &blank);
}

DataList themeList(const SharedLook& look) {
  const Theme blank;
  const auto describe = [look](const Theme* theme) {
    std::vector<BackdropLayer> layers = theme->layers;
    for (BackdropLayer& layer : layers) layer.rate = theme->moveAsOne ? layers.back().rate : layer.rate;
    const auto describeLayer = [look](const BackdropLayer& layer) -> Members {
      return {{"image", look->fileOf(layer.image), "A file of the art export, or empty."},
              {"rate", layer.rate, "How fast it scrolls in curves."}};
    };
    return joined({themePaintMembers(*theme),
                   {{"layers", dataList(std::move(layers), describeLayer), "The backdrop, far to near."}}});
  };
  return dataList(look->themes(), describe, &blank);
}

/// Makes only the lists that are wanted.
struct PartMaker {
  PartNames wanted;

  Member operator()(std::string_view key, const std::function<DataList()>& make, std::string_view help) const {
    if (wanted.contains(key)) return {key, make(), help};
    return {key, DataList(), help, MemberState::unwanted};
  }
};

/// Its lists have the shapes of the main road's.
DataList branchList(const ExportJob& job, const RacingLine& mainPlan, const SharedLook& look, const PartMaker& part) {
  const auto describe = [&job, look, part](const BranchEstimate& estimate) {
    const LaidBranch* const laid = job.track.findBranch(estimate.id);
    // Only the shape is wanted of a blank one.
    static const Branch unnamed;
    static const LaidBranch blank{&unnamed, std::make_unique<Track>(Course())};
    const LaidBranch& branch = laid != nullptr ? *laid : blank;
    const Track& route = *branch.track;
    const CentreLine& line = route.line();
    const std::vector<EvenSection> crossSections = evenSections(line);
    return joined(
        {branchMembers(branch, estimate),
         {propertiesMember(branch.stored->properties),
          {"segment_length_m", line.empty() ? 0.0 : line.segmentLength(),
           "The length divided by the number of segments."},
          part(
              "segments",
              [&] { return segmentList(route, gameSegments(route, job.options.conventions), crossSections, *look); },
              "Its own, for a game that follows it."),
          {"offsets", branchOffsetList(branch), "Where it lies beside each segment of the main road that it bypasses."},
          part(
              "centre_line", [&] { return centreList(line); }, "Every segment boundary, with both ends."),
          part(
              "gates", [&] { return gateList(route); }, "A twin of each gate that it bypasses, with the same number."),
          part(
              "sections", [&] { return sectionList(route); }, "The stretch of each point that has properties."),
          part(
              "waypoints", [&] { return waypointList(route, estimate.line); }, "The autopilot's line along it."),
          part(
              "scenery", [&] { return sceneryList(route, look); }, "Its objects, in order of s."),
          part(
              "cross_sections", [&] { return crossSectionList(route, crossSections); }, "Its road from side to side."),
          part(
              "zones", [&] { return zoneList(route); }, "Those that lie on it."),
          part(
              "traffic", [&] { return trafficList(route); }, "The rules that lie on it.")}});
  };
  return dataList(estimateBranches(job.track, mainPlan, job.progress), describe);
}

Members stageMembers(const ExportJob& job, bool wantsNext) {
  const Game* const game = job.course().game.value.get();
  const StageEntry* const stage = game != nullptr ? game->findStage(placeOfFile(job.courseFile)) : nullptr;
  std::vector<std::string> next;
  if (stage != nullptr && wantsNext) std::ranges::transform(stage->next, std::back_inserter(next), stageName);
  return {{"stage", stage != nullptr ? stageName(stage->path) : "",
           "In a game, the name of the course's file, less .course.json. Otherwise empty."},
          {"first_stage", stage != nullptr ? stageName(game->stages.front().path) : "",
           "The stage that the game starts on."},
          {"next", next, "The stages that follow. Two make a fork, left first.",
           wantsNext ? MemberState::always : MemberState::unwanted}};
}

Member terrainMember(ExportJob& job, bool isWanted) {
  const GameTerrain terrain = isWanted ? gameTerrain(job) : GameTerrain();
  const TerrainFrame& frame = terrain.frame;
  Members members{
      {"west", frame.west, "Of the grid's outer edge, in metres."},
      {"north", frame.north, "Of the grid's outer edge, in metres."},
      {"width", frame.width, "In cells."},
      {"height", frame.height, "In cells."},
      {"cell", frame.cell, "A cell's side in metres."},
      {"outside", int{terrain.values[0]}, "The value of cells that are off course, and of all beyond the grid."},
      {"start_x", terrain.start.x, "The start, in cells from the west edge."},
      {"start_y", terrain.start.y, "The start, in cells from the north edge."},
      {"start_angle", terrain.startAngle, "The start's heading, in 1024ths of a turn clockwise from north."}};
  members.push_back({"rows", isWanted ? terrainRuns(job, terrain) : RunRows(),
                     "From the north, each as value, count, value, count from the west."});
  return {"terrain", std::move(members), "The grid of a top-down game.",
          isWanted ? MemberState::always : MemberState::unwanted};
}

}  // namespace

Members themePaintMembers(const Theme& theme) {
  return joined({plainMembers(theme, {"move_as_one"}),
                 {{"water", colourOf(Paint::water, theme), "The colour of the sea and of rivers."},
                  {"rock", colourOf(Paint::rock, theme), "The colour of cliffs and drops."},
                  {"tunnel", colourOf(Paint::tunnel, theme), "The colour of a tunnel's lining."},
                  {"lamp", colourOf(Paint::lamp, theme), "The colour of a tunnel's lights."}}});
}

Members gameData(ExportJob& job, const std::vector<Segment>& segments) {
  const Track& track = job.track;
  const Course& course = job.course();
  const CentreLine& line = track.line();
  const auto look = std::make_shared<const Look>(track);
  const std::vector<EvenSection> crossSections = evenSections(line);
  const PartMaker part{orRefuse(parseParts(job.options.parts))};
  const bool needsPlan =
      part.wanted.contains("racing_line") || part.wanted.contains("waypoints") || part.wanted.contains("branches");
  const RacingLine plan = needsPlan ? planRacingLine(track, job.progress) : RacingLine();
  job.stopIfCancelled();
  const Members conventions = plainMembers(job.options.conventions);
  const auto convention = [&](std::string_view key) { return *std::ranges::find(conventions, key, &Member::key); };
  Members members{
      {"format", std::string(exportFormatName), "Always chicane-export."},
      {"version", exportVersion, "Of this layout. Keys may be added within a version."},
      {"name", course.name, "The course's name."},
      {"closed", course.route.closed, "True for laps; false for a run from a start to a finish."},
      {"length_m", line.length(), "Of the centre line, in plan."},
      {"segment_length_m", line.empty() ? 0.0 : line.segmentLength(), "The length divided by the number of segments."},
      {"gap_m", line.gap().plan, "From a closed course's end to its start, in plan."},
      convention("pitch_means"),
      convention("pitch_down"),
      propertiesMember(course.properties),
      {"road", plainMembers(course.road), "Widths are in metres."},
      {"profile", plainMembers(course.profile), "The pseudo-3D game's camera and units."},
      {"handling", plainMembers(course.handling), "The car, in metres and seconds."},
      {"scene",
       joined({plainMembers(course.scene),
               {{"ground_image", look->fileOf(course.scene.groundImage), "A file of the art export, or empty."},
                {"ground_z", track.groundLevel(), "The ground's height in metres."},
                {"camera_distance", course.scene.cameraDistance.value_or(usualCameraDistance(line.empty())),
                 "Of the fixed camera, in metres."}}}),
       "The tile scene's camera and ground."},
      part(
          "themes", [&] { return themeList(look); }, "Those in use, in the order in which the road meets them."),
      part(
          "table", [&] { return tableList(track); }, "The segment table. For control points it has constant rows."),
      part(
          "segments", [&] { return segmentList(track, segments, crossSections, *look); },
          "The table with its easing applied."),
      part(
          "centre_line", [&] { return centreList(line); }, "Every segment boundary, with both ends."),
      part(
          "gates", [&] { return gateList(track); }, "In driving order, the start first."),
      part(
          "sections", [&] { return sectionList(track); }, "The stretch of each row or point that has properties."),
      part(
          "racing_line", [&] { return racingList(line, plan); }, "The autopilot's line and speed."),
      part(
          "scenery", [&] { return sceneryList(track, look); }, "Every object, in order of s."),
      part(
          "quads", [&] { return quadList(track, look); }, "The designer's quads, then those of structures."),
      part(
          "named_rows", [&] { return namedRowList(track); }, "The stretch of each row that has a name."),
      part(
          "cross_sections", [&] { return crossSectionList(track, crossSections); },
          "The road from side to side, in order, with every zone applied."),
      part(
          "zones", [&] { return zoneList(track); }, "As the designer made them. Later ones win."),
      part(
          "surfaces", [&] { return surfaceList(track, *look); }, "Chicane's and the designer's own."),
      part(
          "areas", [&] { return areaList(track); }, "They lie over road and zones, but under bridges. Later ones win."),
      part(
          "waypoints", [&] { return waypointList(track, plan); },
          "The racing line in a few straight steps, with both ends."),
      part(
          "grid", [&] { return gridList(track); }, "Where the cars start, from pole position back."),
      {"time_limit", course.timeLimit.value_or(0), "Seconds on the clock at the start, or 0 for no clock."},
      part(
          "kinds", [&] { return kindList(track); }, "What objects do to a car. One that is not listed is scenery."),
      part(
          "traffic", [&] { return trafficList(track); }, "The rules for the main road."),
      part(
          "branches", [&] { return branchList(job, plan, look, part); },
          "The roads that leave the main road and join it again.")};
  std::ranges::move(stageMembers(job, part.wanted.contains("next")), std::back_inserter(members));
  members.push_back(terrainMember(job, part.wanted.contains("terrain")));
  if (part.wanted.size() < dataParts().size())
    job.note("Only these parts are written: {}."_tr(replaced(partsText(part.wanted), ",", ", ")));
  return members;
}

void exportJson(ExportJob& job) {
  job.add(dataAsJson(gameData(job, gameSegments(job.track, job.options.conventions)), &job.result.partSizes));
}

void exportLua(ExportJob& job) {
  job.add(dataAsLua(gameData(job, gameSegments(job.track, job.options.conventions)), &job.result.partSizes));
  job.note("Long lists are split, so that no function reaches LuaJIT's limit of 65,536 constants."_tr);
}

}  // namespace chicane
