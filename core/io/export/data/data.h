#pragma once

#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "core/course/scene.h"
#include "core/io/export/data/data_parts.h"

// One description of what a game reads. The JSON, the Lua module, the C header and the schema all follow from it.

namespace chicane {

struct Member;
using Members = std::vector<Member>;

/// Objects of one shape, each made when it is written.
struct DataList {
  std::size_t size = 0;
  std::function<Members(std::size_t)> at;
  /// Gives the shape, even of an empty list.
  Members blank;
};

/// Rows of value, count, value, count.
using RunRows = std::vector<std::vector<int>>;

/// A key that is not set is left out of JSON and Lua. In C a flag, "has_" and the key, says whether it is.
/// A part that is unwanted is empty in JSON and Lua, and left out of C.
enum class MemberState : std::uint8_t { always, set, unset, unwanted };

struct Member {
  std::string_view key;
  std::variant<double, int, bool, std::string, Colour, Vec2, Vec3, Corners, std::vector<Vec2>, std::vector<std::string>,
               Properties, Members, DataList, RunRows>
      value;
  /// For the schema.
  std::string_view help;
  MemberState state = MemberState::always;
};

inline Member memberIf(bool isSet, Member member) {
  member.state = isSet ? MemberState::set : MemberState::unset;
  return member;
}

inline Member propertiesMember(Properties properties) {
  return {"properties", std::move(properties), "The designer's own values."};
}

template <class Item, class Describe>
DataList dataList(std::vector<Item> items, Describe describe, const Item& blank = {}) {
  const auto kept = std::make_shared<const std::vector<Item>>(std::move(items));
  return {kept->size(), [kept, describe](std::size_t index) { return describe((*kept)[index]); }, describe(blank)};
}

/// A whole file, with a line for each item of a list.
std::string dataAsJson(const Members& members, PartSizes* sizes = nullptr);
/// A module that returns the same values, for Lua 5.1 and later and LuaJIT.
std::string dataAsLua(const Members& members, PartSizes* sizes = nullptr);

}  // namespace chicane
