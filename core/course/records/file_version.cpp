#include "core/course/records/file_version.h"

#include <set>

#include <fmt/ranges.h>

#include "core/base/strings.h"
#include "core/course/item_kinds.h"
#include "core/course/records/records.h"

namespace chicane {
namespace {

/// Calls `visit` for the record and for each one within it, but for those in lists of items.
void forEachRecord(const Record& record, const std::function<void(const Record&)>& visit) {
  visit(record);
  for (const Field& field : record.fields) {
    if (const auto* const inner = std::get_if<std::shared_ptr<Record>>(&field.value)) forEachRecord(**inner, visit);
    const auto* const list = std::get_if<std::shared_ptr<RecordList>>(&field.value);
    if (list == nullptr || field.listsItems) continue;
    for (std::size_t i = 0; i < (*list)->size(); ++i) forEachRecord((*list)->at(i), visit);
  }
}

int versionOf(const Record& record, const Record& defaults) {
  int version = 1;
  for (std::size_t i = 0; i < record.fields.size(); ++i) {
    const Field& field = record.fields[i];
    const FieldValue& usual = defaults.fields[i].value;
    if (field.version > 1 && !sameValue(field.value, usual)) version = std::max(version, field.version);
    if (const auto* const inner = std::get_if<std::shared_ptr<Record>>(&field.value))
      version = std::max(version, versionOf(**inner, *std::get<std::shared_ptr<Record>>(usual)));
    const auto* const list = std::get_if<std::shared_ptr<RecordList>>(&field.value);
    if (list == nullptr || field.listsItems) continue;
    for (std::size_t item = 0; item < (*list)->size(); ++item)
      version = std::max(version, versionOf((*list)->at(item), (*list)->blank()));
  }
  return version;
}

/// An item to copy others into, so that one record serves for a whole list.
template <class Item>
class NewerFields {
 public:
  NewerFields() {
    for (std::size_t i = 0; i < record_.fields.size(); ++i) {
      if (record_.fields[i].version > 1) indices_.push_back(i);
    }
  }
  NewerFields(const NewerFields&) = delete;
  NewerFields& operator=(const NewerFields&) = delete;

  int versionOf(const SharedList<Item>& items) {
    int version = 1;
    for (std::size_t next = 0; !indices_.empty() && next < items.size() && version < newestCourseVersion; ++next) {
      item_ = items[next];
      for (const std::size_t i : indices_) {
        if (!sameValue(record_.fields[i].value, defaults_.fields[i].value))
          version = std::max(version, record_.fields[i].version);
      }
    }
    return version;
  }

  bool clashWith(const Item& item) const {
    const auto isOwnKey = [&](std::size_t i) {
      return std::ranges::count(item.unknown, record_.fields[i].key, &UnknownKey::key) > 0;
    };
    return !item.unknown.empty() && std::ranges::any_of(indices_, isOwnKey);
  }

 private:
  Item item_;
  Item blank_;
  Record record_ = recordOf(item_);
  Record defaults_ = recordOf(blank_);
  std::vector<std::size_t> indices_;
};

/// Those that are newer than their keys.
bool hasNewerValues(const Course& course) {
  const auto isNewer = [](const ExportTarget& target) {
    return target.options.numbers == NumberStyle::smallest ||
           target.options.conventions.pitchMeans == PitchMeaning::rowSlope;
  };
  return std::ranges::count(course.scenery, Side::road, &SceneryRule::side) > 0 ||
         std::ranges::any_of(course.exports, isNewer);
}

void renameIn(const Record& record, std::set<std::string>& renamed) {
  if (record.unknown == nullptr) return;
  for (UnknownKey& own : *record.unknown) {
    if (std::ranges::count(record.fields, own.key, &Field::key) == 0) continue;
    std::string key = "own_" + own.key;
    while (std::ranges::count(*record.unknown, key, &UnknownKey::key) > 0) key.insert(0, "own_");
    renamed.insert(own.key + " → " + key);
    own.key = std::move(key);
  }
}

}  // namespace

int fileVersionOf(const Course& course) {
  Course fields = course;
  Course defaults;
  int version = versionOf(recordOf(fields), recordOf(defaults));
  forEachItemKind([&]<class Item>(ItemTraits<Item> kind) {
    if (version < newestCourseVersion) version = std::max(version, NewerFields<Item>().versionOf(kind.of(course)));
  });
  return hasNewerValues(course) ? newestCourseVersion : version;
}

Notes renameClashingKeys(Course& course) {
  Course changed = course;
  std::set<std::string> renamed;
  forEachRecord(recordOf(changed), [&](const Record& record) { renameIn(record, renamed); });
  forEachItemKind([&]<class Item>(ItemTraits<Item> kind) {
    const NewerFields<Item> newer;
    for (std::size_t i = 0; i < kind.of(course).size(); ++i) {
      if (newer.clashWith(kind.of(course)[i])) renameIn(recordOf(kind.edit(changed)[i]), renamed);
    }
  });
  if (renamed.empty() || fileVersionOf(course) == 1) return {};
  course = std::move(changed);
  return {
      "The course now needs version 2 of the file, which uses the names of some of your own keys. They were renamed: {}."_tr(
          fmt::to_string(fmt::join(renamed, ", ")))};
}

}  // namespace chicane
