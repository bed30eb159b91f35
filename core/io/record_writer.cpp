#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/io/record_json.h"

namespace chicane {
namespace {

std::vector<std::string> membersOf(const Record& record, const Record& defaults, const Path& folder, bool topLevel,
                                   std::string_view keep);

std::string braced(const std::vector<std::string>& members) { return fmt::format("{{{}}}", fmt::join(members, ", ")); }

struct ValueWriter {
  const FieldValue& usual;
  const Path& folder;
  bool topLevel;

  std::string operator()(const double* value) const { return jsonNumber(*value); }
  std::string operator()(const int* value) const { return std::to_string(*value); }
  std::string operator()(const bool* value) const { return *value ? "true" : "false"; }
  std::string operator()(const std::string* value) const { return jsonString(*value); }
  template <class T>
  std::string operator()(const std::optional<T>* value) const {
    return *value ? (*this)(&**value) : "null";
  }
  std::string operator()(const Colour* value) const { return jsonString(hexColour(*value)); }
  std::string operator()(const ImageRef* value) const {
    return jsonString(value->isFile() ? relativePath(value->source, folder) : value->source);
  }
  std::string operator()(const Vec2* value) const { return list(std::array{value->x, value->y}); }
  std::string operator()(const std::vector<Vec2>* value) const { return list(*value); }
  std::string operator()(const Vec3* value) const { return list(std::array{value->x, value->y, value->z}); }
  std::string operator()(const Corners* value) const { return list(*value); }
  std::string operator()(const std::vector<std::string>* value) const { return list(*value); }
  std::string operator()(const SkippedObject* value) const { return std::to_string(value->number); }
  std::string operator()(const std::vector<SkippedObject>* value) const { return list(*value); }
  std::string operator()(const Properties* value) const {
    std::vector<std::string> members;
    for (const Property& property : *value) {
      members.push_back(jsonString(property.name) + ": " +
                        std::visit([&](const auto& held) { return (*this)(&held); }, property.value));
    }
    return braced(members);
  }
  std::string operator()(const Choice& value) const { return jsonString(value.options[*value.index].key); }
  std::string operator()(const std::shared_ptr<Record>& record) const {
    return braced(membersOf(*record, *std::get<std::shared_ptr<Record>>(usual), folder, false, {}));
  }
  std::string operator()(const std::shared_ptr<RecordList>& records) const {
    const Record blank = records->blank();
    std::vector<std::string> items(records->size());
    for (std::size_t i = 0; i < items.size(); ++i)
      items[i] = braced(membersOf(records->at(i), blank, folder, false, {}));
    if (topLevel && !items.empty()) return fmt::format("[\n    {}\n  ]", fmt::join(items, ",\n    "));
    return fmt::format("[{}]", fmt::join(items, ", "));
  }

  template <class Values>
  std::string list(const Values& values) const {
    std::string text;
    for (const auto& value : values) text += (text.empty() ? "" : ", ") + (*this)(&value);
    return "[" + text + "]";
  }
};

std::vector<std::string> membersOf(const Record& record, const Record& defaults, const Path& folder, bool topLevel,
                                   std::string_view keep) {
  std::vector<std::string> members;
  for (std::size_t i = 0; i < record.fields.size(); ++i) {
    const Field& field = record.fields[i];
    const FieldValue& usual = defaults.fields[i].value;
    if (field.presence == Presence::optional && field.key != keep && sameValue(field.value, usual)) continue;
    members.push_back(
        fmt::format("\"{}\": {}", field.key, std::visit(ValueWriter{usual, folder, topLevel}, field.value)));
  }
  if (record.unknown == nullptr) return members;
  for (const UnknownKey& unknown : *record.unknown) members.push_back(jsonString(unknown.key) + ": " + unknown.json);
  return members;
}

}  // namespace

std::string relativePath(const Path& file, const Path& folder) {
  std::string path = file.relativeTo(folder).string();
  if (!file.liesWithin(folder)) {
    // The file may have been chosen through a link to a folder that is near after all.
    std::string direct = (realPath(file.parent()) / file.name()).relativeTo(folder).string();
    if (direct.size() < path.size()) path = std::move(direct);
  }
  return path.starts_with(ImageRef::builtinPrefix) ? "./" + path : path;
}

std::vector<std::string> writeMembers(const Record& record, const Record& defaults, const Path& folder,
                                      std::string_view keep) {
  return membersOf(record, defaults, folder, true, keep);
}

std::string jsonDocument(const std::vector<std::string>& members) {
  return fmt::format("{{\n  {}\n}}\n", fmt::join(members, ",\n  "));
}

}  // namespace chicane
