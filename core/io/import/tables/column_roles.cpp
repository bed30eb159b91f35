#include "core/io/import/tables/column_roles.h"

#include <fmt/ranges.h>

#include "core/base/strings.h"
#include "core/io/import/import.h"
#include "core/io/import/tables/csv.h"

namespace chicane {
namespace {

/// Besides `quadColumnRoles`.
constexpr std::string_view roadColumnRoles[] = {"count", "curve", "pitch",  "easing",  "blend", "width",
                                                "tag",   "index", "height", "enter",   "hold",  "leave",
                                                "left",  "right", "s",      "heading", "lat",   "lon"};

/// These go by their whole names, because "rise" and "name" are properties of the designer's own.
constexpr std::string_view wholeNameRoles[] = {"rise_m", "leave_segments", "row_name", "profile_ease_at"};

constexpr std::pair<std::string_view, std::string_view> roleSynonyms[] = {
    {"ct", "count"},       {"cnt", "count"},
    {"segments", "count"}, {"tu", "curve"},
    {"pi", "pitch"},       {"ease", "easing"},
    {"i", "index"},        {"segment", "index"},
    {"ele", "height"},     {"elevation", "height"},
    {"alt", "height"},     {"altitude", "height"},
    {"east", "x"},         {"easting", "x"},
    {"north", "y"},        {"northing", "y"},
    {"wtrleft", "left"},   {"wtrright", "right"},
    {"widthleft", "left"}, {"widthright", "right"},
    {"cx", "x"},           {"cy", "y"},
    {"cz", "z"},           {"centrex", "x"},
    {"centrey", "y"},      {"centrez", "z"},
    {"centerx", "x"},      {"centery", "y"},
    {"centerz", "z"}};

/// "W_tr_left_m" and "w tr left (m)" both give "wtrleft". Other units stay, so that they are not taken for metres.
std::string bareName(std::string_view name) {
  std::string bare = lowerCase(trimmed(name));
  for (const std::string_view unit : {"_m", " m", "(m)", "[m]"}) {
    if (bare.ends_with(unit)) bare.erase(bare.size() - unit.size());
  }
  std::erase_if(bare, [](char letter) { return letter == ' ' || letter == '_' || letter == '-' || letter == '#'; });
  return bare;
}

/// Loggers give these many names, and any unit.
std::string_view loggedRoleNamed(std::string_view name) {
  constexpr std::pair<std::string_view, std::string_view> stems[] = {
      {"lat", "lat"},    {"latitude", "lat"},     {"緯度", "lat"},    {"breitengrad", "lat"},
      {"lon", "lon"},    {"lng", "lon"},          {"long", "lon"},    {"longitude", "lon"},
      {"経度", "lon"},   {"längengrad", "lon"},   {"alt", "height"},  {"altitude", "height"},
      {"ele", "height"}, {"elevation", "height"}, {"標高", "height"}, {"高度", "height"}};
  std::string bare = bareName(name.substr(0, std::min(name.find_first_of("(["), name.find("（"))));
  std::erase(bare, '.');
  for (const std::string_view start : {"gps", "position", "pos", "location"}) {
    if (bare.starts_with(start)) bare.erase(0, start.size());
  }
  for (const std::string_view end : {"degrees", "deg", "°", "dd", "wgs84"}) {
    if (bare.ends_with(end)) bare.erase(bare.size() - end.size());
  }
  const auto* const found = std::ranges::find(stems, bare, &std::pair<std::string_view, std::string_view>::first);
  return found == std::end(stems) ? "" : found->second;
}

int columnCalled(std::string_view wanted, std::span<const std::string> names) {
  const auto same = [lower = lowerCase(wanted)](const std::string& name) { return lowerCase(name) == lower; };
  if (std::count_if(names.begin(), names.end(), same) > 1) {
    refuse("several columns are called \"{}\"; give the number of one"_tr(excerpt(wanted)));
  }
  if (const auto found = std::find_if(names.begin(), names.end(), same); found != names.end()) {
    return static_cast<int>(found - names.begin());
  }
  const double number = parseNumber(wanted).value_or(0);
  if (number < 1 || number > static_cast<double>(names.size()) || number != std::floor(number)) {
    refuse("there is no column \"{}\"; give a name from the header, or a number from 1 to {}"_tr(excerpt(wanted),
                                                                                                 names.size()));
  }
  return static_cast<int>(number) - 1;
}

}  // namespace

std::string_view roleNamed(std::string_view name) {
  const std::string whole = replaced(lowerCase(trimmed(name)), " ", "_");
  if (const auto* const found = std::ranges::find(wholeNameRoles, whole); found != std::end(wholeNameRoles))
    return *found;
  const std::string bare = bareName(name);
  using RoleList = std::span<const std::string_view>;
  for (const RoleList roles : {RoleList(roadColumnRoles), RoleList(quadColumnRoles)}) {
    if (const auto found = std::find(roles.begin(), roles.end(), bare); found != roles.end()) return *found;
  }
  for (const auto& [synonym, role] : roleSynonyms) {
    if (synonym == bare) return role;
  }
  return loggedRoleNamed(name);
}

Roles parseRoles(std::string_view mapping, std::span<const std::string> names) {
  const Result<Roles> parsed = attempt([&] {
    Roles roles;
    for (const std::string_view entry : split(mapping, ',')) {
      if (trimmed(entry).empty()) continue;
      const std::size_t equals = entry.find('=');
      if (equals == std::string_view::npos) refuse("expected {}, found \"{}\""_tr("x=East,y=2", excerpt(entry)));
      const std::string_view role = roleNamed(entry.substr(0, equals));
      if (role.empty()) {
        const std::string known = fmt::format("{}, {}, {}", fmt::join(roadColumnRoles, ", "),
                                              fmt::join(wholeNameRoles, ", "), fmt::join(quadColumnRoles, ", "));
        refuse("expected {}, found \"{}\""_tr("one of {}"_tr(known), excerpt(entry.substr(0, equals))));
      }
      const int column = columnCalled(trimmed(entry.substr(equals + 1)), names);
      for (const auto& [otherRole, otherColumn] : roles) {
        if (otherRole == role) refuse("{} is given twice"_tr(role));
        if (otherColumn == column) refuse("column {} cannot hold both {} and {}"_tr(column + 1, otherRole, role));
      }
      roles[role] = column;
    }
    return roles;
  });
  if (!parsed) refuse(located("--columns", parsed.error()));
  return *parsed;
}

}  // namespace chicane
