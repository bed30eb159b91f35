#include "core/edit/clip.h"

#include <map>

#include "core/course/item_kinds.h"
#include "core/course/linked_copies.h"
#include "core/edit/items.h"
#include "core/edit/look/own_art.h"
#include "core/edit/look/skipped_objects.h"
#include "core/edit/road/branches.h"
#include "core/edit/road/road_edit.h"
#include "core/edit/table/rows.h"
#include "core/geometry/centre_line.h"
#include "core/geometry/route_lines.h"

namespace chicane {
namespace {

/// The name of the theme just after `s`.
std::string themeNameAt(const Course& course, const Ruler& ruler, double s) {
  const ThemeChange* latest = nullptr;
  const auto beginOf = [&](const ThemeChange& change) { return ruler.distanceOf(change.at).value_or(0); };
  for (const ThemeChange& change : course.themeChanges) {
    if (beginOf(change) <= s && (latest == nullptr || beginOf(change) >= beginOf(*latest))) latest = &change;
  }
  return latest != nullptr ? latest->theme : course.theme;
}

void packArt(Clip& clip, const Course& owner) {
  OwnArt art = artUsedBy(clip, owner);
  clip.themes = std::move(art.themes);
  clip.surfaces = std::move(art.surfaces);
  clip.sprites = std::move(art.sprites);
  clip.kinds = std::move(art.kinds);
}

/// Whether they differ only in where they lie, and a rule in the objects that were taken out of it.
template <CoversStretch Item>
bool areTwins(Item a, const Item& b) {
  a.id = b.id;
  a.stretch = b.stretch;
  if constexpr (std::same_as<Item, SceneryRule>) a.skip = b.skip;
  return a == b;
}

/// The index of a twin that the course has already, over all of this item's stretch.
template <CoversStretch Item>
std::optional<std::size_t> findCoveringTwin(const Course& course, const Ruler& ruler, const Item& item) {
  if (!ruler.holds(item.stretch)) return std::nullopt;
  const Span span = ruler.spanOf(item.stretch);
  const SharedList<Item>& items = ItemTraits<Item>::of(course);
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Span around = ruler.spanOf(items[i].stretch);
    const auto covers = [&](double lap) { return around.from <= span.from + lap && span.to + lap <= around.to + 1e-6; };
    if (areTwins(items[i], item) && ruler.holds(items[i].stretch) && (covers(0) || covers(ruler.length()))) return i;
  }
  return std::nullopt;
}

/// Takes objects out of `rule` where they are missing from `pasted`.
void copyGaps(SceneryRule& rule, const SceneryRule& pasted, const Ruler& ruler) {
  // A gap half way between two objects was rounded down when it was copied, so now it goes up.
  constexpr double tieBreak = 0.01;
  const double from = ruler.spanOf(pasted.stretch).from;
  for (SkippedObject skipped : pasted.skip) {
    skipped.at = ruler.placeAt(ruler.onRoad(from + (pasted.rowOf(skipped) + tieBreak) * pasted.spacing));
    rule.skip.push_back(std::move(skipped));
  }
}

/// Ties a clip's places to the rows that it has become.
class PastedRows {
 public:
  PastedRows(const Clip& clip, const Course& course, int index) : routes_(clip) {
    for (const Row& row : clip.route.rows()) ids_[row.id] = course.route.rows()[index++].id;
    IdSource fresh(course);
    for (const Branch& branch : clip.branches) {
      ids_[branch.id] = fresh.next();
      for (const BranchPoint& point : branch.points) ids_[point.id] = fresh.next();
    }
    whole_ = {{ids_.at(clip.route.rows().front().id), 0}, {ids_.at(clip.route.rows().back().id), 1}};
  }

  const Stretch& whole() const { return whole_; }
  void tie(Place& place) const { place.id = place.isTied() ? ids_.at(place.id) : 0; }
  void tie(Branch& branch) const {
    branch.id = ids_.at(branch.id);
    tie(branch.from);
    tie(branch.to);
    for (BranchPoint& point : branch.points) {
      point.id = ids_.at(point.id);
      tie(point.at);
    }
  }

  void tie(Stretch& stretch) const {
    const bool onBranch = routes_.of(stretch) != mainRoad;
    tie(stretch.from);
    tie(stretch.to);
    if (onBranch) return;
    if (!stretch.from.isTied()) stretch.from = whole_.from;
    if (!stretch.to.isTied()) stretch.to = whole_.to;
  }

