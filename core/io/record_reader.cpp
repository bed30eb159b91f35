#include <charconv>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/strings.h"
#include "core/io/record_json.h"

namespace chicane {
namespace {

constexpr std::size_t maxNotes = 20;
constexpr std::size_t longestPath = 4096;

std::string shown(const Json& value) {
  if (value.is_structured()) return value.is_array() ? "[…]" : "{…}";
  return value.is_string() ? jsonString(excerpt(value.get_ref<const std::string&>())) : value.dump();
}

struct Source {
  const Path& folder;
  Notes& notes;
  /// How many more unknown keys are worth comparing with the known ones.
  int& slipChecks;
  int version;
};

void readObject(const Json& object, const Record& record, const std::string& path, const Source& source);

/// Reads one JSON value into whichever kind of member its field points at.
struct ValueReader {
  const Json& json;
  const Field& field;
  const std::string& path;
  const Source& source;

  void operator()(double* value) const { *value = number(); }
  void operator()(int* value) const {
    if (number() != std::floor(number())) wrong("a whole number"_tr);
    *value = static_cast<int>(number());
  }
  void operator()(bool* value) const {
    if (!json.is_boolean()) wrong("true or false"_tr);
    *value = json.get<bool>();
  }
  void operator()(std::string* value) const { *value = text(); }
  template <class T>
  void operator()(std::optional<T>* value) const {
    if (!json.is_null()) (*this)(&value->emplace());
  }
  void operator()(Colour* value) const {
    const std::optional<Colour> colour = parseColour(text());
    if (!colour) wrong("a colour such as \"#72b942\""_tr);
    *value = *colour;
  }
  void operator()(ImageRef* value) const {
    value->source = text();
    if (value->source.size() > longestPath || value->source.find('\0') != std::string::npos) wrong("a file's path"_tr);
    if (value->isFile()) value->source = (source.folder / value->source).normal().string();
  }
  void operator()(Vec2* value) const {
    if (!json.is_array() || json.size() != 2) wrong("a list of two numbers"_tr);
    for (int axis = 0; axis < 2; ++axis) item(axis, &(*value)[axis]);
  }

  void operator()(std::vector<Vec2>* value) const {
    value->resize(listSize());
    for (std::size_t i = 0; i < value->size(); ++i) item(i, &(*value)[i]);
  }

  void operator()(Vec3* value) const {
    if (!json.is_array() || json.size() != 3) wrong("a list of x, y and z"_tr);
    for (int axis = 0; axis < 3; ++axis) item(axis, &(*value)[axis]);
  }
  void operator()(Corners* value) const {
    if (!json.is_array() || json.size() != value->size()) wrong("a list of four corners"_tr);
    for (std::size_t i = 0; i < value->size(); ++i) item(i, &(*value)[i]);
  }
  void operator()(std::vector<SkippedObject>* value) const {
    value->resize(listSize());
    for (std::size_t i = 0; i < value->size(); ++i) item(i, &(*value)[i].number);
  }
  void operator()(std::vector<std::string>* value) const {
    value->resize(listSize());
    for (std::size_t i = 0; i < value->size(); ++i) item(i, &(*value)[i]);
  }

  void operator()(Properties* value) const {
    if (!json.is_object()) wrong("an object"_tr);
    value->reserve(json.size());
    for (const auto& [name, entry] : json.items()) {
      if (entry.is_number()) {
        value->push_back({name, entry.get<double>()});
      } else if (entry.is_boolean()) {
        value->push_back({name, entry.get<bool>()});
      } else if (entry.is_string()) {
        value->push_back({name, entry.get<std::string>()});
      } else {
        ValueReader{entry, field, fmt::format("{}.{}", path, excerpt(name)), source}.wrong(
            "a number, text, true or false"_tr);
      }
    }
  }
  void operator()(const Choice& value) const {
    if (json.is_null() && value.options.front().key.empty()) return;
    const auto index = json.is_string() ? findOption(value.options, text()) : std::nullopt;
    if (!index) wrong("one of {}"_tr(optionKeys(value.options)));
    *value.index = *index;
  }
  void operator()(const std::shared_ptr<Record>& record) const { readObject(json, *record, path, source); }
  void operator()(const std::shared_ptr<RecordList>& list) const {
    if (static_cast<double>(listSize()) > field.max) {
      refuse(located(path, "there are {} items, and the limit is {}"_tr(listSize(), roundToInt(field.max))));
    }
    list->resize(listSize());
    for (std::size_t i = 0; i < list->size(); ++i)
      readObject(json[i], list->at(i), fmt::format("{}[{}]", path, i), source);
  }

