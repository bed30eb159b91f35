#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/io/export/data/game_rows.h"
#include "core/io/export/quoting.h"

namespace chicane {

void exportHsp(ExportJob& job) {
  constexpr double hundredths = 100;
  const std::string array = job.symbol("segm");
  const std::vector<Segment> exact = gameSegments(job.track, job.options.conventions);
  const std::vector<Segment> written = roundedWithCarry(exact, Vec2(hundredths), job.options.conventions.pitchMeans);
  const std::vector<Row> rows = constantRows(written, job.options.conventions.pitchMeans);
  const auto whole = [](double value) {
    if (std::abs(value * hundredths) > std::numeric_limits<std::int32_t>::max())
      refuse(
          "The value {} is too large for HSP's whole numbers once it is multiplied by 100. Use a profile with larger units."_tr(
              decimal(value)));
    return std::llround(value * hundredths);
  };

  std::string text = fmt::format("; {0}\r\n; Each row: index, count, curve x 100, pitch x 100\r\ndim {1}, {2}, 3\r\n",
                                 cString(job.course().name), array, rows.size());
  int index = 0;
  for (const Row& row : rows)
    text +=
        fmt::format("set_array {}, {}, {}, {}, {}\r\n", array, index++, row.count, whole(row.curve), whole(row.pitch));
  job.add(std::move(text));

  job.note("HSP arrays hold one type, so the {} rows are whole numbers, with curve and pitch multiplied by 100."_tr(
      rows.size()));
  if (array != lowerCase(array))
    job.note("HSP ignores letter case, so {} is the same name as {}."_tr(array, lowerCase(array)));
  noteRounding(job, exact, written);
}

}  // namespace chicane
