#include "core/base/strings.h"
#include "core/io/import/outlines/globe.h"
#include "core/io/import/outlines/network.h"
#include "core/io/import/outlines/xml.h"

namespace chicane {
namespace {

class KmlReader {
 public:
  explicit KmlReader(std::string_view utf8) : file_(utf8, "kml") {}

  Strokes read() {
    visit(file_.root(), {}, 0);
    Strokes strokes;
    for (const Stroke& line : inDegrees_) {
      std::vector<Stroke> alone{line};
      projectStrokes(alone);
      std::ranges::move(alone, std::back_inserter(strokes.all));
    }
    if (strokes.all.empty()) refuse("the file holds no path, polygon or track; placemarks alone make no line"_tr);
    std::erase_if(inDegrees_, [](const Stroke& line) { return line.closed; });
    addJoinedWays(strokes, std::move(inDegrees_), false);
    return strokes;
  }

 private:
  void addPlace(pugi::xml_node element, std::string_view text, char separator) {
    if (++points_ > mostStrokePoints) refuse("the file holds more than {} points"_tr(mostStrokePoints));
    std::vector<std::optional<double>> numbers;
    for (const std::string_view part : split(text, separator)) {
      if (!part.empty()) numbers.push_back(parseNumber(part));
    }
    if (numbers.size() < 2 || numbers.size() > 3 || std::ranges::count(numbers, std::optional<double>()) > 0)
      file_.refuseAt(element, "a position must be numbers: longitude, latitude and perhaps height"_tr);
    const Vec3 place(*numbers[0], *numbers[1], numbers.size() > 2 ? *numbers[2] : noHeight);
    if (const std::optional<Message> fault = faultOfDegrees(place.x, place.y)) file_.refuseAt(element, *fault);
    inDegrees_.back().points.push_back(place);
  }

  /// Blanks part the positions, but people also put them after a position's commas.
  void addCoordinates(pugi::xml_node element) {
    std::string position;
    bool afterBlank = false;
    for (const char letter : std::string_view(element.text().get())) {
      const bool isBlank = letter == ' ' || letter == '\t' || letter == '\n' || letter == '\r';
      if (!isBlank && afterBlank && letter != ',' && !position.empty() && !position.ends_with(','))
        addPlace(element, std::exchange(position, {}), ',');
      if (!isBlank) position += letter;
      afterBlank = isBlank;
    }
    if (!position.empty()) addPlace(element, position, ',');
  }

  void visit(pugi::xml_node element, std::string name, int depth) {
    constexpr int deepest = 200;
    if (depth > deepest) file_.refuseAt(element, "this is nested more than {} deep"_tr(deepest));
    const std::string_view kind = localName(element);
    if (kind == "Placemark") name = lineName(childNamed(element, "name").text().get());
    if (kind != "LineString" && kind != "LinearRing" && kind != "Track") {
      for (const pugi::xml_node child : element) visit(child, name, depth + 1);
      return;
    }
    inDegrees_.push_back(
        {.name = name, .closed = kind == "LinearRing", .recorded = kind == "Track", .isPitLane = namesPitLane(name)});
    for (const pugi::xml_node child : element) {
      if (localName(child) == "coordinates") addCoordinates(child);
      if (localName(child) == "coord" && !trimmed(child.text().get()).empty())
        addPlace(child, trimmed(child.text().get()), ' ');
    }
    dropImpossibleFixes(inDegrees_.back());
  }

  XmlFile file_;
  std::vector<Stroke> inDegrees_;
  std::size_t points_ = 0;
};

}  // namespace

Strokes readKml(std::string_view utf8) { return KmlReader(utf8).read(); }

}  // namespace chicane
