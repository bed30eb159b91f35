#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/course/branches.h"
#include "core/course/exchange.h"
#include "core/course/game_link.h"
#include "core/course/game_numbers.h"
#include "core/course/layout.h"
#include "core/course/look.h"
#include "core/course/map_frame.h"
#include "core/course/race.h"
#include "core/course/route.h"
#include "core/course/scene.h"
#include "core/course/zones.h"

namespace chicane {

inline constexpr std::string_view courseEnding = ".course.json";
inline constexpr std::string_view gameEnding = ".game.json";

/// A warning that the designer has seen and accepted.
struct Dismissal {
  std::string code;
  Place at;
  UnknownKeys unknown;
  bool operator==(const Dismissal&) const = default;
};

/// Rows that the designer keeps to use again, with what stands on them. Its ids are its own.
struct OwnPiece {
  std::string name;
  std::vector<Row> rows;
  std::vector<Zone> zones;
  std::vector<SceneryRule> scenery;
  std::vector<SceneryObject> objects;
  std::vector<ThemeChange> themeChanges;
  std::vector<TrafficRule> traffic;
  UnknownKeys unknown;
  bool operator==(const OwnPiece&) const = default;
};

/// A group that the library keeps, round its own origin. Its items have no ids.
struct Prefab {
  std::string name;
  std::vector<Structure> structures;
  std::vector<Quad> quads;
  std::vector<SceneryObject> objects;
  UnknownKeys unknown;

  bool operator==(const Prefab&) const = default;
};

/// All that is saved, and nothing that can be derived. A copy is cheap: it shares the long lists until one is edited.
struct Course {
  std::string name;
  /// The values below are those that count, whether they are its own or its game's.
  GameLink game;
  Route route;
  Road road;

  SharedList<Zone> zones;
  SharedList<Area> areas;
  std::vector<OwnSurface> surfaces;
  SharedList<Branch> branches;
  Games games;
  Profile profile;
  Handling handling;

  std::string theme = "classic";
  /// The designer's own themes. One with a built-in theme's name replaces it.
  std::vector<Theme> themes;
  std::vector<ThemeChange> themeChanges;
  std::vector<SpriteSheet> sprites;
  std::vector<OwnTexture> textures;
  SharedList<SceneryRule> scenery;
  SharedList<SceneryObject> objects;
  std::vector<OwnKind> kinds;

  StartingGrid grid;
  SharedList<TrafficRule> traffic;
  /// Seconds on the clock at the start. Empty: there is no clock.
  std::optional<double> timeLimit;
  bool checkpointGantries = false;

  SceneSettings scene;
  SharedList<Quad> quads;
  SharedList<Structure> structures;
  SharedList<Group> groups;
  std::vector<Prefab> prefabs;
  std::vector<QuadColumn> quadColumns;

  std::vector<OwnPiece> pieces;
  ReferenceImage reference;
  MapFrame frame;
  std::vector<Dismissal> dismissed;
  std::vector<ExportTarget> exports;
  bool exportOnSave = false;
  RunSettings run;
  Properties properties;
  UnknownKeys unknown;

  bool operator==(const Course&) const = default;
};

void forEachImage(const Course& course, const std::function<void(const ImageRef&)>& visit);

}  // namespace chicane
