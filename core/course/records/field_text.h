#pragma once

#include "core/base/result.h"
#include "core/course/records/field.h"

namespace chicane {

/// A number field's value; empty for an optional one that is not set, and for any other kind of field.
std::optional<double> numberIn(const Field& field);
bool holdsWholeNumber(const Field& field);
bool mayBeEmpty(const Field& field);
/// Clamps to the field's range. An empty `value` clears an optional field, and leaves another as it is.
void setNumber(const Field& field, std::optional<double> value);

/// Sets a number, a choice or a text from what a user typed. A number out of range is refused.
Result<> setFromText(const Field& field, std::string_view text);

}  // namespace chicane
