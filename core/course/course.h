#pragma once

#include <algorithm>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "core/course/exchange.h"
#include "core/course/game.h"
#include "core/course/layout.h"
#include "core/course/look.h"
#include "core/course/scene.h"

namespace chicane {

/// A warning that the designer has seen and accepted.
struct Dismissal {
  std::string code;
  Place at;
  UnknownKeys unknown;
  bool operator==(const Dismissal&) const = default;
};

/// All that is saved, and nothing that can be derived.
struct Course {
  std::string name;
  bool closed = true;
  Road road;
  /// Says which of `rows` and `points` is in use; the other is empty.
  Layout layout = Layout::none;
  StartPose start;
  std::vector<Row> rows;
  std::vector<Point> points;

  Games games;
  Profile profile;
  Handling handling;

  std::string theme = "classic";
  /// The designer's own themes. One with a built-in theme's name replaces it.
  std::vector<Theme> themes;
  std::vector<ThemeChange> themeChanges;
  std::vector<SpriteSheet> sprites;
  std::vector<SceneryRule> scenery;
  std::vector<SceneryObject> objects;

  SceneSettings scene;
  std::vector<Quad> quads;
  std::vector<Structure> structures;
  std::vector<QuadColumn> quadColumns;

  ReferenceImage reference;
  std::vector<Dismissal> dismissed;
  std::vector<ExportTarget> exports;
  bool exportOnSave = false;
  Properties properties;
  UnknownKeys unknown;

  bool operator==(const Course&) const = default;
};

using IdSet = std::set<Id>;

/// Gives a fresh id to everything that has none, and returns those ids.
IdSet assignIds(Course& course);

/// Calls `visit(list)` for each list whose items have ids.
template <class AnyCourse, class Visit>
void forEachIdList(AnyCourse& course, const Visit& visit) {
  visit(course.rows);
  visit(course.points);
  visit(course.scenery);
  visit(course.objects);
  visit(course.quads);
  visit(course.structures);
}

/// Visits every place that is tied to a row or point.
void forEachPlace(Course& course, const std::function<void(Place&)>& visit);
void forEachImage(const Course& course, const std::function<void(const ImageRef&)>& visit);

/// -1 when no item has the id.
template <class Item>
int indexOfId(const std::vector<Item>& items, Id id) {
  const auto found = std::find_if(items.begin(), items.end(), [id](const Item& item) { return item.id == id; });
  return found == items.end() ? -1 : static_cast<int>(found - items.begin());
}

/// Null when no item has the id.
template <class Items>
auto* findById(Items& items, Id id) {
  const int index = indexOfId(items, id);
  return index < 0 ? nullptr : &items[index];
}

}  // namespace chicane
