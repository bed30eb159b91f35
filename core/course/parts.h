#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace chicane {

/// Names a row, point, scenery rule, object, quad or structure. Unique within a course; 0 names nothing.
using Id = int;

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
  bool operator==(const Place&) const = default;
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

}  // namespace chicane
