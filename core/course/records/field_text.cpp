#include "core/course/records/field_text.h"

#include "core/base/files.h"
#include "core/base/overloaded.h"
#include "core/base/strings.h"

namespace chicane {

std::optional<double> numberIn(const Field& field) {
  using Number = std::optional<double>;
  return std::visit(
      Overloaded{[](double* value) -> Number { return *value; }, [](int* value) -> Number { return *value; },
                 [](std::optional<double>* value) -> Number { return *value; },
                 [](std::optional<int>* value) -> Number { return *value; },
                 [](const auto&) -> Number { return std::nullopt; }},
      field.value);
}

bool holdsWholeNumber(const Field& field) {
  return std::holds_alternative<int*>(field.value) || std::holds_alternative<std::optional<int>*>(field.value);
}

bool mayBeEmpty(const Field& field) {
  return std::holds_alternative<std::optional<double>*>(field.value) ||
         std::holds_alternative<std::optional<int>*>(field.value);
}

void setNumber(const Field& field, std::optional<double> value) {
  std::optional<int> whole;
  if (value) {
    value = std::clamp(*value, field.min, field.max) + 0.0;
    whole = static_cast<int>(std::round(std::clamp(*value, -2147483647.0, 2147483647.0)));
  }
  std::visit(Overloaded{[&](double* target) { *target = value.value_or(*target); },
                        [&](int* target) { *target = whole.value_or(*target); },
                        [&](std::optional<double>* target) { *target = value; },
                        [&](std::optional<int>* target) { *target = whole; }, [](const auto&) {}},
             field.value);
}

Result<> setFromText(const Field& field, std::string_view text) {
  if (auto* const* const words = std::get_if<std::string*>(&field.value)) {
    **words = text;
  } else if (auto* const* const file = std::get_if<FileRef*>(&field.value)) {
    (*file)->source = text.empty() ? "" : absolutePath(text).normal().string();
  } else if (const auto* const choice = std::get_if<Choice>(&field.value)) {
    const std::optional<std::uint8_t> index = findOption(choice->options, text);
    if (!index) return failure("\"{}\" is not one of {}"_tr(text, optionKeys(choice->options)));
    *choice->index = *index;
  } else {
    const std::optional<double> number = parseNumber(text);
    if (!number) return failure("\"{}\" is not a number"_tr(text));
    if (holdsWholeNumber(field) && *number != std::round(*number)) return failure("{} is not a whole number"_tr(text));
    if (*number < field.min || *number > field.max) {
      return failure("{} is not between {} and {}"_tr(text, decimal(field.min), decimal(field.max)));
    }
    setNumber(field, number);
  }
  return {};
}

}  // namespace chicane
