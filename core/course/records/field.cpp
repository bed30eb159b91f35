#include "core/course/records/field.h"

#include <algorithm>
#include <stdexcept>

#include "core/base/overloaded.h"
#include "core/base/strings.h"

namespace chicane {
namespace {

bool sameRecord(const Record& a, const Record& b) {
  const auto sameField = [](const Field& x, const Field& y) { return sameValue(x.value, y.value); };
  return std::equal(a.fields.begin(), a.fields.end(), b.fields.begin(), sameField) &&
         (a.unknown == nullptr || *a.unknown == *b.unknown);
}

void copyRecord(const Record& from, const Record& to) {
  for (std::size_t i = 0; i < from.fields.size(); ++i) copyValue(from.fields[i].value, to.fields[i].value);
  if (from.unknown != nullptr) *to.unknown = *from.unknown;
}

}  // namespace

Field Field::within(double low, double high, std::string_view unitName, double dragStep) && {
  min = low;
  max = high;
  unit = unitName;
  step = dragStep;
  return std::move(*this);
}

Field Field::written() && {
  presence = Presence::written;
  return std::move(*this);
}

Field Field::required() && {
  presence = Presence::required;
  return std::move(*this);
}

Field Field::pickedFrom(Picker choices) && {
  picker = choices;
  return std::move(*this);
}

Field Field::since(int fileVersion) && {
  version = fileVersion;
  return std::move(*this);
}

Field Field::measuring(Measure what) && {
  measure = what;
  return std::move(*this);
}

const Field& Record::field(std::string_view key) const {
  for (const Field& candidate : fields) {
    if (candidate.key == key) return candidate;
  }
  throw std::logic_error("no field called " + std::string(key));
}

bool sameValue(const FieldValue& a, const FieldValue& b) {
  return std::visit(Overloaded{[&]<class T>(T* value) { return *value == *std::get<T*>(b); },
                               [&](const Choice& value) { return *value.index == *std::get<Choice>(b).index; },
                               [&](const std::shared_ptr<Record>& value) {
                                 return sameRecord(*value, *std::get<std::shared_ptr<Record>>(b));
                               },
                               [&](const std::shared_ptr<RecordList>& list) {
                                 RecordList& other = *std::get<std::shared_ptr<RecordList>>(b);
                                 if (list->size() != other.size()) return false;
                                 for (std::size_t i = 0; i < list->size(); ++i) {
                                   if (!sameRecord(list->at(i), other.at(i))) return false;
                                 }
                                 return true;
                               }},
                    a);
}

void copyValue(const FieldValue& from, const FieldValue& to) {
  std::visit(Overloaded{[&]<class T>(T* value) { *std::get<T*>(to) = *value; },
                        [&](const Choice& value) { *std::get<Choice>(to).index = *value.index; },
                        [&](const std::shared_ptr<Record>& value) {
                          copyRecord(*value, *std::get<std::shared_ptr<Record>>(to));
                        },
                        [&](const std::shared_ptr<RecordList>& list) {
                          RecordList& other = *std::get<std::shared_ptr<RecordList>>(to);
                          other.resize(list->size());
                          for (std::size_t i = 0; i < list->size(); ++i) copyRecord(list->at(i), other.at(i));
                        }},
             from);
}

std::optional<std::uint8_t> findOption(std::span<const Option> options, std::string_view key) {
  std::string plain = lowerCase(trimmed(key));
  std::replace_if(
      plain.begin(), plain.end(), [](char letter) { return letter == '_' || letter == ' '; }, '-');
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (options[i].key == plain) return static_cast<std::uint8_t>(i);
  }
  return std::nullopt;
}

std::string optionKeys(std::span<const Option> options) {
  std::string keys;
  for (const Option& option : options) keys.append(keys.empty() ? "" : ", ").append(option.key);
  return keys;
}

}  // namespace chicane
