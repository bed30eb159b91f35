#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/io/export/data/game_rows.h"
#include "core/io/export/row_sheet.h"

namespace chicane {

void exportTableCsv(ExportJob& job) {
  std::vector<Row> rows = designersTable(job.track, job.options.conventions);
  const double usualWidth = rounded(job.course().road.width, 6);
  const bool widths =
      std::ranges::any_of(rows, [&](const Row& row) { return rounded(row.width.value_or(0), 6) != usualWidth; });
  // A game's reader need not know the defaults.
  for (Row& row : rows) {
    row.blend = row.blendCount();
    row.width = widths ? std::optional(row.width.value_or(usualWidth)) : std::nullopt;
  }
  RowSheet sheet = orRefuse(rowSheet(
      rows, ',', [](double number) { return decimal(number); }, job.course().profile.easeAt));
  for (Message& note : sheet.notes) job.warn(std::move(note));
  job.add(std::move(sheet.text));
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
