#include "core/course/limits.h"
#include "core/course/records/records.h"
#include "core/course/sharing.h"

namespace chicane {

Field idField(Id& id) { return Field{"id", &id}.within(0, limits::id); }

Field groupField(Id& group) { return Field{"group", &group}.within(0, limits::id).since(2); }

Field propertiesField(Properties& properties) {
  return {"properties", &properties, "Properties"_tr,
          "Values of your own, such as a time bonus. Exports carry them to your game."_tr};
}

Field eastField(double& x) {
  return Field{"x", &x, "X"_tr, "Metres east of the origin."_tr}
      .measuring(Measure::inPlan)
      .within(-limits::coordinate, limits::coordinate, "m", 0.5);
}

Field northField(double& y) {
  return Field{"y", &y, "Y"_tr, "Metres north of the origin."_tr}
      .measuring(Measure::inPlan)
      .within(-limits::coordinate, limits::coordinate, "m", 0.5);
}

Field heightField(double& z) {
  return Field{"z", &z, "Height"_tr, "Metres above the origin."_tr}
      .measuring(Measure::inUnits)
      .within(-limits::coordinate, limits::coordinate, "m");
}

Field headingField(double& heading) {
  return Field{"heading", &heading, "Heading"_tr, "Degrees clockwise."_tr}.within(-3600, 3600, "°", 1);
}

Record recordOf(Place& place) {
  return {{idField(place.id).required(), Field{"fraction", &place.fraction}.within(0, 1)}, &place.unknown};
}

Record recordOf(Dismissal& dismissal) {
  return {{Field{"code", &dismissal.code}.required(), {"at", nested(dismissal.at)}}, &dismissal.unknown};
}

Record recordOf(OwnPiece& piece) {
  constexpr int most = 10'000;
  return {{Field{"name", &piece.name}.required(), Field{"segments", listOf(piece.rows)}.within(0, most).required(),
           Field{"zones", listOf(piece.zones)}.within(0, limits::zones),
           Field{"theme_changes", listOf(piece.themeChanges)}.within(0, most),
           Field{"scenery", listOf(piece.scenery)}.within(0, limits::sceneryRules),
           Field{"objects", listOf(piece.objects)}.within(0, most),
           Field{"traffic", listOf(piece.traffic)}.within(0, limits::trafficRules)},
          &piece.unknown};
}

Record recordOf(Course& course) {
  constexpr int few = 1000;
  return {
      {Field{"name", &course.name, "Name"_tr, "The course's name, as exports give it to your game."_tr}.written(),
       Field{"game", &course.game.path}.since(2),
       Field{"closed", &course.route.closed, "Closed lap"_tr,
             "A closed course is driven in laps. An open one runs from a start to a finish."_tr}
           .written(),
       Field{"road", nested(course.road)}.written(),
       {"games", nested(course.games)},
       {"profile", nested(course.profile)},
       {"handling", nested(course.handling)},
       {"theme", &course.theme},
       propertiesField(course.properties),
       {"start", nested(course.route.start)},
       itemsField("segments", course.route.rows_, limits::rows),
       itemsField("points", course.route.points_, limits::points),
       itemsField("branches", course.branches, limits::branches).since(2),
       itemsField("zones", course.zones, limits::zones).since(2),
       Field{"surfaces", listOf(course.surfaces)}.within(0, limits::ownSurfaces).since(2),
       itemsField("areas", course.areas, limits::areas).since(2),
       Field{"themes", listOf(course.themes)}.within(0, few),
       Field{"theme_changes", listOf(course.themeChanges)}.within(0, few),
       Field{"sprites", listOf(course.sprites)}.within(0, few),
       Field{"textures", listOf(course.textures)}.within(0, few).since(2),
       itemsField("scenery", course.scenery, limits::sceneryRules),
       itemsField("objects", course.objects, limits::objects),
       Field{"kinds", listOf(course.kinds)}.within(0, limits::kinds).since(2),
       Field{"grid", nested(course.grid)}.since(2),
       itemsField("traffic", course.traffic, limits::trafficRules).since(2),
       Field{"time_limit", &course.timeLimit, "Time limit"_tr,
             "Seconds on the clock at the start. Empty: there is no clock."_tr}
           .within(0, 1e6, "s", 0.1)
           .since(2),
       Field{"checkpoint_gantries", &course.checkpointGantries, "Gantries"_tr, "Puts a gantry over each checkpoint."_tr}
           .since(2),
       {"scene", nested(course.scene)},
       Field{"prefabs", listOf(course.prefabs)}.within(0, limits::prefabs).since(2),
       itemsField("groups", course.groups, limits::groups).since(2),
       itemsField("structures", course.structures, limits::structures),
       Field{"quad_columns", listOf(course.quadColumns)}.within(0, few),
       itemsField("quads", course.quads, limits::quads),
       Field{"pieces", listOf(course.pieces)}.within(0, limits::ownPieces).since(2),
       {"reference", nested(course.reference)},
       Field{"frame", nested(course.frame)}.since(2),
       Field{"dismissed", listOf(course.dismissed)}.within(0, few),
       Field{"exports", listOf(course.exports)}.within(0, few),
       {"export_on_save", &course.exportOnSave},
       Field{"run", nested(course.run)}.since(2)},
      &course.unknown};
}

Record recordOf(StageEntry& stage) {
  return {{Field{"path", &stage.path}.required(), {"next", &stage.next}}, &stage.unknown};
}

Record recordOf(Game& game) {
  const Record course = recordOf(game.shared);
  Record record{{Field{"name", &game.name, "Name"_tr, "What the game is called."_tr}.written()}, &game.unknown};
  const auto add = [&](const char* key, auto /*member*/) { record.fields.push_back(course.field(key)); };
  forEachSharedRecord(add);
  forEachSharedList(add);
  record.fields.push_back(Field{"courses", listOf(game.stages)}.within(0, limits::stages).written());
  return record;
}

}  // namespace chicane