 private:
  RouteFinder routes_;
  std::map<Id, Id> ids_;
  Stretch whole_;
};

template <StandsAtPlace Item>
void pasteItemsOnRows(Course& course, const Clip& clip, const PastedRows& rows) {
  for (Item item : ItemTraits<Item>::of(clip)) {
    item.id = 0;
    rows.tie(item.at);
    ItemTraits<Item>::edit(course).push_back(std::move(item));
  }
}

/// Where a twin covers the pasted rows already, it stands in for the clip's item.
template <CoversStretch Item>
void pasteItemsOnRows(Course& course, const Clip& clip, const PastedRows& rows) {
  const Ruler ruler(course);
  // Later zones win, so the items go in from the last, each before those that followed it in the clip.
  std::size_t end = ItemTraits<Item>::of(course).size();
  for (std::size_t left = ItemTraits<Item>::of(clip).size(); left > 0; --left) {
    Item item = ItemTraits<Item>::of(clip)[left - 1];
    item.id = 0;
    rows.tie(item.stretch);
    if constexpr (std::same_as<Item, SceneryRule>) {
      // Their numbers count from the rule's beginning, which travels with them.
      for (SkippedObject& skipped : item.skip) skipped.at = {};
    }
    const std::optional<std::size_t> twin = findCoveringTwin(course, ruler, item);
    std::vector<Item>& items = ItemTraits<Item>::edit(course);
    if (twin) {
      if constexpr (std::same_as<Item, SceneryRule>) copyGaps(items[*twin], item, ruler);
      end = std::min(end, *twin);
    } else {
      items.insert(items.begin() + static_cast<std::ptrdiff_t>(end), std::move(item));
    }
  }
}

void pasteBranches(Course& course, const Clip& clip, const PastedRows& rows) {
  for (Branch branch : clip.branches) {
    rows.tie(branch);
    const std::string name = branch.name;
    for (int number = 2; !name.empty() && std::ranges::count(course.branches, branch.name, &Branch::name) > 0; ++number)
      branch.name = name + " " + std::to_string(number);
    course.branches.edit().push_back(std::move(branch));
  }
}

/// The road after the pasted rows keeps the theme that it had.
void pasteThemeChanges(Course& course, const Clip& clip, const PastedRows& rows) {
  if (clip.themeChanges.empty()) return;
  const Ruler ruler(course);
  const double end = ruler.spanOf(rows.whole()).to;
  const std::string after = themeNameAt(course, ruler, end);
  for (ThemeChange change : clip.themeChanges) {
    rows.tie(change.at);
    course.themeChanges.push_back(std::move(change));
  }
  if (end < ruler.length() && themeNameAt(course, ruler, end) != after)
    course.themeChanges.push_back({ruler.placeAt(end), after});
}

}  // namespace

Clip copyRows(const Course& course, const IdSet& ids) {
  Clip clip = bareTable(course, course.route.rows().items());
  forEachItemKind([&]<class Item>(ItemTraits<Item> kind) {
    if constexpr (CoversStretch<Item> || StandsAtPlace<Item>) kind.edit(clip) = kind.of(course).items();
    if constexpr (CoversStretch<Item>)
      std::erase_if(kind.edit(clip), [](const Item& item) { return item.stretch.isWholeRoad(); });
    if constexpr (StandsAtPlace<Item>)
      std::erase_if(kind.edit(clip), [](const Item& item) { return !item.at.isTied(); });
  });
  for (SceneryObject& object : clip.objects.edit()) object.group = 0;
  std::ranges::copy_if(course.themeChanges, std::back_inserter(clip.themeChanges),
                       [&](const ThemeChange& change) { return ids.contains(change.at.id); });

  clip.branches = course.branches;
  tieBranchPoints(clip);
  IdSet reachingOut;
  for (const Branch& branch : clip.branches) {
    if (!ids.contains(branch.from.id) || !ids.contains(branch.to.id)) reachingOut.insert(branch.id);
  }
  std::ignore = deleteBranchItems(clip, reachingOut);

  // All else goes as it would if the other rows were deleted. The course still has it, so nothing is lost.
  std::vector<Row> rows = course.route.rows().items();
  std::erase_if(rows, [&](const Row& row) { return !ids.contains(row.id); });
  Route route = Route::ofRows(std::move(rows), false);
  std::ignore = spliceRows(clip, std::move(route));
  packArt(clip, course);
  return clip;
}

