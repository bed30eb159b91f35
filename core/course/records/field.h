#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "core/base/message.h"
#include "core/base/optional_enum.h"
#include "core/base/shared_list.h"
#include "core/course/scene.h"

// One table of fields for each record drives the file's reader and writer, its schema, the inspector and the
// command line's options. The tables are the `recordOf` functions; this file has their types.

namespace chicane {

struct Record;

/// One value of an enum: its word in files, and its label on screen.
struct Option {
  std::string_view key;
  Text label;
};

/// An enum member. The options are in the order of the enum's values.
struct Choice {
  std::uint8_t* index;
  std::span<const Option> options;
};

/// A vector of records.
class RecordList {
 public:
  virtual ~RecordList() = default;
  virtual std::size_t size() const = 0;
  virtual void resize(std::size_t size) = 0;
  virtual void erase(std::size_t index) = 0;
  virtual Record at(std::size_t index) = 0;
  /// An item that is not in the list, with every default.
  virtual Record blank() = 0;
};

/// Points into the record that the field was made for.
using FieldValue =
    std::variant<double*, int*, bool*, std::string*, std::optional<double>*, std::optional<int>*, std::optional<bool>*,
                 Colour*, std::optional<Colour>*, ImageRef*, std::optional<Vec2>*, std::vector<Vec2>*, Vec3*, Corners*,
                 std::vector<SkippedObject>*, std::vector<std::string>*, Properties*, Choice, std::shared_ptr<Record>,
                 std::shared_ptr<RecordList>>;

enum class Presence : std::uint8_t {
  optional,  ///< written when it differs from the default
  written,   ///< may be missing, but is always written
  required,
};

/// What the editor offers to choose from, where the type of a field does not say.
enum class Picker : std::uint8_t { none, objectKind, trafficKind, backdrop, surface };

/// What a length in metres measures, so that the editor can show it in the game's units.
enum class Measure : std::uint8_t {
  none,
  along,
  across,
  /// In a pseudo-3D game's own unit: heights, and the width that others are shares of.
  inUnits,
  /// On the map.
  inPlan,
  /// Among quads. A vector has all three axes.
  sceneSize,
  sceneEast,
  sceneNorth,
  sceneUp,
};

struct Field {
  std::string_view key;
  FieldValue value;
  /// The inspector leaves out a field with no label.
  Text label{};
  Text help{};
  /// Of a number, or of a list's length.
  double min = 0;
  double max = 0;
  std::string_view unit{};
  /// How much one pixel of dragging changes the number.
  double step = 0.1;
  Presence presence = Presence::optional;
  Picker picker = Picker::none;
  /// The list holds items, which `validate` checks only where they have changed.
  bool listsItems = false;
  /// The version of the course file that brought the key. In an older file it is one of the designer's own.
  int version = 1;
  Measure measure = Measure::none;

  Field within(double low, double high, std::string_view unitName = {}, double dragStep = 0.1) &&;
  Field written() &&;
  Field required() &&;
  Field pickedFrom(Picker choices) &&;
  Field since(int fileVersion) &&;
  Field measuring(Measure what) &&;
};

struct Record {
  std::vector<Field> fields;
  UnknownKeys* unknown = nullptr;

  /// The key must exist.
  const Field& field(std::string_view key) const;
};

/// Whether two fields of the same table hold the same value.
bool sameValue(const FieldValue& a, const FieldValue& b);
/// Copies between two fields of the same table.
void copyValue(const FieldValue& from, const FieldValue& to);
/// The option with this key, in any letter case and with `_` or a space for `-`.
std::optional<std::uint8_t> findOption(std::span<const Option> options, std::string_view key);
/// The options' keys, for a message.
std::string optionKeys(std::span<const Option> options);

template <class Enum>
  requires std::is_same_v<std::underlying_type_t<Enum>, std::uint8_t>
Choice choice(Enum& value, std::span<const Option> options) {
  return {reinterpret_cast<std::uint8_t*>(&value), options};
}

/// The first option stands for the empty value, and has no key.
template <class Enum>
Choice choice(OptionalEnum<Enum>& value, std::span<const Option> options) {
  return {&value.index, options};
}

template <class T>
std::shared_ptr<Record> nested(T& value) {
  return std::make_shared<Record>(recordOf(value));
}

template <class T>
std::shared_ptr<RecordList> listOf(std::vector<T>& items) {
  class Items : public RecordList {
   public:
    explicit Items(std::vector<T>& all) : all_(all) {}
    std::size_t size() const override { return all_.size(); }
    void resize(std::size_t size) override { all_.resize(size); }
    void erase(std::size_t index) override { all_.erase(all_.begin() + index); }
    Record at(std::size_t index) override { return recordOf(all_[index]); }
    Record blank() override { return recordOf(blank_); }

   private:
    std::vector<T>& all_;
    T blank_{};
  };
  return std::make_shared<Items>(items);
}

/// A list of items. It stays shared until one of them is asked for.
template <class T>
Field itemsField(std::string_view key, SharedList<T>& items, int limit) {
  class Items : public RecordList {
   public:
    explicit Items(SharedList<T>& all) : all_(all) {}
    std::size_t size() const override { return all_.size(); }
    void resize(std::size_t size) override { all_.edit().resize(size); }
    void erase(std::size_t index) override { all_.edit().erase(all_.edit().begin() + index); }
    Record at(std::size_t index) override { return recordOf(all_.edit()[index]); }
    Record blank() override { return recordOf(blank_); }

   private:
    SharedList<T>& all_;
    T blank_{};
  };
  return {.key = key, .value = std::make_shared<Items>(items), .max = static_cast<double>(limit), .listsItems = true};
}

}  // namespace chicane
