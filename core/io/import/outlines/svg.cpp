#include <cstring>
#include <map>

#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/io/import/outlines/drawing.h"
#include "core/io/import/outlines/svg_path.h"
#include "core/io/import/outlines/svg_style.h"
#include "core/io/import/outlines/xml.h"

namespace chicane {
namespace {

/// What an element takes from those round it.
struct SvgContext {
  /// North is up, and SVG's y points down.
  glm::dmat3 transform{1, 0, 0, 0, -1, 0, 0, 0, 1};
  /// What percentages are of.
  Vec2 viewport{300, 150};
  bool isVisible = true;
  bool hasFill = true;
  bool fillShows = true;
  bool hasStroke = false;
  int depth = 0;

  void place(Vec2 shift, Vec2 scale = Vec2(1)) {
    transform *= glm::dmat3(scale.x, 0, 0, 0, scale.y, 0, shift.x, shift.y, 1);
  }

  /// False if the element and all within it are hidden.
  bool takeStyle(const SvgStyles::Declarations& style) {
    for (const auto& [name, given] : style) {
      const std::string value = lowerCase(given);
      if ((name == "display" && value == "none") || (name == "opacity" && parseNumber(value) == 0.0)) return false;
      if (value == "inherit") continue;
      if (name == "visibility") isVisible = value == "visible";
      if (name == "fill") hasFill = value != "none" && value != "transparent";
      if (name == "fill-opacity") fillShows = parseNumber(value) != 0.0;
      if (name == "stroke") hasStroke = value != "none" && value != "transparent";
    }
    return true;
  }
};

class SvgReader {
 public:
  explicit SvgReader(std::string_view utf8) : file_(utf8, "svg"), styles_(file_.root()) {
    file_.root().find_node([&](pugi::xml_node node) {
      if (const pugi::xml_attribute id = node.attribute("id"); !id.empty()) byId_.emplace(id.value(), node);
      return false;
    });
  }

  Strokes read() {
    visit(file_.root(), {});
    return {strokesOfDrawing(std::move(elements_)), false};
  }

 private:
  /// `parse(text)`, with a refusal that says where the text stands.
  template <class Parse>
  auto parsed(pugi::xml_node element, std::string_view attribute, std::string_view text, const Parse& parse) const {
    auto result = attempt([&] { return parse(text); });
    if (!result) file_.refuseAt(element, located(attribute, result.error()));
    return std::move(*result);
  }

  double lengthOf(pugi::xml_node element, std::string_view attribute, Vec2 viewport) const {
    const bool isDown = attribute == "height" || attribute.find('y') != std::string_view::npos;
    const double whole = attribute == "r" ? glm::length(viewport) / std::sqrt(2.0) : viewport[isDown ? 1 : 0];
    const std::optional<double> length =
        parseSvgLength(element.attribute(std::string(attribute).c_str()).value(), whole);
    if (!length) file_.refuseAt(element, "\"{}\" is not a length"_tr(attribute));
    return *length;
  }

