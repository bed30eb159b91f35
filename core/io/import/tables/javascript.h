#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// As much of JavaScript as it takes to read calls with constant arguments. Nothing is run.

namespace chicane {

/// A name with round brackets after it.
struct JavaScriptCall {
  std::string_view name;
  std::vector<std::string_view> arguments;
  int line = 0;
  /// The innermost named function that it stands in. Empty outside all.
  std::string_view within;
  /// It stands in a loop, under a condition, or in a function without a name.
  bool isConditional = false;
  /// Nothing stands before it but the end of a statement, or the place that a browser's console gives.
  bool beginsStatement = false;
};

/// The text with its comments and strings blanked out, and its lines where they were.
std::string javaScriptCode(std::string_view text);
/// In the order in which they are written. `code` is from `javaScriptCode`.
std::vector<JavaScriptCall> callsIn(std::string_view code);

/// By their whole names, such as "ROAD.LENGTH.SHORT".
using JavaScriptConstants = std::map<std::string, double, std::less<>>;
/// The numbers in the object that is assigned to `name`, and in the objects within it.
JavaScriptConstants constantsIn(std::string_view code, std::string_view name);
/// Of numbers, constants, brackets and the four operations. Nothing for anything else.
std::optional<double> evaluate(std::string_view expression, const JavaScriptConstants& constants);

}  // namespace chicane
