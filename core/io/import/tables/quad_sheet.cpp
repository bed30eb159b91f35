#include <map>

#include "core/course/item_kinds.h"
#include "core/course/limits.h"
#include "core/io/conventions.h"
#include "core/io/import/tables/sheet_readers.h"
#include "core/io/quad_settings.h"

namespace chicane {
namespace {

constexpr std::span<const std::string_view> placeRoles = std::span(quadColumnRoles).first(15);
constexpr std::span<const std::string_view> cornerRoles = placeRoles.subspan(3);

/// Without names to go by, the first columns of numbers hold the centre, if there is room for it, and the corners.
void assignByPosition(Sheet& sheet) {
  int first = sheet.firstColumn();
  const CsvRow& row = sheet.rows().front();
  while (first < sheet.width() && (!cellNumber(Sheet::text(row, first)) || sheet.roleOf(first) == "index")) ++first;
  int numbers = 0;
  while (cellNumber(Sheet::text(row, first + numbers))) ++numbers;
  const bool cornersOnly = numbers == std::ssize(cornerRoles) && sheet.width() < first + std::ssize(placeRoles);
  const std::span<const std::string_view> roles = cornersOnly ? cornerRoles : placeRoles;
  const int last = first + static_cast<int>(roles.size());
  if (last > sheet.width()) {
    refuseAt(
        row.line,
        "quads need 15 columns, x, y and z of the centre and of four corners; for another layout set Columns (--columns), such as x1=2"_tr);
  }
  for (int i = first; i < last; ++i) sheet.assign(roles[i - first], i);
  sheet.notes.push_back(
      cornersOnly
          ? "Columns {} to {} were read as x, y and z of four corners. To change that, set Columns (--columns)."_tr(
                first + 1, last)
          : "Columns {} to {} were read as x, y and z of the centre and four corners. To change that, set Columns (--columns)."_tr(
                first + 1, last));
}

void assignQuadColumns(Sheet& sheet) {
  const auto has = [&](std::string_view role) { return sheet.has(role); };
  if (std::none_of(placeRoles.begin(), placeRoles.end(), has)) assignByPosition(sheet);
  // A column that the user maps draws the ones after it along: "x1=4" serves for all twelve.
  bool following = false;
  for (std::size_t i = 0; i < placeRoles.size(); ++i) {
    const int next = following ? sheet.column(placeRoles[i - 1]) + 1 : sheet.width();
    following = !has(placeRoles[i]) && next < sheet.width() && sheet.roleOf(next).empty();
    if (following) sheet.assign(placeRoles[i], next);
    following = following || sheet.isMapped(placeRoles[i]);
  }
  for (const std::string_view role : cornerRoles) sheet.require(role);
}

Quad readQuad(const Sheet& sheet, const CsvRow& line, const Conventions& conventions) {
  const double most = limits::coordinate * conventions.unitsPerMetre;
  const auto place = [&](std::span<const std::string_view> roles, Vec3 units) {
    for (int axis = 0; axis < 3; ++axis) {
      if (sheet.has(roles[axis])) units[axis] = sheet.number(line, roles[axis], -most, most);
    }
    return glm::clamp(fromGameUnits(units, conventions), -limits::coordinate, limits::coordinate);
  };
  Quad quad{.name = sheet.has("name") ? std::string(sheet.text(line, "name")) : line.dataName};
  for (int i = 0; i < 4; ++i) quad.corners[articleCorners[i]] = place(cornerRoles.subspan(3 * i), Vec3(0));
  const Vec3 mean = centreOf(quad.corners);
  const Vec3 shift = place(placeRoles, toGameUnits(mean, conventions)) - mean;
  for (int axis = 0; axis < 3; ++axis) {
    quad.centreShift[axis] = rounded(std::clamp(shift[axis], -limits::coordinate, limits::coordinate), 9);
  }
  return quad;
}

/// Whether its edges cross, as when the corners were listed round the edge. Either diagonal then folds it over.
bool isTwisted(const Quad& quad) {
  const auto folds = [&c = quad.corners](int first) {
    const Vec3 diagonal = c[first + 2] - c[first];
    return glm::dot(glm::cross(c[first + 1] - c[first], diagonal),
                    glm::cross(diagonal, c[(first + 3) % 4] - c[first])) < -1e-9;
  };
  return folds(0) && folds(1);
}

/// By their names, if the table has all the main ones. Otherwise those names are the designer's own.
std::map<int, std::string> settingColumnsOf(const Sheet& sheet) {
  std::map<int, std::string> columns;
  for (std::size_t i = 0; i < std::size(quadSettingColumns); ++i) {
    const auto found = std::ranges::find(sheet.names(), quadSettingColumns[i],
                                         [](const std::string& name) { return lowerCase(trimmed(name)); });
    if (found != sheet.names().end()) columns[static_cast<int>(found - sheet.names().begin())] = quadSettingColumns[i];
    if (found == sheet.names().end() && i < mainQuadSettings) return {};
  }
  return columns;
}

}  // namespace

Imported importQuadSheet(Sheet& sheet, const ImportOptions& options) {
  assignQuadColumns(sheet);
  if (sheet.rows().size() > limits::quads) {
    refuseAt(sheet.rows()[limits::quads].line, "there are more than {} quads"_tr(limits::quads));
  }
  Imported imported{.kind = SourceKind::quads, .optionKeys = {"units_per_metre", "x_west", "y_south", "z_down"}};
  Course& course = imported.course;
  const std::map<int, std::string> settings = settingColumnsOf(sheet);
  std::vector<int> own;
  for (int i = sheet.hasHeader() ? 0 : sheet.firstColumn(); i < sheet.width(); ++i) {
    if (settings.contains(i)) continue;
    const std::string role(sheet.roleOf(i));
    if (std::find(std::begin(quadColumnRoles), std::end(quadColumnRoles), role) != std::end(quadColumnRoles)) {
      course.quadColumns.push_back({sheet.hasHeader() ? sheet.names()[i] : role, role});
    } else {
      course.quadColumns.push_back({sheet.uniqueName(i)});
      own.push_back(i);
    }
  }
  int twisted = 0;
  for (const CsvRow& line : sheet.rows()) {
    Quad& quad = course.quads.edit().emplace_back(readQuad(sheet, line, options.conventions));
    for (const int column : own) {
      if (!Sheet::text(line, column).empty())
        quad.properties.push_back({sheet.uniqueName(column), sheet.value(line, column)});
    }
    for (const auto& [column, name] : settings) {
      if (!Sheet::text(line, column).empty() &&
          !setQuadSetting(quad, {name, sheet.value(line, column)}, options.conventions.unitsPerMetre))
        sheet.refuseCell(line, column, "\"{}\" is no value for this setting"_tr(excerpt(Sheet::text(line, column))));
    }
    // The centre was rounded apart from the corners.
    if (!settings.empty() && glm::length(quad.centreShift) * options.conventions.unitsPerMetre < 1)
      quad.centreShift = Vec3(0);
    if (isTwisted(quad) && twisted++ == 0) {
      sheet.notes.push_back(
          "The quad on line {} is twisted. Corners go X-Y-, X+Y-, X-Y+, X+Y+; if the file's go round the edge, swap the last two in Columns (--columns)."_tr(
              line.line));
    }
  }
  std::erase_if(own, [&](int column) { return sheet.uniqueName(column) == "image"; });
  if (!own.empty()) sheet.notes.push_back("These columns were kept as properties: {}."_tr(sheet.listNames(own)));
  assignIds(course);
  return imported;
}

IdSet addImportedQuads(Course& into, const Course& imported) {
  const bool hadLayout = !into.quadColumns.empty();
  for (const QuadColumn& column : imported.quadColumns) {
    const auto same = [&](const QuadColumn& other) {
      return other.holds == column.holds && (!column.holds.empty() || other.name == column.name);
    };
    if (!hadLayout || std::none_of(into.quadColumns.begin(), into.quadColumns.end(), same)) {
      into.quadColumns.push_back(column);
    }
  }
  for (const Quad& quad : imported.quads) into.quads.edit().emplace_back(quad).id = 0;
  return assignIds(into);
}

}  // namespace chicane