  [[noreturn]] void wrong(const Message& expected) const {
    refuse(located(path, "expected {}, found {}"_tr(expected, shown(json))));
  }

  double number() const {
    if (!json.is_number()) wrong("a number"_tr);
    const auto value = json.get<double>();
    if (value < field.min || value > field.max)
      wrong("a number from {} to {}"_tr(decimal(field.min), decimal(field.max)));
    return value;
  }
  std::string text() const {
    if (!json.is_string()) wrong("text in quotes"_tr);
    return json.get<std::string>();
  }
  std::size_t listSize() const {
    if (!json.is_array()) wrong("a list"_tr);
    return json.size();
  }
  template <class T>
  void item(std::size_t index, T* value) const {
    ValueReader{json[index], field, fmt::format("{}[{}]", path, index), source}(value);
  }
};

/// The keys that an unknown one could be a slip for.
std::vector<std::string_view> absentKeys(const Json& object, const Record& record, int version) {
  std::vector<std::string_view> absent;
  for (const Field& field : record.fields) {
    if (field.version <= version && !object.contains(field.key)) absent.push_back(field.key);
  }
  return absent;
}

void readObject(const Json& object, const Record& record, const std::string& path, const Source& source) {
  if (!object.is_object()) refuse(located(path, "expected {}, found {}"_tr("an object"_tr, shown(object))));
  const auto pathOf = [&](std::string_view key) {
    return path.empty() ? std::string(key) : fmt::format("{}.{}", path, key);
  };
  UnknownKeys unkept;  // The records within the editor's settings have no place for them.
  UnknownKeys& unknownKeys = record.unknown != nullptr ? *record.unknown : unkept;
  for (const auto& member : object.items()) {
    const std::string& key = member.key();
    const auto field =
        std::find_if(record.fields.begin(), record.fields.end(), [&](const Field& known) { return known.key == key; });
    if (field != record.fields.end() && field->version <= source.version) {
      std::visit(ValueReader{member.value(), *field, pathOf(key), source}, field->value);
      continue;
    }
    unknownKeys.push_back({key, member.value().dump()});
    if (source.notes.size() >= maxNotes || source.slipChecks-- <= 0) continue;
    if (const auto meant = likelyMeant(key, absentKeys(object, record, source.version))) {
      source.notes.push_back(located(pathOf(key), "this key is kept but not used; did you mean \"{}\"?"_tr(*meant)));
    }
  }
  unknownKeys.shrink_to_fit();
  for (const Field& field : record.fields) {
    if (field.presence != Presence::required || object.contains(field.key)) continue;
    for (const UnknownKey& unknown : unknownKeys) {
      if (likelyMeant(unknown.key, std::span(&field.key, 1))) {
        refuse(located(pathOf(field.key), "this key is missing; is \"{}\" a slip for it?"_tr(unknown.key)));
      }
    }
    refuse(located(pathOf(field.key), "this key is missing"_tr));
  }
}

}  // namespace

void readRecord(const Json& object, const Record& record, const Path& folder, Notes& notes, int version) {
  int slipChecks = 20'000;
  readObject(object, record, "", {folder, notes, slipChecks, version});
}

}  // namespace chicane
