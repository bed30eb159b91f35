#include <cstring>
#include <map>

#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/io/import/outlines/svg_path.h"
#include "core/io/import/outlines/xml.h"

namespace chicane {
namespace {

/// Ends meet within this share of the drawing's size, which is about what an eye misses.
constexpr double meetingShare = 0.005;

bool isHiddenInSvg(pugi::xml_node element) {
  std::string style = element.attribute("style").value();
  std::erase(style, ' ');
  return std::string_view(element.attribute("display").value()) == "none" ||
         style.find("display:none") != std::string::npos;
}

double meetingReachOf(std::span<const Stroke> strokes) {
  Box bounds;
  for (const Stroke& stroke : strokes) {
    for (const Vec3 place : stroke.points) bounds.add(Vec2(place));
  }
  return bounds.empty() ? 0 : meetingShare * glm::length(bounds.size());
}

class SvgReader {
 public:
  explicit SvgReader(std::string_view utf8) : file_(utf8, "svg") {
    file_.root().find_node([&](pugi::xml_node node) {
      if (const pugi::xml_attribute id = node.attribute("id"); !id.empty()) byId_.emplace(id.value(), node);
      return false;
    });
  }

  Strokes read() {
    // North is up, and SVG's y points down.
    visit(file_.root(), glm::dmat3(1, 0, 0, 0, -1, 0, 0, 0, 1), 0);
    Strokes strokes{.inMetres = false};
    const double reach = meetingReachOf(lines_);
    strokes.all = joinStrokes(std::move(lines_), reach);
    // Beside a drawn line, these are a background or marks on it.
    if (strokes.all.empty()) {
      strokes.all = std::move(shapes_);
    } else if (!shapes_.empty()) {
      strokes.notes.push_back(
          "The drawing's rectangles, circles and ellipses were left out: {} in all."_tr(shapes_.size()));
    }
    return strokes;
  }

 private:
  /// `parse(text)`, with a refusal that says where the text stands.
  template <class Parse>
  auto parsed(pugi::xml_node element, std::string_view attribute, std::string_view text, const Parse& parse) const {
    auto result = attempt([&] { return parse(text); });
    if (!result) file_.refuseAt(element, located(attribute, result.error()));
    return std::move(*result);
  }

  /// In the drawing's own units. A share of the page counts as 0: only backgrounds have those.
  double lengthOf(pugi::xml_node element, const char* attribute) const {
    constexpr std::pair<std::string_view, double> units[] = {
        {"px", 1}, {"pt", 96.0 / 72}, {"mm", 96 / 25.4}, {"cm", 96 / 2.54}, {"in", 96}, {"em", 16}, {"%", 0}, {"", 1}};
    const std::string_view text = trimmed(element.attribute(attribute).value());
    if (text.empty() || text == "auto") return 0;
    const auto* const unit =
        std::ranges::find_if(units, [&](const auto& known) { return text.ends_with(known.first); });
    const std::optional<double> value = parseNumber(text.substr(0, text.size() - unit->first.size()));
    if (!value) file_.refuseAt(element, "\"{}\" is not a length"_tr(attribute));
    return *value * unit->second;
  }

  /// A rectangle, a circle or an ellipse as a path: each is a box with rounded corners.
  std::string pathOfShape(pugi::xml_node element) const {
    const auto length = [&](const char* attribute) { return lengthOf(element, attribute); };
    Vec2 radii = localName(element) == "circle" ? Vec2(length("r")) : Vec2(length("rx"), length("ry"));
    if (radii.x == 0 || radii.y == 0) radii = Vec2(radii.x + radii.y);
    const Vec2 corner(length("x"), length("y"));
    const Vec2 centre(length("cx"), length("cy"));
    const auto [low, high] = localName(element) == "rect"
                                 ? Box{corner, corner + Vec2(length("width"), length("height"))}
                                 : Box{centre - radii, centre + radii};
    if (high.x <= low.x || high.y <= low.y) return "";
    radii = glm::min(radii, (high - low) / 2.0);
    return fmt::format("M{5} {2}H{6}{0}{3} {7}V{8}{0}{6} {4}H{5}{0}{1} {8}V{7}{0}{5} {2}Z",
                       fmt::format("A{} {} 0 0 1 ", radii.x, radii.y), low.x, low.y, high.x, high.y, low.x + radii.x,
                       high.x - radii.x, low.y + radii.y, high.y - radii.y);
  }

