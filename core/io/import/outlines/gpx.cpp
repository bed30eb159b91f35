#include "core/base/strings.h"
#include "core/io/import/outlines/globe.h"
#include "core/io/import/outlines/strokes.h"
#include "core/io/import/outlines/xml.h"

namespace chicane {
namespace {

constexpr double longestPause = 100;

Stroke strokeOfGpxPoints(const XmlFile& file, pugi::xml_node parent, std::string_view pointName) {
  Stroke stroke;
  for (const pugi::xml_node point : parent) {
    if (localName(point) != pointName) continue;
    const auto number = [&](std::string_view name, std::string_view text) {
      const std::optional<double> value = parseNumber(text);
      if (!value) file.refuseAt(point, "\"{}\" is missing or is not a number"_tr(name));
      return *value;
    };
    const std::string_view height = trimmed(childNamed(point, "ele").text().get());
    const Vec3 place{number("lon", point.attribute("lon").value()), number("lat", point.attribute("lat").value()),
                     height.empty() ? noHeight : number("ele", height)};
    if (const std::optional<Message> fault = faultOfDegrees(place.x, place.y)) file.refuseAt(point, *fault);
    stroke.points.push_back(place);
    stroke.recorded = stroke.recorded || (pointName == "trkpt" && !childNamed(point, "time").empty());
  }
  if (pointName == "trkpt") dropImpossibleFixes(stroke);
  return stroke;
}

/// A recorder begins a new segment after each pause. One that goes on from where the last stopped is the same line.
std::vector<Stroke> withoutPauses(std::vector<Stroke> segments) {
  std::vector<Stroke> lines;
  for (Stroke& segment : segments) {
    if (lines.empty() || glm::distance(Vec2(lines.back().points.back()), Vec2(segment.points.front())) > longestPause) {
      lines.push_back(std::move(segment));
    } else {
      lines.back().points.insert(lines.back().points.end(), segment.points.begin(), segment.points.end());
      append(lines.back().notes, segment.notes);
    }
  }
  return lines;
}

/// Tracks that meet are also offered as one line.
void addJoinedTracks(Strokes& strokes, std::vector<Stroke> inDegrees) {
  constexpr std::size_t mostJoined = 1000;
  if (strokes.all.size() < 2 || inDegrees.size() > mostJoined) return;
  projectStrokes(inDegrees);
  Notes notes;
  for (const Stroke& part : inDegrees) append(notes, part.notes);
  std::vector<Stroke> lines = joinStrokes(std::move(inDegrees), longestPause);
  if (lines.empty()) return;
  Stroke& joined = *std::ranges::max_element(lines, {}, &Stroke::length);
  if (joined.length() <= 1.01 * std::ranges::max_element(strokes.all, {}, &Stroke::length)->length()) return;
  joined.notes = std::move(notes);
  joined.notes.emplace_back("Tracks whose ends meet were joined."_tr);
  strokes.all.push_back(std::move(joined));
}

}  // namespace

Strokes readGpx(std::string_view utf8) {
  const XmlFile file(utf8, "gpx");
  Strokes strokes;
  std::vector<Stroke> inDegrees;
  for (const pugi::xml_node element : file.root()) {
    std::vector<Stroke> parts;
    if (localName(element) == "rte") parts.push_back(strokeOfGpxPoints(file, element, "rtept"));
    for (const pugi::xml_node child : element) {
      if (localName(element) == "trk" && localName(child) == "trkseg")
        parts.push_back(strokeOfGpxPoints(file, child, "trkpt"));
    }
    inDegrees.insert(inDegrees.end(), parts.begin(), parts.end());
    projectStrokes(parts);
    const std::string name = lineName(childNamed(element, "name").text().get());
    for (Stroke& line : withoutPauses(std::move(parts))) {
      line.name = name;
      strokes.all.push_back(std::move(line));
    }
  }
  if (strokes.all.empty()) refuse("the file holds no track or route with points; waypoints alone make no line"_tr);
  addJoinedTracks(strokes, std::move(inDegrees));
  return strokes;
}

}  // namespace chicane
