#include "core/edit/validate.h"

#include <algorithm>
#include <set>

#include "core/base/overloaded.h"
#include "core/base/strings.h"
#include "core/course/item_kinds.h"
#include "core/course/limits.h"
#include "core/course/records/field_text.h"
#include "core/course/records/records.h"
#include "core/course/route_items.h"
#include "core/course/surfaces.h"
#include "core/edit/road/branches.h"
#include "core/edit/table/own_pieces.h"
#include "core/geometry/ruler.h"

namespace chicane {
namespace {

void checkRecord(const Record& record);

Message nameOf(const Field& field) {
  return field.label.pattern.empty() ? Message::verbatim(std::string(field.key)) : Message(field.label);
}

void checkNumber(const Field& field, double value) {
  if (value >= field.min && value <= field.max) return;
  refuse("{} must stay between {} and {}."_tr(nameOf(field), decimal(field.min), decimal(field.max)));
}

void checkVector(const Field& field, const Vec3& vector) {
  for (int axis = 0; axis < 3; ++axis) checkNumber(field, vector[axis]);
}

void checkPolygon(const Field& field, const std::vector<Vec2>& corners) {
  if (corners.size() < 3 || std::ssize(corners) > limits::areaCorners)
    refuse("An area needs from 3 to {} corners, and this one has {}."_tr(limits::areaCorners, corners.size()));
  for (const Vec2 corner : corners) checkVector(field, Vec3(corner, 0));
}

void checkText(const Field& field, std::string_view text) {
  if (!isUtf8(text)) refuse("{} holds text that is not in UTF-8."_tr(nameOf(field)));
}

void checkProperties(const Field& field, const Properties& properties) {
  std::set<std::string_view> names;
  for (const Property& property : properties) {
    checkText(field, property.name);
    if (!names.insert(property.name).second) refuse("Two properties are called \"{}\"."_tr(excerpt(property.name)));
    if (const auto* const text = std::get_if<std::string>(&property.value)) checkText(field, *text);
    if (const auto* const number = std::get_if<double>(&property.value); number != nullptr && !std::isfinite(*number))
      refuse("The property \"{}\" is not a number that a file can hold."_tr(excerpt(property.name)));
  }
}

void checkListSize(const Field& field, std::size_t size) {
  if (static_cast<double>(size) > field.max)
    refuse(located(field.key, "there are {} items, and the limit is {}"_tr(size, roundToInt(field.max))));
}

void checkField(const Field& field) {
  std::visit(Overloaded{[&](const std::string* text) { checkText(field, *text); },
                        [&](const Vec3* vector) { checkVector(field, *vector); },
                        [&](const Corners* corners) {
                          for (const Vec3& corner : *corners) checkVector(field, corner);
                        },
                        [&](const std::optional<Vec2>* pair) {
                          if (*pair) checkVector(field, Vec3(**pair, 0));
                        },
                        [&](const std::vector<Vec2>* corners) { checkPolygon(field, *corners); },
                        [&](const std::vector<SkippedObject>* skipped) {
                          for (const SkippedObject& each : *skipped) checkNumber(field, each.number);
                        },
                        [&](const Properties* properties) { checkProperties(field, *properties); },
                        [&](const Choice& choice) {
                          if (*choice.index >= choice.options.size())
                            refuse("{} must be one of {}."_tr(nameOf(field), optionKeys(choice.options)));
                        },
                        [&](const std::shared_ptr<Record>& record) { checkRecord(*record); },
                        [&](const std::shared_ptr<RecordList>& list) {
                          checkListSize(field, list->size());
                          for (std::size_t i = 0; !field.listsItems && i < list->size(); ++i) checkRecord(list->at(i));
                        },
                        [&](const void* /*anyOtherValue*/) {
                          if (const std::optional<double> number = numberIn(field)) checkNumber(field, *number);
                        }},
             field.value);
}

void checkRecord(const Record& record) {
  for (const Field& field : record.fields) checkField(field);
  if (record.unknown == nullptr || record.unknown->empty()) return;
  std::set<std::string_view> keys;
  // A newer key may be the designer's own, for as long as the course fits the older file.
  for (const Field& field : record.fields) {
    if (field.version == 1) keys.insert(field.key);
  }
  for (const UnknownKey& unknown : *record.unknown) {
    if (!keys.insert(unknown.key).second) refuse("The key \"{}\" would be written twice."_tr(excerpt(unknown.key)));
  }
}

/// Skips the items at the beginning and at the end that `valid` has too.
template <class Item>
void checkItems(const SharedList<Item>& list, const SharedList<Item>& valid) {
  if (list.sharesItemsWith(valid)) return;
  const std::vector<Item>& items = list.items();
  const auto first = std::ranges::mismatch(items, valid.items()).in1;
  const auto end =
      std::mismatch(items.rbegin(), items.rend(), valid.items().rbegin(), valid.items().rend()).first.base();
  if (first >= end) return;
  // A record points into its item, so one record serves for all.
  Item item;
  const Record record = recordOf(item);
  for (auto each = first; each != end; ++each) {
    item = *each;
    checkRecord(record);
  }
}

bool haveSameIds(const Course& a, const Course& b) {
  bool same = true;
  forEachItemKind([&]<class Item>(ItemTraits<Item> kind) {
    same = same && (kind.of(a).sharesItemsWith(kind.of(b)) ||
                    std::ranges::equal(kind.of(a), kind.of(b), {}, &Item::id, &Item::id));
  });
  return same;
}

void checkIdsAreUnique(const Course& course) {
  std::vector<Id> ids;
  forEachItem(course, [&](const auto& item) {
    if (item.id != 0) ids.push_back(item.id);
  });
  std::ranges::sort(ids);
  if (const auto twice = std::ranges::adjacent_find(ids); twice != ids.end())
    refuse("the id {} is used twice"_tr(*twice));
}

void checkPlaces(const Course& course, const Ruler& ruler) {
  const RouteFinder routes(course);
  forEachPlace(course, [&](const Place& place) {
    if (ruler.anchorOf(place.id) == nullptr && routes.of(place) == mainRoad)
      refuse("a place refers to the id {}, which no row or point has"_tr(place.id));
  });
  if (course.branches.empty()) return;

  const auto checkOnMain = [&](const Place& place) {
    if (routes.of(place) != mainRoad)
      refuse("the id {} is on a branch, where a place on the main road is needed"_tr(place.id));
  };
  for (const ThemeChange& change : course.themeChanges) checkOnMain(change.at);
  for (const Dismissal& dismissal : course.dismissed) checkOnMain(dismissal.at);
  for (const Branch& branch : course.branches) {
    if (!branch.from.isTied() || !branch.to.isTied())
      refuse("A branch needs a place to leave the road, and one to join it."_tr);
    checkOnMain(branch.from);
    checkOnMain(branch.to);
    for (const BranchPoint& point : branch.points) checkOnMain(point.at);
  }
  forEachItem(course, [&]<class Item>(const Item& item) {
    if constexpr (CoversStretch<Item>) {
      const auto& [from, to] = item.stretch;
      if (from.isTied() && to.isTied() && routes.of(from) != routes.of(to))
        refuse("a stretch runs from the id {} to the id {}, which lie on different routes"_tr(from.id, to.id));
    }
  });
}

void checkBranchSizes(const Course& course) {
  double length = 0;
  for (const Ruler& ruler : rulersOfBranches(course)) length += ruler.length();
  if (!(length <= limits::lapLength && length / course.profile.segmentMetres <= limits::segments))
    refuse("the branches would be {:.0f} km long in all, which is more than a lap may be"_tr(length / 1000));
}

void checkKinds(const Course& course) {
  std::set<std::string_view> names;
  for (const OwnKind& kind : course.kinds) {
    if (!names.insert(kind.name).second) refuse("Two kinds are called \"{}\"."_tr(excerpt(kind.name)));
  }
}

void checkRoadSize(const Course& course, double length) {
  if (!(length <= limits::lapLength)) {
    refuse("the lap would be {:.0f} km long, and the limit is {:.0f} km"_tr(length / 1000, limits::lapLength / 1000));
  }
  if (const double segments = length / course.profile.segmentMetres; segments > limits::segments + 0.5)
    refuse("the lap would have {:.0f} segments, and the limit is {}"_tr(segments, limits::segments));
  double placed = 0;
  for (const SceneryRule& rule : course.scenery) {
    if (rule.stretch.isWholeRoad()) placed += length / rule.spacing;
  }
  if (placed > limits::objects)
    refuse("the scenery rules would place more than {} objects on each side"_tr(limits::objects));
}

void checkRises(const Route& route) {
  for (const Row& row : route.rows()) {
    if (row.rise != 0 && row.count < 2)
      refuse("Row {} has a rise, which needs a count of 2 or more."_tr(&row - route.rows().begin() + 1));
  }
}

void checkSurfaces(const Course& course, bool inGame) {
  std::set<std::string> names;
  for (const OwnSurface& own : course.surfaces) {
    if (own.name.empty()) refuse("A surface needs a name."_tr);
    if (!names.insert(lowerCase(own.name)).second) refuse("Two surfaces are called \"{}\"."_tr(excerpt(own.name)));
  }
  // A game may lose a surface, or be missing, while its courses are closed. A check reports that.
  if (inGame) return;
  const Surfaces surfaces(course);
  const auto checkKnown = [&](const std::string& name) {
    if (!surfaces.find(name)) refuse("There is no surface called \"{}\"."_tr(excerpt(name)));
  };
  for (const Area& area : course.areas) checkKnown(area.surface);
  for (const Zone& zone : course.zones) {
    if (!zone.surface.empty()) checkKnown(zone.surface);
    if (!zone.shoulderSurface.empty()) checkKnown(zone.shoulderSurface);
  }
}

void checkGates(const Route& route) {
  int checkpoints = 0;
  int starts = 0;
  for (int i = 0; i < route.size(); ++i) {
    checkpoints += route.tagAt(i) == Tag::checkpoint ? 1 : 0;
    starts += route.tagAt(i) == Tag::start ? 1 : 0;
  }
  if (checkpoints > limits::checkpoints)
    refuse("there are {} checkpoints, and the limit is {}"_tr(checkpoints, limits::checkpoints));
  if (starts > 1) refuse("{} points are tagged as the start, and only one can be"_tr(starts));
}

/// `checkRecord` has seen to the values of the piece's own.
void checkPiece(const OwnPiece& piece, const Course& owner) {
  if (piece.rows.empty()) refuse("A piece needs at least one row."_tr);
  const Course course = courseOfPiece(piece, owner);
  checkIdsAreUnique(course);
  checkGates(course.route);
  checkRises(course.route);
  checkSurfaces(course, owner.game.isSet());
  const Ruler ruler(course);
  checkPlaces(course, ruler);
  checkRoadSize(course, ruler.length());
}

void checkPrefabs(const Course& course) {
  std::set<std::string_view> names;
  for (const Prefab& prefab : course.prefabs) {
    if (prefab.name.empty()) refuse("A prefab needs a name."_tr);
    if (!names.insert(prefab.name).second) refuse("Two prefabs are called \"{}\"."_tr(excerpt(prefab.name)));
    if (std::ranges::any_of(prefab.objects, &Place::isTied, &SceneryObject::at))
      refuse("An object of the prefab \"{}\" is tied to the road."_tr(excerpt(prefab.name)));
  }
}

void checkPieces(const Course& course) {
  std::set<std::string_view> names;
  for (const OwnPiece& piece : course.pieces) {
    if (piece.name.empty()) refuse("A piece needs a name."_tr);
    if (!names.insert(piece.name).second) refuse("Two pieces are called \"{}\"."_tr(excerpt(piece.name)));
    if (const Result<> valid = attempt([&] { checkPiece(piece, course); }); !valid)
      refuse("In the piece \"{}\": {}"_tr(excerpt(piece.name), valid.error()));
  }
}

}  // namespace

Result<> validate(const Course& course) { return validate(course, Course()); }

Result<> validate(const Course& course, const Course& valid) {
  return attempt([&] {
    Course fields = course;
    checkRecord(recordOf(fields));
    forEachItemKind([&](auto kind) { checkItems(kind.of(course), kind.of(valid)); });
    if (!haveSameIds(course, valid)) checkIdsAreUnique(course);
    checkGates(course.route);
    checkRises(course.route);
    checkSurfaces(course, course.game.isSet());
    if (course.pieces != valid.pieces || course.surfaces != valid.surfaces || course.profile != valid.profile)
      checkPieces(course);
    const Ruler ruler(course);
    checkPlaces(course, ruler);
    checkRoadSize(course, ruler.length());
    checkBranchSizes(course);
    checkKinds(course);
    checkPrefabs(course);
    if (course.game.value && course.game.value != valid.game.value) orRefuse(validateStages(*course.game.value));
  });
}

}  // namespace chicane
