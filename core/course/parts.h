#pragma once

#include <algorithm>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace chicane {

/// Names an item: see item_kinds.h. Unique within a course; 0 names nothing.
using Id = int;
using IdSet = std::set<Id>;

/// -1 when no item has the id.
template <class Items>
int indexOfId(const Items& items, Id id) {
  const auto found = std::ranges::find_if(items, [id](const auto& item) { return item.id == id; });
  return found == items.end() ? -1 : static_cast<int>(found - items.begin());
}

/// Null when no item has the id.
template <class Items>
auto* findById(Items& items, Id id) {
  const int index = indexOfId(items, id);
  return index < 0 ? nullptr : &items[index];
}

/// Keys that this version does not know, kept as JSON text so that saving loses nothing.
struct UnknownKey {
  std::string key;
  std::string json;
  bool operator==(const UnknownKey&) const = default;
};
using UnknownKeys = std::vector<UnknownKey>;

/// A value of the designer's own, which Chicane only carries to the exports.
struct Property {
  using Value = std::variant<double, bool, std::string>;
  std::string name;
  Value value;
  bool operator==(const Property&) const = default;
};
using Properties = std::vector<Property>;

/// A place on the road that stays put when the course is edited elsewhere: a fraction of a row, or of the road
/// from the middle of a point's corner to the middle of the next.
struct Place {
  Id id = 0;
  double fraction = 0;
  UnknownKeys unknown;
  /// False for a place that was left out.
  bool isTied() const { return id != 0; }
  bool operator==(const Place&) const = default;
};

/// The road from one place to another. It may run across the start line. An end that is left out is the road's own.
struct Stretch {
  Place from;
  Place to;

  bool isWholeRoad() const { return !from.isTied() && !to.isTied(); }
  bool operator==(const Stretch&) const = default;
};

/// An object that the designer took out of a scenery rule.
struct SkippedObject {
  /// Counted from the rule's beginning, row by row.
  int number = 0;
  /// Where it would stand. It is not saved: core/edit/look/skipped_objects.h keeps the number in step with it.
  Place at;
  bool operator==(const SkippedObject& other) const { return number == other.number; }
};

/// A PNG file's absolute path, or "builtin:" and the name of one of Chicane's own pictures, or nothing.
struct ImageRef {
  static constexpr std::string_view builtinPrefix = "builtin:";
  std::string source;

  static ImageRef builtin(std::string_view name) { return {std::string(builtinPrefix).append(name)}; }
  bool empty() const { return source.empty(); }
  bool isFile() const { return !empty() && !source.starts_with(builtinPrefix); }
  bool operator==(const ImageRef&) const = default;
};

/// Any other file is named as a picture is, and so is saved by a path from the course's folder.
using FileRef = ImageRef;

}  // namespace chicane
