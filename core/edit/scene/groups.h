#pragma once

#include "core/edit/edit.h"

namespace chicane {

/// It has no members yet, and goes again unless the same edit gives it some.
Id addGroup(Course& course, std::string name);
/// Makes one group of the quads, structures, objects and groups among `ids`, and selects it.
[[nodiscard]] Result<EditOutcome> groupItems(Course& course, const IdSet& ids, const std::string& name);
/// Selects the members.
EditOutcome ungroupItems(Course& course, const IdSet& ids);
/// For new items.
void joinGroup(Course& course, const IdSet& ids, Id group);

/// Puts the items into the library, and makes them its first linked copy.
[[nodiscard]] Result<EditOutcome> keepAsPrefab(Course& course, const IdSet& ids, const std::string& name);
/// A name that no prefab has: this one, or else with a number.
std::string freePrefabName(const Course& course, const std::string& wanted);
Id placeCopy(Course& course, const std::string& prefab, Vec3 base);
/// They keep their members, and no longer follow their prefab.
void unlinkCopies(Course& course, const IdSet& ids);
/// Its copies stay, as plain groups.
void removePrefab(Course& course, const std::string& name);

enum class RepeatWay : std::uint8_t { east, west, north, south, sideways, alongRoad };

struct Repetition {
  int copies = 5;
  double spacing = 8;
  RepeatWay way = RepeatWay::east;
};

/// Adds linked copies of the items, which become a prefab if they are no linked copy yet. Selects all the copies.
[[nodiscard]] Result<EditOutcome> repeatItems(Course& course, const IdSet& ids, const Repetition& repetition,
                                              const std::string& name);

}  // namespace chicane
