#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/io/import/outlines/xml.h"

namespace chicane {

/// A drawing's style sheets, with selectors of names, classes and ids, and of what those lie within.
class SvgStyles {
 public:
  /// May `refuse`.
  explicit SvgStyles(pugi::xml_node root);

  using Declarations = std::map<std::string, std::string, std::less<>>;
  /// Those that count for a road, from the element's attributes, the sheets and its own style. Nothing is inherited.
  Declarations of(pugi::xml_node element) const;
  std::size_t ruleCount() const { return rules_.size(); }

 private:
  struct Rule {
    /// The outermost first.
    std::vector<std::string> selector;
    int weight = 0;
    Declarations declarations;
  };

  void addSheet(std::string_view css);

  /// The weakest first.
  std::vector<Rule> rules_;
};

/// In the drawing's own units. A percentage is of `whole`. Empty if the text is no length.
std::optional<double> parseSvgLength(std::string_view text, double whole);

}  // namespace chicane
