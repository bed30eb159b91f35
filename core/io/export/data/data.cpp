#include "core/io/export/data/data.h"

#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/io/export/quoting.h"
#include "core/io/json.h"

namespace chicane {
namespace {

struct Syntax {
  std::string (*text)(std::string_view);
  std::string (*key)(std::string_view);
  std::string_view assign;
  std::string_view listOpen;
  std::string_view listClose;
  /// Longer lists are written as several functions.
  std::size_t itemsInFunction;
};

constexpr Syntax jsonSyntax{jsonString, jsonString, ": ", "[", "]", std::numeric_limits<std::size_t>::max()};
// Each table is one of the 65,536 constants that LuaJIT allows a function.
constexpr Syntax luaSyntax{luaString, luaKey, " = ", "{", "}", 1000};

class DataWriter {
 public:
  explicit DataWriter(const Syntax& syntax) : syntax_(syntax) {}

  std::string out;
  bool splitLists = false;
  /// Of the outermost members.
  PartSizes sizes;

  void operator()(double number) { out += decimal(number); }
  void operator()(int number) { out += std::to_string(number); }
  void operator()(bool flag) { out += flag ? "true" : "false"; }
  void operator()(const std::string& text) { out += syntax_.text(text); }
  void operator()(Colour colour) { (*this)(hexColour(colour)); }
  void operator()(Vec2 pair) { shortList(std::array{pair.x, pair.y}); }
  void operator()(const std::vector<Vec2>& places) {
    longList(places.size(), [&](std::size_t index) { (*this)(places[index]); });
  }
  void operator()(const Vec3& place) { shortList(std::array{place.x, place.y, place.z}); }
  void operator()(const std::vector<std::string>& names) { shortList(names); }
  void operator()(const Corners& corners) { shortList(corners); }
  void operator()(const RunRows& rows) {
    longList(rows.size(), [&](std::size_t row) { shortList(rows[row]); });
  }
  void operator()(const DataList& list) {
    longList(list.size, [&](std::size_t index) { (*this)(list.at(index)); });
  }
  void operator()(const Properties& properties) {
    sequence("{", "}", properties.size(), false, [&](std::size_t index) {
      key(properties[index].name);
      out += propertyText(properties[index].value, syntax_.text);
    });
  }
  void operator()(const Members& members) {
    std::vector<const Member*> written;
    for (const Member& member : members) {
      if (member.state != MemberState::unset) written.push_back(&member);
    }
    sequence("{", "}", written.size(), !inItem_, [&](std::size_t index) {
      const std::size_t before = out.size();
      key(written[index]->key);
      std::visit(*this, written[index]->value);
      if (depth_ == 1) sizes[written[index]->key] = out.size() - before;
    });
  }

 private:
  void key(std::string_view name) { out.append(syntax_.key(name)).append(syntax_.assign); }

  template <class Write>
  void sequence(std::string_view open, std::string_view close, std::size_t size, bool lineEach, const Write& write) {
    const auto newLine = [&] { out.append("\n").append(2 * depth_, ' '); };
    out += open;
    ++depth_;
    for (std::size_t index = 0; index < size; ++index) {
      if (index > 0) out += lineEach ? "," : ", ";
      if (lineEach) newLine();
      write(index);
    }
    --depth_;
    if (lineEach && size > 0) newLine();
    out += close;
  }

  template <class Values>
  void shortList(const Values& values) {
    sequence(syntax_.listOpen, syntax_.listClose, values.size(), false,
             [&](std::size_t index) { (*this)(values[index]); });
  }

  void longList(std::size_t size, const std::function<void(std::size_t)>& write) {
    const bool wasInItem = std::exchange(inItem_, true);
    const std::size_t most = syntax_.itemsInFunction;
    // Many lists within items would add up, so in a large file all but the shortest get a function of their own.
    constexpr std::size_t shortest = 4;
    const bool crowded = wasInItem && size > shortest && innerItems_ > most;
    if (wasInItem) innerItems_ += size;
    if (size <= most && !crowded) {
      sequence(syntax_.listOpen, syntax_.listClose, size, !wasInItem, write);
    } else {
      splitLists = true;
      sequence("join{", "}", (size + most - 1) / most, true, [&](std::size_t part) {
        sequence("function() return {", "} end", std::min(most, size - part * most), true,
                 [&](std::size_t index) { write(part * most + index); });
      });
    }
    inItem_ = wasInItem;
  }

  const Syntax& syntax_;
  std::size_t depth_ = 0;
  std::size_t innerItems_ = 0;
  bool inItem_ = false;
};

}  // namespace

std::string dataAsJson(const Members& members, PartSizes* sizes) {
  DataWriter writer(jsonSyntax);
  writer(members);
  if (sizes != nullptr) *sizes = writer.sizes;
  writer.out += '\n';
  return std::move(writer.out);
}

std::string dataAsLua(const Members& members, PartSizes* sizes) {
  constexpr std::string_view join =
      R"(-- Long lists come in parts, because LuaJIT allows a function only 65,536 constants.
local function join(parts)
  local all = {}
  for _, part in ipairs(parts) do
    for _, item in ipairs(part()) do all[#all + 1] = item end
  end
  return all
end

)";
  DataWriter writer(luaSyntax);
  writer(members);
  if (sizes != nullptr) *sizes = writer.sizes;
  // In place, because the text may be hundreds of megabytes.
  writer.out.insert(0, fmt::format("-- Exported by Chicane. Indices in the data count from 0.\n\n{}return ",
                                   writer.splitLists ? join : ""));
  writer.out += '\n';
  return std::move(writer.out);
}

}  // namespace chicane
