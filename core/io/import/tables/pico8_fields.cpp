#include "core/io/import/tables/pico8_fields.h"

#include <set>

#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/course/item_kinds.h"
#include "core/course/limits.h"
#include "core/course/object_kinds.h"

namespace chicane {
namespace {

/// Rows in a run that have the same value in one field.
struct FieldRun {
  Property::Value value;
  Stretch stretch;
};

std::vector<FieldRun> runsOfField(const Course& course, std::string_view field) {
  std::vector<FieldRun> runs;
  bool goesOn = false;
  for (const Row& row : course.route.rows()) {
    const auto found =
        std::ranges::find_if(row.properties, [&](const Property& each) { return lowerCase(each.name) == field; });
    const bool hasField = found != row.properties.end();
    if (hasField && !(goesOn && runs.back().value == found->value)) runs.push_back({found->value, {{row.id}}});
    if (hasField) runs.back().stretch.to = {row.id, 1};
    goesOn = hasField;
  }
  return runs;
}

/// "bg_tall_tree2" is a "tall-tree".
std::string kindNamedBy(std::string_view variable) {
  std::string kind = replaced(lowerCase(variable), "_", "-");
  if (kind.starts_with("bg-")) kind.erase(0, 3);
  return kind.substr(0, kind.find_last_not_of("0123456789-") + 1);
}

}  // namespace

Notes layPico8Fields(Course& course) {
  constexpr int segmentsBetweenObjects = 3;
  for (const FieldRun& run : runsOfField(course, "tnl")) {
    if (run.value == Property::Value(true))
      course.zones.edit().push_back({.stretch = run.stretch, .cover = Cover::tunnel});
  }
  std::set<std::string> unknown;
  for (const auto& [field, side] :
       {std::pair("bgl", Side::left), std::pair("bgr", Side::right), std::pair("bgc", Side::road)}) {
    for (const FieldRun& run : runsOfField(course, field)) {
      const auto* const name = std::get_if<std::string>(&run.value);
      if (name == nullptr) continue;
      if (!isBuiltinKind(kindNamedBy(*name))) {
        unknown.insert(excerpt(*name));
        continue;
      }
      course.scenery.edit().push_back({.kind = kindNamedBy(*name),
                                       .stretch = run.stretch,
                                       .side = side,
                                       .offset = side == Side::road ? 0 : SceneryRule().offset,
                                       .spacing = segmentsBetweenObjects * course.profile.segmentMetres});
    }
  }
  if (course.zones.size() > limits::zones || course.scenery.size() > limits::sceneryRules) {
    course.zones = {};
    course.scenery = {};
    return {"The rows change their tunnels or scenery too often for zones and rules, so those are only properties."_tr};
  }
  assignIds(course);

  Notes notes;
  if (!course.zones.empty()) notes.push_back("Rows with tnl became tunnels: {} in all."_tr(course.zones.size()));
  if (!course.scenery.empty())
    notes.push_back("Rows with scenery became rules, with an object every {} segments: {} in all."_tr(
        segmentsBetweenObjects, course.scenery.size()));
  if (!unknown.empty())
    notes.push_back(
        "Chicane has no picture for {}, so that scenery is not shown."_tr(fmt::to_string(fmt::join(unknown, ", "))));
  return notes;
}

}  // namespace chicane
