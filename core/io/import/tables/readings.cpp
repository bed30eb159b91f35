#include "core/io/import/tables/readings.h"

#include "core/base/strings.h"
#include "core/io/import/outlines/strokes.h"
#include "core/io/import/tables/sheet_readers.h"
#include "core/io/import/tables/table_course.h"

namespace chicane {
namespace {

constexpr std::size_t fewestJudgedPlaces = 8;

/// Of the rows that have both numbers. A third column of -1 gives no height.
std::vector<Vec3> placesInColumns(const Sheet& sheet, int x, int y, int z = -1) {
  std::vector<Vec3> places;
  for (const CsvRow& row : sheet.rows()) {
    const auto number = [&](int column) { return column < 0 ? std::nullopt : cellNumber(Sheet::text(row, column)); };
    if (number(x) && number(y)) places.emplace_back(*number(x), *number(y), number(z).value_or(0));
  }
  places.erase(std::unique(places.begin(), places.end()), places.end());
  return places;
}

Box boundsOfPlaces(std::span<const Vec3> places) {
  Box bounds;
  for (const Vec3 place : places) bounds.add(Vec2(place));
  return bounds;
}

/// A road seldom turns sharply from one place to the next, and is seldom steep.
bool runsLikeRoad(std::span<const Vec3> places) {
  constexpr double steepest = 0.35;
  if (places.size() < fewestJudgedPlaces) return false;
  double faults = 0;
  for (std::size_t i = 2; i < places.size(); ++i) {
    const Vec3 before = places[i - 1] - places[i - 2];
    const Vec3 step = places[i] - places[i - 1];
    const bool isSharp = std::abs(wrapAngle(headingOf(step) - headingOf(before))) > radians(60);
    faults += isSharp || std::abs(step.z) > steepest * glm::length(Vec2(step)) ? 1 : 0;
  }
  return faults < 0.2 * static_cast<double>(places.size());
}

bool isFlatLine(std::span<const Vec3> places) {
  const Vec2 size = boundsOfPlaces(places).size();
  return places.empty() || size.x == 0 || size.y == 0;
}

Reading readingOfPlaces(Text label, std::string columns, std::span<const Vec3> places) {
  return {label, std::move(columns), pictureOfLine(std::vector<Vec2>(places.begin(), places.end()))};
}

std::vector<Reading> readingsOfHeight(const Sheet& sheet, int x, int y, int z) {
  const std::vector<Vec3> zUp = placesInColumns(sheet, x, y, z);
  const std::vector<Vec3> yUp = placesInColumns(sheet, x, z, y);
  if (!runsLikeRoad(yUp) || boundsOfPlaces(yUp).size().y <= boundsOfPlaces(zUp).size().y) return {};
  const Reading other =
      readingOfPlaces("The second column is the height"_tr, fmt::format("x={},y={},z={}", x + 1, z + 1, y + 1), yUp);
  if (!runsLikeRoad(zUp)) return {other};
  if (sheet.hasHeader()) return {};
  return {readingOfPlaces("The third column is the height"_tr, fmt::format("x={},y={},z={}", x + 1, y + 1, z + 1), zUp),
          other};
}

std::vector<Reading> readingsOfDegrees(const Sheet& sheet, int first) {
  const std::string height = sheet.width() > first + 2 ? fmt::format(",z={}", first + 3) : "";
  std::vector<Reading> readings;
  for (const int swapped : {0, 1}) {
    std::vector<Vec3> places = placesInColumns(sheet, first + 1 - swapped, first + swapped);
    if (std::abs(places.front().y) > 90) continue;
    for (Vec3& place : places) place.x *= std::cos(radians(places.front().y));
    readings.push_back(readingOfPlaces(swapped == 0 ? "Latitude, longitude"_tr : "Longitude, latitude"_tr,
                                       fmt::format("lat={},lon={}{}", first + 1 + swapped, first + 2 - swapped, height),
                                       places));
  }
  return readings;
}

/// `rows` are counts and curves. A long table shows only its start.
Reading readingOfTable(std::span<const Vec3> rows, const Profile& profile, std::string columns) {
  constexpr std::size_t mostShown = 2000;
  std::vector<Vec2> places{Vec2(0)};
  double heading = 0;
  for (const Vec3 row : rows) {
    for (int i = 0; i < row.x && places.size() < mostShown; ++i)
      places.push_back(places.back() + directionOf(heading += row.y * profile.bendPerUnit()));
  }
  return {"A table of count and curve"_tr, std::move(columns), pictureOfLine(places)};
}

/// Whether most of these curves, in y, leave room for a road.
bool couldBeCurves(std::span<const Vec3> rows, const Profile& profile) {
  const double sharpest = profile.segmentMetres / profile.bendPerUnit() / (Road().width / 2);
  return 2 * std::ranges::count_if(rows, [&](Vec3 row) { return std::abs(row.y) > sharpest; }) < std::ssize(rows);
}

/// For a first column that goes up in even steps, as a row's number or a time does. Empty if no line follows it.
std::vector<Reading> readingsAfterClock(const Sheet& sheet, const ImportOptions& options, int first, int width) {
  const std::vector<Vec3> start = placesInColumns(sheet, first, first + 1, first + 2);
  if (width < 3 || start.size() < fewestJudgedPlaces || runsLikeRoad(start)) return {};
  const double step = (start.back().x - start.front().x) / static_cast<double>(start.size() - 1);
  const auto isUneven = [&](Vec3 a, Vec3 b) { return !(std::abs(b.x - a.x - step) < step / 2); };
  if (std::ranges::adjacent_find(start, isUneven) != start.end()) return {};
  if (couldBeCurves(start, blankTable(options, "classic").profile) &&
      (beginsWithCounts(sheet) || numbersItsRows(sheet)))
    return {};

  const int third = width > 3 ? first + 3 : -1;
  if (std::vector<Reading> heights =
          third < 0 ? std::vector<Reading>() : readingsOfHeight(sheet, first + 1, first + 2, third);
      !heights.empty())
    return heights;
  const std::vector<Vec3> places = placesInColumns(sheet, first + 1, first + 2, third);
  if (!runsLikeRoad(places) || isFlatLine(places)) return {};
  const std::string height = third < 0 ? "" : fmt::format(",z={}", third + 1);
  return {readingOfPlaces("A line of x and y"_tr, fmt::format("x={},y={}{}", first + 2, first + 3, height), places)};
}

std::vector<Reading> readingsOfCounts(const Sheet& sheet, const ImportOptions& options, int first, int third) {
  const std::vector<Vec3> places = placesInColumns(sheet, first, first + 1, third);
  const Profile profile = blankTable(options, "classic").profile;
  const bool couldBeTable = couldBeCurves(places, profile);
  const std::vector<Reading> heights =
      third < 0 ? std::vector<Reading>() : readingsOfHeight(sheet, first, first + 1, third);
  const bool couldBeLine = (runsLikeRoad(places) && !isFlatLine(places)) || heights.size() == 1;
  if (!couldBeLine && (couldBeTable || places.size() < 3 || isFlatLine(places))) return {};

  const auto columns = [&](std::string_view a, std::string_view b, std::string_view c) {
    return fmt::format("{}={},{}={}", a, first + 1, b, first + 2) +
           (third < 0 ? "" : fmt::format(",{}={}", c, third + 1));
  };
  const Reading line =
      heights.size() == 1 ? heights[0] : readingOfPlaces("A line of x and y"_tr, columns("x", "y", "z"), places);
  if (couldBeLine && !couldBeTable) return {line};
  return {readingOfTable(places, profile, columns("count", "curve", "pitch")), line};
}

}  // namespace

bool holdsRoad(const Sheet& sheet, int xColumn, int yColumn) {
  return runsLikeRoad(placesInColumns(sheet, xColumn, yColumn));
}

bool holdsDegrees(const Sheet& sheet, int xColumn, int yColumn) {
  const std::vector<Vec3> places = placesInColumns(sheet, xColumn, yColumn);
  if (places.size() < 3) return false;
  const Box bounds = boundsOfPlaces(places);
  const Vec2 middle = glm::abs(bounds.centre());
  const double size = glm::length(bounds.size());
  return size < 0.5 && glm::length(middle) > 2 && std::max(middle.x, middle.y) <= 180 &&
         std::min(middle.x, middle.y) <= 90;
}

std::vector<Reading> otherReadingsOf(const Sheet& sheet, const ImportOptions& options) {
  if (!trimmed(options.columns).empty()) return {};
  if (sheet.hasHeader()) {
    const bool isPlainLine = sheet.has("x") && sheet.has("y") && sheet.has("z") && !sheet.has("x3") &&
                             !sheet.has("count") && !sheet.has("curve") && !sheet.has("lat");
    return isPlainLine ? readingsOfHeight(sheet, sheet.column("x"), sheet.column("y"), sheet.column("z"))
                       : std::vector<Reading>();
  }
  const int first = sheet.firstColumn();
  const int width = sheet.width() - first;
  if (std::vector<Reading> readings =
          width <= 4 ? readingsAfterClock(sheet, options, first, width) : std::vector<Reading>();
      !readings.empty())
    return readings;
  if (width < 2 || width > 3 || numbersItsRows(sheet)) return {};
  if (holdsDegrees(sheet, first, first + 1)) return readingsOfDegrees(sheet, first);
  const int third = width == 3 ? first + 2 : -1;
  if (beginsWithCounts(sheet)) return readingsOfCounts(sheet, options, first, third);
  return third < 0 ? std::vector<Reading>() : readingsOfHeight(sheet, first, first + 1, third);
}

}  // namespace chicane
