#include "editor/document/game_units.h"

#include <algorithm>

#include "core/course/records/field_text.h"
#include "core/io/export/export.h"

namespace chicane {
namespace {

/// Of the last remembered export that reads this option, or else the defaults.
ExportOptions optionsWith(const Course& course, std::string_view key) {
  ExportOptions options;
  for (const ExportTarget& target : course.exports) {
    const ExportFormat* const format = findExportFormat(target.format);
    if (format != nullptr && std::ranges::count(format->optionKeys, key) > 0) options = target.options;
  }
  return options;
}

}  // namespace

GameUnits::GameUnits(const Course& course) {
  const auto set = [&](Measure measure, Unit unit) { units_[static_cast<int>(measure)] = unit; };
  const Conventions axes = optionsWith(course, "units_per_metre").conventions;
  const double scale = axes.unitsPerMetre;
  set(Measure::sceneSize, {scale, "units"});
  set(Measure::sceneEast, {axes.xWest ? -scale : scale, "units"});
  set(Measure::sceneNorth, {axes.ySouth ? -scale : scale, "units"});
  set(Measure::sceneUp, {axes.zDown ? -scale : scale, "units"});

  const Unit cells{1 / optionsWith(course, "cell").cell.value_or(course.frame.cell), "cells"};
  const Unit inPlan = course.games.topDown ? cells : course.games.scene ? of(Measure::sceneSize) : Unit();
  for (const Measure measure : {Measure::inPlan, Measure::along, Measure::across, Measure::inUnits})
    set(measure, inPlan);
  if (!course.games.pseudo3d) return;
  set(Measure::along, {1 / course.profile.segmentMetres, "seg"});
  set(Measure::across, {2 / course.road.width, "½ road"});
  set(Measure::inUnits, {1 / course.profile.unitMetres, "units"});
}

void GameUnits::use(const Field& field, const std::function<void(const Field&)>& visit) const {
  const Unit& unit = of(field.measure);
  const bool isNumber =
      std::holds_alternative<double*>(field.value) || std::holds_alternative<std::optional<double>*>(field.value);
  if (!isNumber || unit.name == Unit().name) return visit(field);

  const std::optional<double> metres = numberIn(field);
  // Without the last digits that the conversion itself would add.
  const std::optional<double> before = metres ? std::optional(rounded(*metres * unit.perMetre, 7) + 0.0) : std::nullopt;
  std::optional<double> optional = before;
  double plain = before.value_or(0);
  Field shown = field;
  shown.value = mayBeEmpty(field) ? FieldValue(&optional) : FieldValue(&plain);
  shown.min = std::min(field.min * unit.perMetre, field.max * unit.perMetre);
  shown.max = std::max(field.min * unit.perMetre, field.max * unit.perMetre);
  shown.step = field.step * std::abs(unit.perMetre);
  shown.unit = unit.name;
  shown.measure = Measure::none;
  visit(shown);

  const std::optional<double> after = numberIn(shown);
  if (after != before) setNumber(field, after ? std::optional(rounded(*after / unit.perMetre, 9)) : std::nullopt);
}

}  // namespace chicane
