#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "core/base/progress.h"
#include "core/course/records/field.h"

namespace chicane {

using Json = nlohmann::ordered_json;

/// Parses strictly. Refuses, naming the place, a syntax error, a merge conflict, a duplicate key or too much nesting.
Json parseJson(std::string_view text, ProgressPart progress = {});

/// `text` as a JSON string, with its quotes.
std::string jsonString(std::string_view text);
/// The shortest text that reads back as exactly this number.
std::string jsonNumber(double value);

/// "#rrggbb", or "#rrggbbaa" if it is not opaque.
std::string hexColour(Colour colour);
/// Empty for text of any other form than those two.
std::optional<Colour> parseColour(std::string_view text);

}  // namespace chicane
