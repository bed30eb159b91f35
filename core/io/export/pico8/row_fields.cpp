#include "core/io/export/pico8/row_fields.h"

#include <set>

#include <fmt/format.h>

#include "core/edit/road/zones.h"
#include "core/io/export/data/game_rows.h"
#include "core/io/export/quoting.h"

namespace chicane {
namespace {

std::vector<std::string_view> fieldsOfSide(Side side) {
  switch (side) {
    case Side::left: return {"bgl"};
    case Side::right: return {"bgr"};
    case Side::road: return {"bgc"};
    case Side::both: break;
  }
  return {"bgl", "bgr"};
}

/// Those that came from a cartridge, with names that no rule stands for.
void addImportedScenery(const Track& track, std::vector<RowFields>& segments) {
  const CentreLine& line = track.line();
  for (const Anchor& anchor : line.anchors()) {
    for (const std::string_view field : {"bgl", "bgr", "bgc"}) {
      const Property* const property = findProperty(propertiesOf(track.course(), anchor), field);
      const auto* const name = property != nullptr ? std::get_if<std::string>(&property->value) : nullptr;
      if (name == nullptr || luaKey(*name) != *name) continue;
      for (int i = segmentNear(line, anchor.begin); i < roundToInt(anchor.end / line.segmentLength()); ++i)
        segments[i][field] = *name;
    }
  }
}

void addScenery(ExportJob& job, std::vector<RowFields>& segments) {
  const CentreLine& line = job.track.line();
  addImportedScenery(job.track, segments);
  NamesInCode names;
  int hidden = 0;
  for (const SceneryRule& rule : job.course().scenery) {
    const std::string name = "bg_" + names.of(rule.kind);
    const Span span = line.ruler().spanOf(rule.stretch);
    bool isHidden = false;
    for (int i = 0; i < std::ssize(segments); ++i) {
      if (!covers(line.ruler(), span, (i + 0.5) * line.segmentLength())) continue;
      for (const std::string_view field : fieldsOfSide(rule.side))
        isHidden |= segments[i].try_emplace(field, name).first->second != name;
    }
    hidden += isHidden ? 1 : 0;
  }

  std::set<std::string> used;
  for (const RowFields& fields : segments) {
    for (const auto& [field, name] : fields) used.insert(name);
  }
  if (!used.empty())
    job.note("Your cartridge must define {}, each with its own spacing and distance."_tr(
        fmt::to_string(fmt::join(used, ", "))));
  if (hidden > 0)
    job.warn(
        "A row has one kind of scenery on each side, so {} later rules are left out, wholly or in part."_tr(hidden));
  job.carried.push_back(CoursePart::sceneryRules);
}

}  // namespace

std::vector<RowFields> rowFieldsOfSegments(ExportJob& job) {
  const CentreLine& line = job.track.line();
  std::vector<RowFields> segments(line.segments().size());
  if (job.options.rowScenery) addScenery(job, segments);
  for (int i = 0; i < std::ssize(segments); ++i) {
    if (line.crossSection(line.at((i + 0.5) * line.segmentLength())).cover == Cover::tunnel)
      segments[i]["tnl"] = "true";
  }
  return segments;
}

}  // namespace chicane