  std::vector<Stroke> strokesOf(pugi::xml_node element, std::string_view attribute, std::string_view path,
                                const glm::dmat3& transform) {
    std::vector<Stroke> strokes =
        parsed(element, attribute, path, [&](std::string_view text) { return parseSvgPath(text, pointsLeft_); });
    for (Stroke& stroke : strokes) {
      stroke.name = lineName(element.attribute("id").value());
      pointsLeft_ -= std::min(pointsLeft_, stroke.points.size());
      for (Vec3& place : stroke.points) {
        place = {Vec2(transform * Vec3(Vec2(place), 1)), noHeight};
        if (!(glm::length(Vec2(place)) < 1e30)) file_.refuseAt(element, "the transforms make this too large to use"_tr);
      }
    }
    return strokes;
  }

  /// An element's own subpaths join each other before they join those of others.
  void addLines(std::vector<Stroke> strokes) {
    const double reach = meetingReachOf(strokes);
    std::ranges::move(joinStrokes(std::move(strokes), reach), std::back_inserter(lines_));
  }

  void visit(pugi::xml_node element, glm::dmat3 transform, int depth) {
    constexpr int deepest = 200;
    constexpr std::size_t mostWork = 80'000'000;
    if (depth > deepest) file_.refuseAt(element, "this is nested more than {} deep"_tr(deepest));
    // <use> can have one element read any number of times.
    work_ += 100;
    for (const pugi::xml_attribute attribute : element.attributes()) work_ += 1 + std::strlen(attribute.value());
    if (work_ > mostWork) refuse("the drawing repeats or holds too many elements; save the road's line alone"_tr);
    if (isHiddenInSvg(element)) return;
    const std::string_view name = localName(element);
    const auto text = [&](const char* attribute) { return std::string_view(element.attribute(attribute).value()); };
    const auto length = [&](const char* attribute) { return lengthOf(element, attribute); };
    transform *= parsed(element, "transform", text("transform"), parseSvgTransform);
    if (name == "use" || name == "svg") transform[2] += transform[0] * length("x") + transform[1] * length("y");

    if (name == "path") {
      addLines(strokesOf(element, "d", text("d"), transform));
    } else if ((name == "polygon" || name == "polyline") && !trimmed(text("points")).empty()) {
      addLines(
          strokesOf(element, "points", fmt::format("M{}{}", text("points"), name == "polygon" ? "Z" : ""), transform));
    } else if (name == "line") {
      addLines(strokesOf(element, name,
                         fmt::format("M{} {} {} {}", length("x1"), length("y1"), length("x2"), length("y2")),
                         transform));
    } else if (name == "rect" || name == "circle" || name == "ellipse") {
      std::ranges::move(strokesOf(element, name, pathOfShape(element), transform), std::back_inserter(shapes_));
    } else if (name == "use") {
      const std::string_view link = text(element.attribute("href").empty() ? "xlink:href" : "href");
      const auto used = link.starts_with('#') ? byId_.find(link.substr(1)) : byId_.end();
      if (used == byId_.end()) return;
      if (localName(used->second) == "symbol") return visitChildren(used->second, transform, depth);
      visit(used->second, transform, depth + 1);
    } else if (name == "svg" || name == "g" || name == "a" || name == "switch") {
      visitChildren(element, transform, depth);
    }
  }

  void visitChildren(pugi::xml_node element, const glm::dmat3& transform, int depth) {
    for (const pugi::xml_node child : element) visit(child, transform, depth + 1);
  }

  XmlFile file_;
  std::map<std::string_view, pugi::xml_node> byId_;
  std::vector<Stroke> lines_;
  std::vector<Stroke> shapes_;
  std::size_t pointsLeft_ = mostStrokePoints;
  /// In bytes read.
  std::size_t work_ = 0;
};

}  // namespace

Strokes readSvg(std::string_view utf8) { return SvgReader(utf8).read(); }

}  // namespace chicane
