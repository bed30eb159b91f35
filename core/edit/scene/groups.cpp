#include "core/edit/scene/groups.h"

#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/course/item_kinds.h"
#include "core/course/linked_copies.h"
#include "core/course/pose.h"
#include "core/edit/items.h"
#include "core/geometry/road_index.h"
#include "core/geometry/route_lines.h"

namespace chicane {
namespace {

IdSet membersAmong(const Course& course, const IdSet& ids) {
  const IdSet all = withMembers(course, ids);
  IdSet members;
  forEachMemberKind([&](auto kind) { members.merge(selectedIn(kind.of(course), all)); });
  return members;
}

void untieFromRoad(Course& course, const IdSet& ids) {
  const Course before = course;
  RouteLines lines(before);
  editSelected<SceneryObject>(course, ids, [&](SceneryObject& object) {
    const CentreLine& line = lines.lineOf(object.at);
    if (const std::optional<double> s = line.distanceOf(object.at))
      untie(object, line.at(*s), line.at(*s).beside(object.offset));
  });
}

/// The middle of its base. A lone structure's own heading counts, so that "sideways" means its side.
Pose poseOfMembers(const Course& course, const IdSet& members) {
  const Vec2 middle = boundsOfItems(course, members).centre();
  Pose pose{{rounded(middle.x, 3), rounded(middle.y, 3), infinity}};
  const auto reachDownTo = [&](double z) { pose.position.z = std::min(pose.position.z, z); };
  for (const Quad& quad : course.quads) {
    if (members.contains(quad.id))
      reachDownTo(std::ranges::min(quad.corners, {}, [](Vec3 corner) { return corner.z; }).z);
  }
  for (const SceneryObject& object : course.objects) {
    if (members.contains(object.id)) reachDownTo(object.z);
  }
  const IdSet structures = selectedIn(course.structures, members);
  for (const Id id : structures) reachDownTo(findById(course.structures, id)->z);
  if (structures.size() == 1) pose.heading = findById(course.structures, *structures.begin())->heading;
  return pose;
}

void standAt(Group& group, const Pose& pose) {
  group.x = rounded(pose.position.x, 3);
  group.y = rounded(pose.position.y, 3);
  group.z = rounded(pose.position.z, 3);
  group.heading = rounded(wrapped(pose.heading, 360.0), 3);
  group.mirrored = pose.mirrored;
}

std::vector<Pose> posesOnLine(const Pose& first, const Repetition& repetition) {
  // In the order of `RepeatWay`.
  const double headings[] = {90, 270, 0, 180, first.heading + 90};
  const Vec3 step(directionOf(radians(headings[static_cast<int>(repetition.way)])) * repetition.spacing, 0);
  std::vector<Pose> poses(repetition.copies, first);
  for (int i = 0; i < repetition.copies; ++i) poses[i].position += step * (i + 1.0);
  return poses;
}

/// Each stands to the road as the first does. The spacing counts along their own line, which a bend makes longer or
/// shorter than the road's.
std::vector<Pose> posesAlongRoad(const Course& course, const Pose& first, const Repetition& repetition) {
  constexpr double stride = 0.05;
  RouteLines lines(course);
  const auto [road, beside] = lines.nearest(first.position);
  const Station start = road->at(road->onRoad(beside.s));
  const double room = road->loops() ? road->length() - repetition.spacing / 2 : road->length() - start.s;
  std::vector<Pose> poses;
  Vec2 last = start.beside(beside.offset);
  double gone = 0;
  for (int i = 1; i * stride <= room && std::ssize(poses) < repetition.copies; ++i) {
    const Station station = road->at(road->onRoad(start.s + i * stride));
    const Vec2 place = station.beside(beside.offset);
    gone += glm::distance(std::exchange(last, place), place);
    if (gone < repetition.spacing * static_cast<double>(poses.size() + 1) - stride / 2) continue;
    poses.push_back({{place, first.position.z + station.z - start.z},
                     first.heading + degrees(station.heading - start.heading),
                     first.mirrored});
  }
  return poses;
}

}  // namespace

Id addGroup(Course& course, std::string name) {
  const Id id = IdSource(course).next();
  course.groups.edit().push_back({id, std::move(name)});
  return id;
}

void joinGroup(Course& course, const IdSet& ids, Id group) {
  if (const Group* const joined = findById(course.groups, group); joined != nullptr && joined->isLinked())
    untieFromRoad(course, ids);
  forEachMemberKind(
      [&]<class Item>(ItemTraits<Item>) { editSelected<Item>(course, ids, [&](Item& item) { item.group = group; }); });
}

Result<EditOutcome> groupItems(Course& course, const IdSet& ids, const std::string& name) {
  const IdSet members = membersAmong(course, ids);
  if (members.empty()) return failure("Select quads, structures or single objects first."_tr);
  Notes notes = ungroupItems(course, ids).notes;
  const Id group = addGroup(course, name);
  joinGroup(course, members, group);
  return EditOutcome{IdSet{group}, std::move(notes)};
}

EditOutcome ungroupItems(Course& course, const IdSet& ids) {
  const IdSet groups = selectedIn(course.groups, ids);
  EditOutcome outcome{membersAmong(course, groups)};
  if (std::ranges::any_of(course.groups,
                          [&](const Group& group) { return groups.contains(group.id) && group.isLinked(); }))
    outcome.notes.emplace_back("What was a linked copy no longer follows its prefab."_tr);
  joinGroup(course, membersAmong(course, groups), 0);
  std::erase_if(course.groups.edit(), [&](const Group& group) { return groups.contains(group.id); });
  return outcome;
}

Result<EditOutcome> keepAsPrefab(Course& course, const IdSet& ids, const std::string& name) {
  if (findPrefab(course, name) != nullptr) return failure("The name \"{}\" is taken."_tr(excerpt(name)));
  Result<EditOutcome> grouped = groupItems(course, ids, name);
  if (!grouped) return grouped;
  const Id id = course.groups.back().id;
  const IdSet members = membersAmong(course, {id});
  untieFromRoad(course, members);
  Group& group = course.groups.edit().back();
  standAt(group, poseOfMembers(course, members));
  Prefab prefab = prefabOfGroup(course, group);
  group.prefab = prefab.name = name;
  course.prefabs.push_back(std::move(prefab));
  return grouped;
}

std::string freePrefabName(const Course& course, const std::string& wanted) {
  std::string name = wanted;
  for (int number = 2; findPrefab(course, name) != nullptr; ++number) name = fmt::format("{} {}", wanted, number);
  return name;
}

Id placeCopy(Course& course, const std::string& prefab, Vec3 base) {
  const Id id = addGroup(course, prefab);
  Group& group = course.groups.edit().back();
  group.prefab = prefab;
  standAt(group, {base});
  return id;
}

void unlinkCopies(Course& course, const IdSet& ids) {
  editSelected<Group>(course, ids, [](Group& group) {
    group.prefab.clear();
    standAt(group, {});
  });
}

void removePrefab(Course& course, const std::string& name) {
  IdSet copies;
  for (const Group& group : course.groups) {
    if (group.prefab == name) copies.insert(group.id);
  }
  unlinkCopies(course, copies);
  std::erase_if(course.prefabs, [&](const Prefab& prefab) { return prefab.name == name; });
}

Result<EditOutcome> repeatItems(Course& course, const IdSet& ids, const Repetition& repetition,
                                const std::string& name) {
  const bool followsRoad = repetition.way == RepeatWay::alongRoad;
  if (followsRoad && !Ruler(course).hasRoad()) return failure("There is no road yet."_tr);
  const Group* const selected = ids.size() == 1 ? findById(course.groups, *ids.begin()) : nullptr;
  const bool isCopy = selected != nullptr && selected->isLinked();
  Result<EditOutcome> outcome = isCopy ? EditOutcome{ids} : keepAsPrefab(course, ids, freePrefabName(course, name));
  if (!outcome) return outcome;

  const Group first = isCopy ? *selected : course.groups.back();
  const std::vector<Pose> poses =
      followsRoad ? posesAlongRoad(course, Pose::of(first), repetition) : posesOnLine(Pose::of(first), repetition);
  IdSet all{first.id};
  for (const Pose& pose : poses) {
    all.insert(placeCopy(course, first.prefab, Vec3(0)));
    standAt(course.groups.edit().back(), pose);
  }
  if (std::ssize(poses) < repetition.copies)
    outcome->notes.push_back("The road has room for only {} copies."_tr(poses.size()));
  outcome->selection = std::move(all);
  return outcome;
}

}  // namespace chicane
