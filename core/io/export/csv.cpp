#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/course/records.h"
#include "core/io/export/game_rows.h"
#include "core/io/export/quoting.h"

namespace chicane {
namespace {

/// In the order in which they first appear.
std::vector<std::string> propertyColumns(ExportJob& job, std::span<const Row> rows) {
  constexpr std::size_t mostColumns = 200;
  constexpr std::string_view taken[] = {"count", "curve", "pitch", "easing", "blend", "width", "tag"};
  std::vector<std::string> names;
  for (const Row& row : rows) {
    for (const Property& property : row.properties) {
      if (std::ranges::count(names, property.name) == 0) names.push_back(property.name);
      if (names.size() > mostColumns)
        refuse("The rows have more than {} different properties, which is too many for columns. Export as json."_tr(
            mostColumns));
    }
  }
  std::erase_if(names, [&](const std::string& name) {
    if (std::ranges::count(taken, lowerCase(trimmed(name))) == 0) return false;
    job.note("The property \"{}\" is left out, because the table has a column of that name."_tr(name));
    return true;
  });
  return names;
}

}  // namespace

void exportTableCsv(ExportJob& job) {
  const std::vector<Row> rows = gameTable(job.track, job.options.conventions);
  const double usualWidth = rounded(job.course().road.width, 6);
  const bool widths =
      std::ranges::any_of(rows, [&](const Row& row) { return rounded(row.width.value_or(0), 6) != usualWidth; });
  const bool tags = std::ranges::count(rows, Tag::checkpoint, &Row::tag) > 0;
  const std::vector<std::string> own = propertyColumns(job, rows);

  std::string text = fmt::format("count,curve,pitch,easing,blend{}{}", widths ? ",width" : "", tags ? ",tag" : "");
  for (const std::string& name : own) text += fmt::format(",{}", csvText(name));
  for (const Row& row : rows) {
    text += fmt::format("\n{},{},{},{},{}", row.count, decimal(row.curve), decimal(row.pitch),
                        easingOptions[static_cast<int>(row.easing)].key, row.blendCount());
    if (widths) text += fmt::format(",{}", decimal(row.width.value_or(usualWidth)));
    if (tags) text += row.tag == Tag::checkpoint ? ",checkpoint" : ",";
    for (const std::string& name : own) {
      const Property* const property = findProperty(row.properties, name);
      text += fmt::format(",{}", (property != nullptr ? propertyText(property->value, csvText) : ""));
    }
  }
  job.add(text + "\n");
}

void exportSegmentsCsv(ExportJob& job) {
  std::string text = "index,curve,pitch\n";
  int index = 0;
  for (const Segment& segment : gameSegments(job.track, job.options.conventions))
    text += fmt::format("{},{},{}\n", index++, decimal(segment.curve), decimal(segment.pitch));
  job.add(std::move(text));
}

void exportCentreLineCsv(ExportJob& job) {
  std::string text = "s,x,y,z,heading,width\n";
  for (const Station& station : segmentBoundaries(job.track.line())) {
    text +=
        fmt::format("{},{},{},{},{},{}\n", decimal(station.s), decimal(station.position.x), decimal(station.position.y),
                    decimal(station.z), decimal(compassDegrees(station.heading)), decimal(station.width));
  }
  job.add(std::move(text));
}

}  // namespace chicane
