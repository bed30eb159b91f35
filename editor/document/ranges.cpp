#include "editor/document/ranges.h"

#include "core/base/strings.h"
#include "core/course/field_text.h"
#include "core/course/records.h"

namespace chicane {
namespace {

void checkNumber(const Field& field, double value) {
  if (value >= field.min && value <= field.max) return;
  const Message name = field.label.pattern.empty() ? Message::verbatim(std::string(field.key)) : Message(field.label);
  refuse("{} must stay between {} and {}."_tr(name, decimal(field.min), decimal(field.max)));
}

void checkRecord(const Record& record, bool withListItems) {
  for (const Field& field : record.fields) {
    if (const std::optional<double> number = numberIn(field)) {
      checkNumber(field, *number);
    } else if (Vec3* const* const vector = std::get_if<Vec3*>(&field.value)) {
      for (int i = 0; i < 3; ++i) checkNumber(field, (**vector)[i]);
    } else if (Corners* const* const corners = std::get_if<Corners*>(&field.value)) {
      for (int i = 0; i < 12; ++i) checkNumber(field, (**corners)[i / 3][i % 3]);
    } else if (const auto* const inner = std::get_if<std::shared_ptr<Record>>(&field.value)) {
      checkRecord(**inner, true);
    } else if (const auto* const list = std::get_if<std::shared_ptr<RecordList>>(&field.value)) {
      checkNumber(field, static_cast<double>((*list)->size()));
      for (std::size_t i = 0; withListItems && i < (*list)->size(); ++i) checkRecord((*list)->at(i), true);
    }
  }
}

template <class Item>
void checkChanged(const std::vector<Item>& before, std::vector<Item>& after) {
  const auto first = std::mismatch(after.begin(), after.end(), before.begin(), before.end()).first;
  const auto end = std::mismatch(after.rbegin(), after.rend(), before.rbegin(), before.rend()).first.base();
  for (auto item = first; item < end; ++item) checkRecord(recordOf(*item), true);
}

}  // namespace

Result<> checkRanges(const Course& before, Course& after) {
  return attempt([&] {
    checkRecord(recordOf(after), false);
    const auto check = [&](auto... lists) { (checkChanged(before.*lists, after.*lists), ...); };
    check(&Course::rows, &Course::points, &Course::scenery, &Course::objects, &Course::quads, &Course::structures,
          &Course::themes, &Course::themeChanges, &Course::sprites);
  });
}

}  // namespace chicane
