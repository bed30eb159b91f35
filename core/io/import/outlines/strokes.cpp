#include "core/io/import/outlines/strokes.h"

#include "core/base/strings.h"
#include "core/course/limits.h"
#include "core/geometry/fitting/trace.h"
#include "core/io/import/outlines/outline.h"

namespace chicane {
namespace {

constexpr double drawingLength = 5000;

/// Heights that the file leaves out lie on a line between those that it gives.
std::vector<double> heightsOf(const Stroke& stroke, Notes& notes) {
  std::vector<double> distances;
  std::vector<Vec2> known;
  for (std::size_t i = 0; i < stroke.points.size(); ++i) {
    distances.push_back(i == 0 ? 0
                               : distances.back() + glm::distance(Vec2(stroke.points[i - 1]), Vec2(stroke.points[i])));
    if (!std::isnan(stroke.points[i].z)) known.emplace_back(distances.back(), stroke.points[i].z);
  }
  if (known.empty()) return {};
  if (known.size() < distances.size()) {
    notes.push_back("{} of the {} points have no height, and take it from their neighbours."_tr(
        distances.size() - known.size(), distances.size()));
  }
  for (double& value : distances) value = interpolate(known, value);
  return distances;
}

/// The south-west corner goes to the origin.
void scaleDrawing(Outline& outline, double factor) {
  Box bounds;
  for (const Vec2 place : outline.positions) bounds.add(place);
  for (Vec2& place : outline.positions) place = (place - bounds.low) * factor;
}

/// Where the file gives no width, the road is as wide as it is for the most part.
std::vector<double> widthsOf(const Stroke& stroke, double scale) {
  std::vector<double> known;
  std::ranges::copy_if(stroke.widths, std::back_inserter(known), [](double width) { return width > 0; });
  if (known.empty()) return {};
  std::ranges::sort(known);
  std::vector<double> widths = stroke.widths;
  for (double& width : widths) {
    if (width <= 0) width = known[known.size() / 2];
    if (stroke.isRibbon) width = std::clamp(rounded(width * scale, 1), limits::minWidth, limits::maxWidth);
  }
  return widths;
}

std::vector<Vec2> placesOf(const Stroke& stroke) { return {stroke.points.begin(), stroke.points.end()}; }

LineChoice choiceOf(const Stroke& stroke) {
  LineChoice choice{stroke.name, stroke.length(), pictureOfLine(placesOf(stroke))};
  if (stroke.closed) choice.picture.push_back(choice.picture.front());
  return choice;
}

/// The way in which a stroke leaves one of its ends, judged over `reach`.
Vec2 headingFrom(const std::vector<Vec3>& points, bool fromBack, double reach) {
  constexpr std::size_t farthestLook = 200;
  const auto at = [&](std::size_t i) { return Vec2(points[fromBack ? points.size() - 1 - i : i]); };
  std::size_t i = 1;
  while (i + 1 < std::min(points.size(), farthestLook) && glm::distance(at(0), at(i)) < reach) ++i;
  return at(i) == at(0) ? Vec2(0) : glm::normalize(at(i) - at(0));
}

/// Adds the stroke that best continues the chain's last point, and empties it. False if none does.
bool extendChain(Stroke& stroke, std::span<Stroke* const> others, double reach) {
  std::vector<Vec3>& chain = stroke.points;
  constexpr double foldsBack = 0.95;
  const Vec2 end(chain.back());
  const Vec2 behind = headingFrom(chain, true, 2 * reach);
  Stroke* best = nullptr;
  bool reversed = false;
  double nearest = square(reach);
  for (Stroke* const candidate : others) {
    const Stroke& other = *candidate;
    if (other.points.empty()) continue;
    for (const bool fromBack : {false, true}) {
      const Vec2 step = Vec2(fromBack ? other.points.back() : other.points.front()) - end;
      if (glm::dot(step, step) >= nearest ||
          glm::dot(behind, headingFrom(other.points, fromBack, 2 * reach)) > foldsBack)
        continue;
      nearest = glm::dot(step, step);
      best = candidate;
      reversed = fromBack;
    }
  }
  // A chain that has come round to its own beginning is whole.
  const bool isLap = square(glm::distance(end, Vec2(chain.front()))) <= nearest;
  if (best == nullptr || isLap) return false;
  std::vector<Vec3> next = std::exchange(best->points, {});
  if (reversed) std::ranges::reverse(next);
  // Where the two overlap a little, the line must not step back.
  const auto first = std::find_if(next.begin(), next.end() - 1, [&](Vec3 place) {
    return glm::dot(Vec2(place) - end, behind) < 0 || glm::distance(Vec2(place), end) > reach;
  });
  chain.insert(chain.end(), first, next.end());
  stroke.recorded = stroke.recorded || best->recorded;
  stroke.likelihood = std::max(stroke.likelihood, best->likelihood);
  if (!stroke.widths.empty()) stroke.widths.resize(chain.size(), best->widths.empty() ? 0 : best->widths.front());
  return true;
}

}  // namespace

double Stroke::length() const {
  double sum = 0;
  for (std::size_t i = closed ? 0 : 1; i < points.size(); ++i)
    sum += glm::distance(Vec2(points[i > 0 ? i - 1 : points.size() - 1]), Vec2(points[i]));
  return sum;
}

std::string lineName(std::string_view utf8) {
  constexpr std::size_t mostBytes = 120;
  return std::string(leadingCharacters(trimmed(utf8), mostBytes));
}

Imported importStrokes(Strokes strokes, const ImportOptions& options, Progress* progress) {
  std::erase_if(strokes.all, [](const Stroke& stroke) { return stroke.length() == 0; });
  if (strokes.all.empty()) refuse("the file holds no line through two or more different points"_tr);
  std::vector<LineChoice> lines;
  lines.reserve(strokes.all.size());
  for (const Stroke& stroke : strokes.all) lines.push_back(choiceOf(stroke));
  if (options.line < 0 || options.line > std::ssize(lines))
    refuse("there is no line {}; the file holds {}"_tr(options.line, lines.size()));
  const auto claimOf = [](const Stroke& stroke) { return stroke.length() * stroke.likelihood; };
  const auto chosen =
      options.line > 0 ? options.line - 1 : std::ranges::max_element(strokes.all, {}, claimOf) - strokes.all.begin();
  const Stroke& stroke = strokes.all[chosen];

  Notes notes = std::move(strokes.notes);
  if (lines.size() > 1 && options.line == 0) {
    const bool isLongest = lines[chosen].length >= std::ranges::max_element(lines, {}, &LineChoice::length)->length;
    notes.push_back(
        (isLongest
             ? "The file holds {} lines, and the longest was used: line {}. The option \"line\" picks another."_tr
             : "The file holds {} lines, and line {} looks most like the road. The option \"line\" picks another."_tr)(
            lines.size(), chosen + 1));
  }
  append(notes, stroke.notes);
  Outline outline{placesOf(stroke), heightsOf(stroke, notes), widthsOf(stroke, 1), stroke.closed, stroke.recorded};
  for (const Stroke& way : stroke.branches) {
    const std::vector<double> widths = widthsOf(way, 1);
    if (options.branches)
      outline.branches.push_back({way.name, placesOf(way), way.isPitLane,
                                  widths.empty() ? std::nullopt : std::optional(widths[widths.size() / 2])});
  }
  ImportOptions scaled = options;
  if (!strokes.inMetres) {
    if (!options.length)
      notes.push_back(
          "A drawing has no scale, so the road was made {:.0f} m long. The option \"length\" changes that."_tr(
              drawingLength));
    scaled.length = options.length.value_or(drawingLength);
    const double factor = *scaled.length / lines[chosen].length;
    scaleDrawing(outline, factor);
    outline.widths = options.ribbonWidth ? widthsOf(stroke, factor) : std::vector<double>();
    if (stroke.isRibbon)
      notes.push_back(
          "The road follows the middle of a filled ribbon, which is {:.1f} m wide at this scale. The option \"ribbon-width\" takes that width."_tr(
              stroke.widths.front() * factor));
    for (LineChoice& line : lines) line.length *= factor;
  }
  Imported imported = importOutline(outline, scaled, progress);
  imported.notes.insert(imported.notes.begin(), notes.begin(), notes.end());
  if (lines.size() > 1) imported.optionKeys.emplace_back("line");
  if (stroke.isRibbon) imported.optionKeys.emplace_back("ribbon_width");
  if (!stroke.branches.empty()) imported.optionKeys.emplace_back("branches");
  imported.lines = std::move(lines);
  imported.line = static_cast<int>(chosen) + 1;
  return imported;
}

std::vector<Stroke> joinStrokes(std::vector<Stroke> strokes, double reach) {
  constexpr std::size_t mostStrokes = 10'000;
  std::erase_if(strokes, [](const Stroke& stroke) { return stroke.points.size() < 2; });
  if (strokes.size() > mostStrokes)
    refuse("the file holds more than {} separate lines; save the road's line alone"_tr(mostStrokes));
  std::vector<Stroke*> loose;
  for (Stroke& stroke : strokes) {
    const double gap = glm::distance(Vec2(stroke.points.front()), Vec2(stroke.points.back()));
    if (!stroke.closed && gap > std::min(reach, lapGapShare * stroke.length())) loose.push_back(&stroke);
  }
  for (std::size_t i = 0; i < loose.size(); ++i) {
    for (int end = 0; end < 2 && !loose[i]->points.empty(); ++end) {
      while (extendChain(*loose[i], std::span(loose).subspan(i + 1), reach)) {
      }
      std::ranges::reverse(loose[i]->points);
      std::ranges::reverse(loose[i]->widths);
    }
  }
  std::erase_if(strokes, [](const Stroke& stroke) { return stroke.points.empty(); });
  return strokes;
}

std::vector<Vec2> pictureOfLine(std::span<const Vec2> places) {
  constexpr std::size_t most = 100;
  std::vector<Vec2> picture;
  for (std::size_t i = 0; i < places.size(); i += places.size() / most + 1) picture.push_back(places[i]);
  if (!places.empty()) picture.push_back(places.back());
  return picture;
}

}  // namespace chicane
