#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/course/exchange.h"
#include "core/course/game.h"
#include "core/course/layout.h"
#include "core/course/look.h"
#include "core/course/route.h"
#include "core/course/scene.h"

namespace chicane {

/// A warning that the designer has seen and accepted.
struct Dismissal {
  std::string code;
  Place at;
  UnknownKeys unknown;
  bool operator==(const Dismissal&) const = default;
};

/// All that is saved, and nothing that can be derived. A copy is cheap: it shares the long lists until one is edited.
struct Course {
  std::string name;
  Route route;
  Road road;

  Games games;
  Profile profile;
  Handling handling;

  std::string theme = "classic";
  /// The designer's own themes. One with a built-in theme's name replaces it.
  std::vector<Theme> themes;
  std::vector<ThemeChange> themeChanges;
  std::vector<SpriteSheet> sprites;
  SharedList<SceneryRule> scenery;
  SharedList<SceneryObject> objects;

  SceneSettings scene;
  SharedList<Quad> quads;
  SharedList<Structure> structures;
  std::vector<QuadColumn> quadColumns;

  ReferenceImage reference;
  std::vector<Dismissal> dismissed;
  std::vector<ExportTarget> exports;
  bool exportOnSave = false;
  Properties properties;
  UnknownKeys unknown;

  bool operator==(const Course&) const = default;
};

void forEachImage(const Course& course, const std::function<void(const ImageRef&)>& visit);

}  // namespace chicane
