#include "core/io/import/outlines/svg_style.h"

#include <algorithm>

#include "core/base/result.h"
#include "core/base/strings.h"

namespace chicane {
namespace {

constexpr const char* usedProperties[] = {"display",      "visibility", "opacity",  "fill",
                                          "fill-opacity", "stroke",     "transform"};

void addDeclarations(std::string_view text, SvgStyles::Declarations& into) {
  for (const std::string_view each : split(text, ';')) {
    const std::size_t colon = each.find(':');
    if (colon == std::string_view::npos) continue;
    const std::string name = lowerCase(trimmed(each.substr(0, colon)));
    const std::string_view value = each.substr(colon + 1);
    if (std::ranges::count(usedProperties, name) > 0) into[name] = trimmed(value.substr(0, value.find('!')));
  }
}

std::string withoutCssComments(std::string_view css) {
  std::string plain;
  while (!css.empty()) {
    const std::size_t start = std::min(css.find("/*"), css.size());
    plain += css.substr(0, start);
    const std::size_t end = css.find("*/", start);
    css.remove_prefix(end == std::string_view::npos ? css.size() : end + 2);
  }
  std::ranges::replace_if(
      plain, [](char letter) { return letter == '\n' || letter == '\t' || letter == '\r'; }, ' ');
  return plain;
}

/// Such as `path.road#lap`.
bool matchesSelector(pugi::xml_node element, std::string_view selector) {
  while (!selector.empty()) {
    const std::string_view part = selector.substr(0, selector.find_first_of(".#", 1));
    selector.remove_prefix(part.size());
    if (part[0] == '.') {
      if (std::ranges::count(split(element.attribute("class").value(), ' '), part.substr(1)) == 0) return false;
    } else if (part[0] == '#' ? part.substr(1) != element.attribute("id").value()
                              : part != "*" && part != localName(element)) {
      return false;
    }
  }
  return true;
}

bool matchesWithin(pugi::xml_node element, std::span<const std::string> selector) {
  if (!matchesSelector(element, selector.back())) return false;
  std::size_t left = selector.size() - 1;
  for (pugi::xml_node outer = element.parent(); left > 0 && !outer.empty(); outer = outer.parent()) {
    if (matchesSelector(outer, selector[left - 1])) --left;
  }
  return left == 0;
}

}  // namespace

SvgStyles::SvgStyles(pugi::xml_node root) {
  root.find_node([&](pugi::xml_node node) {
    if (localName(node.parent()) == "style") addSheet(withoutCssComments(node.value()));
    return false;
  });
  std::ranges::stable_sort(rules_, {}, &Rule::weight);
}

void SvgStyles::addSheet(std::string_view css) {
  constexpr std::size_t mostRules = 5000;
  constexpr std::size_t longestSelector = 200;
  for (std::size_t open = css.find('{'); open != std::string_view::npos; open = css.find('{')) {
    std::size_t end = open + 1;
    for (int depth = 1; end < css.size() && depth > 0; ++end) depth += css[end] == '{' ? 1 : css[end] == '}' ? -1 : 0;
    const std::string_view head = trimmed(split(css.substr(0, open), ';').back());
    Declarations declarations;
    // What is for print or for an animation does not count.
    if (!head.starts_with('@')) addDeclarations(split(css.substr(open + 1, end - open - 1), '}').front(), declarations);
    css.remove_prefix(end);
    for (const std::string_view selector : split(head, ',')) {
      if (declarations.empty() || selector.size() > longestSelector) continue;
      Rule rule{.declarations = declarations};
      const std::string steps = replaced(selector, ">", " ");
      for (const std::string_view step : split(steps, ' ')) {
        if (!step.empty()) rule.selector.emplace_back(step);
      }
      rule.weight = static_cast<int>(10'000 * std::ranges::count(selector, '#') +
                                     100 * std::ranges::count(selector, '.') + std::ssize(rule.selector));
      if (!rule.selector.empty()) rules_.push_back(std::move(rule));
      if (rules_.size() > mostRules)
        refuse("the drawing has more than {} style rules; save the road's line alone"_tr(mostRules));
    }
  }
}

SvgStyles::Declarations SvgStyles::of(pugi::xml_node element) const {
  Declarations found;
  for (const char* const name : usedProperties) {
    if (const pugi::xml_attribute given = element.attribute(name); !given.empty()) found[name] = trimmed(given.value());
  }
  for (const Rule& rule : rules_) {
    if (!matchesWithin(element, rule.selector)) continue;
    for (const auto& [name, value] : rule.declarations) found[name] = value;
  }
  addDeclarations(element.attribute("style").value(), found);
  return found;
}

std::optional<double> parseSvgLength(std::string_view text, double whole) {
  const std::pair<std::string_view, double> units[] = {
      {"px", 1},         {"pt", 96.0 / 72},  {"pc", 16},          {"mm", 96 / 25.4},   {"cm", 96 / 2.54},
      {"q", 96 / 101.6}, {"in", 96},         {"rem", 16},         {"em", 16},          {"ex", 8},
      {"ch", 8},         {"%", whole / 100}, {"vw", whole / 100}, {"vh", whole / 100}, {"", 1}};
  const std::string length = lowerCase(trimmed(text));
  if (length.empty() || length == "auto") return 0;
  const auto* const unit =
      std::ranges::find_if(units, [&](const auto& known) { return length.ends_with(known.first); });
  const std::optional<double> value =
      parseNumber(std::string_view(length).substr(0, length.size() - unit->first.size()));
  return value ? std::optional(*value * unit->second) : std::nullopt;
}

}  // namespace chicane