  /// Fits the `viewBox` of an svg or a symbol into the size that `sized` gives it.
  void enterViewport(pugi::xml_node element, pugi::xml_node sized, SvgContext& context) const {
    const std::string listed = replaced(element.attribute("viewBox").value(), ",", " ");
    std::vector<double> box;
    for (const std::string_view number : split(listed, ' ')) {
      if (const std::optional<double> value = parseNumber(number)) box.push_back(*value);
    }
    const bool hasBox = box.size() == 4 && box[2] > 0 && box[3] > 0;
    const bool isRoot = element == file_.root();
    if (hasBox && isRoot) context.viewport = {box[2], box[3]};
    Vec2 size(lengthOf(sized, "width", context.viewport), lengthOf(sized, "height", context.viewport));
    for (int axis = 0; axis < 2; ++axis) size[axis] = size[axis] > 0 ? size[axis] : context.viewport[axis];
    context.viewport = hasBox ? Vec2(box[2], box[3]) : size;

    const std::string_view fit = element.attribute("preserveAspectRatio").value();
    const auto says = [&](std::string_view word) { return fit.find(word) != std::string_view::npos; };
    // The whole drawing's scale does not matter.
    if (!hasBox || (isRoot && !says("none"))) return;
    Vec2 scale = size / context.viewport;
    if (!says("none")) scale = Vec2(says("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y));
    const Vec2 alignment(says("xMin") ? 0 : says("xMax") ? 1 : 0.5, says("YMin") ? 0 : says("YMax") ? 1 : 0.5);
    context.place((size - context.viewport * scale) * alignment - Vec2(box[0], box[1]) * scale, scale);
  }

  /// A rectangle, a circle or an ellipse as a path: each is a box with rounded corners.
  std::string pathOfShape(pugi::xml_node element, Vec2 viewport) const {
    const auto length = [&](const char* attribute) { return lengthOf(element, attribute, viewport); };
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

  void addElement(pugi::xml_node element, std::string_view attribute, std::string_view path,
                  const SvgContext& context) {
    const bool isFilled = context.hasFill && context.fillShows && attribute != "line";
    if (!context.isVisible || trimmed(path) == "none") return;
    std::vector<Stroke> strokes =
        parsed(element, attribute, path, [&](std::string_view text) { return parseSvgPath(text, pointsLeft_); });
    for (Stroke& stroke : strokes) {
      stroke.name = lineName(element.attribute("id").value());
      pointsLeft_ -= std::min(pointsLeft_, stroke.points.size());
      for (Vec3& place : stroke.points) {
        place = {Vec2(context.transform * Vec3(Vec2(place), 1)), noHeight};
        if (!(glm::length(Vec2(place)) < 1e30)) file_.refuseAt(element, "the transforms make this too large to use"_tr);
      }
    }
    const bool isPlainShape = attribute == "rect" || attribute == "circle" || attribute == "ellipse";
    elements_.push_back({std::move(strokes), isFilled, context.hasStroke, isPlainShape});
  }

  /// `user` is the <use> that shows a symbol.
  void visit(pugi::xml_node element, SvgContext context, pugi::xml_node user = {}) {
    constexpr int deepest = 200;
    constexpr std::size_t mostWork = 80'000'000;
    if (++context.depth > deepest) file_.refuseAt(element, "this is nested more than {} deep"_tr(deepest));
    // <use> can have one element read any number of times.
    work_ += 100 + styles_.ruleCount() * context.depth;
    for (const pugi::xml_attribute attribute : element.attributes()) work_ += 1 + std::strlen(attribute.value());
    if (work_ > mostWork) refuse("the drawing repeats or holds too many elements; save the road's line alone"_tr);
    const SvgStyles::Declarations style = styles_.of(element);
    if (!context.takeStyle(style)) return;

    const std::string_view name = localName(element);
    const auto text = [&](const char* attribute) { return std::string_view(element.attribute(attribute).value()); };
    const auto length = [&](const char* attribute) { return lengthOf(element, attribute, context.viewport); };
    if (const auto given = style.find("transform"); given != style.end())
      context.transform *= parsed(element, "transform", given->second, parseSvgTransform);
    if (name == "use" || name == "svg") context.place({length("x"), length("y")});
    const bool isViewport = name == "svg" || (name == "symbol" && !user.empty());
    if (isViewport) enterViewport(element, name == "svg" ? element : user, context);

    if (name == "path") {
      addElement(element, "d", text("d"), context);
    } else if ((name == "polygon" || name == "polyline") && !trimmed(text("points")).empty()) {
      addElement(element, "points", fmt::format("M{}{}", text("points"), name == "polygon" ? "Z" : ""), context);
    } else if (name == "line") {
      addElement(element, name, fmt::format("M{} {} {} {}", length("x1"), length("y1"), length("x2"), length("y2")),
                 context);
    } else if (name == "rect" || name == "circle" || name == "ellipse") {
      addElement(element, name, pathOfShape(element, context.viewport), context);
    } else if (name == "use") {
      const std::string_view link = text(element.attribute("href").empty() ? "xlink:href" : "href");
      const auto used = link.starts_with('#') ? byId_.find(link.substr(1)) : byId_.end();
      if (used != byId_.end()) visit(used->second, context, element);
    } else if (isViewport || name == "g" || name == "a" || name == "switch") {
      for (const pugi::xml_node child : element) visit(child, context);
    }
  }

  XmlFile file_;
  SvgStyles styles_;
  std::map<std::string_view, pugi::xml_node> byId_;
  std::vector<DrawnElement> elements_;
  std::size_t pointsLeft_ = mostStrokePoints;
  /// In bytes read.
  std::size_t work_ = 0;
};

}  // namespace

Strokes readSvg(std::string_view utf8) { return SvgReader(utf8).read(); }

}  // namespace chicane