Result<EditOutcome> pasteRows(Course& course, const Clip& clip, int index) {
  if (clip.route.rows().empty()) return failure("There are no rows to paste."_tr);
  if (course.route.isPoints() && course.route.size() > 0)
    return failure("Rows cannot go into a course of points. Convert it to a table first."_tr);
  EditOutcome outcome = insertRows(course, index, clip.route.rows().items());
  const PastedRows rows(clip, course, index);
  pasteBranches(course, clip, rows);
  forEachItemKind([&]<class Item>(ItemTraits<Item>) {
    if constexpr (CoversStretch<Item> || StandsAtPlace<Item>) pasteItemsOnRows<Item>(course, clip, rows);
  });
  pasteThemeChanges(course, clip, rows);
  append(outcome.notes, adoptArt(course, artUsedBy(clip, clip)));
  assignIds(course);
  renumberSkippedObjects(course);
  const Profile& from = clip.profile;
  if (from.segmentMetres != course.profile.segmentMetres || from.unitMetres != course.profile.unitMetres)
    outcome.notes.emplace_back(
        "The rows come from a game with other units. They keep their numbers, and so change their shape."_tr);
  return outcome;
}

Clip copyThings(const Course& course, const IdSet& chosen) {
  const IdSet ids = withMembers(course, chosen);
  Clip clip;
  for (const Prefab& prefab : course.prefabs) {
    const auto isCopy = [&](const Group& group) { return ids.contains(group.id) && group.prefab == prefab.name; };
    if (std::ranges::any_of(course.groups, isCopy)) clip.prefabs.push_back(prefab);
  }
  forEachItemKind([&]<class Item>(ItemTraits<Item> kind) {
    if constexpr (ItemTraits<Item>::movable && !ItemTraits<Item>::isRoad) {
      std::ranges::copy_if(kind.of(course), std::back_inserter(kind.edit(clip)),
                           [&](const Item& item) { return ids.contains(item.id); });
    }
  });
  forEachMemberKind([&](auto kind) {
    for (auto& item : kind.edit(clip)) item.group = ids.contains(item.group) ? item.group : 0;
  });
  for (SceneryRule rule : course.scenery) {
    rule.stretch = {};
    rule.skip.clear();
    if (ids.contains(rule.id)) clip.scenery.edit().push_back(std::move(rule));
  }
  if (!clip.objects.empty()) {
    RouteLines lines(course);
    for (SceneryObject& object : clip.objects.edit()) {
      const CentreLine& line = lines.lineOf(object.at);
      if (const std::optional<double> s = line.distanceOf(object.at))
        untie(object, line.at(*s), line.at(*s).beside(object.offset));
    }
  }
  packArt(clip, course);
  return clip;
}

Result<EditOutcome> pasteThings(Course& course, const Clip& clip, std::optional<Vec2> place, const Stretch& stretch) {
  for (SceneryRule rule : clip.scenery) {
    rule.id = 0;
    rule.stretch = stretch;
    course.scenery.edit().push_back(std::move(rule));
  }
  IdSet pasted = assignIds(course);
  Clip things = clip;
  assignIds(things);
  IdSet all;
  forEachItem(things, [&](const auto& item) { all.insert(item.id); });
  pasted.merge(addCopies(course, things, movableItems(things, all)));
  if (pasted.empty()) return failure("There is nothing here that can be pasted."_tr);
  if (const Box bounds = boundsOfItems(course, pasted); place && !bounds.empty())
    moveItems(course, pasted, {.shift = {*place - bounds.centre(), 0}});
  EditOutcome outcome{pasted, adoptArt(course, artUsedBy(clip, clip))};
  for (const Prefab& prefab : clip.prefabs) {
    const Prefab* const own = findPrefab(course, prefab.name);
    if (own != nullptr && *own != prefab)
      outcome.notes.push_back(
          "This course has another prefab called \"{}\", and the pasted copies follow that."_tr(prefab.name));
    if (own == nullptr) course.prefabs.push_back(prefab);
  }
  if (!clip.scenery.empty() && stretch.isWholeRoad())
    outcome.notes.emplace_back("The pasted scenery rules cover the whole road. Drag their ends on the timeline."_tr);
  return outcome;
}

}  // namespace chicane
