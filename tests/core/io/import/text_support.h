#pragma once

#include <fmt/format.h>

#include "core/geometry/centre_line.h"
#include "core/io/import/tables/text.h"
#include "tests/support/files.h"

namespace chicane::test {

inline Result<Imported> tryText(std::string_view text, const ImportOptions& options = {}) {
  return attempt([&] { return importText(text, options, nullptr); });
}

inline Course courseFromText(std::string_view text, const ImportOptions& options = {}) {
  return must(tryText(text, options)).course;
}

inline std::vector<Row> withoutIds(std::vector<Row> rows) {
  for (Row& row : rows) row.id = 0;
  return rows;
}

inline std::vector<Row> rowsFromText(std::string_view text, const ImportOptions& options = {}) {
  return withoutIds(courseFromText(text, options).route.rows().items());
}

inline std::string notesOnText(std::string_view text, const ImportOptions& options = {}) {
  std::string notes;
  for (const Message& note : must(tryText(text, options)).notes) notes += note.english() + "\n";
  return notes;
}

/// Each text must be refused with words that hold its expected part.
inline void checkTextRefusals(std::initializer_list<std::pair<std::string_view, std::string_view>> cases,
                              const ImportOptions& options = {}) {
  for (const auto& [text, expected] : cases) {
    CAPTURE(text);
    const std::string error = errorOf(tryText(text, options));
    CAPTURE(error);
    CHECK(mentions(error, expected));
  }
}

/// The farthest that two roads lie apart at the same share of their length, once both start alike.
inline double farthestApart(const Course& a, const Course& b) {
  const auto placeOf = [](const CentreLine& line, double share) {
    const Station start = line.at(0);
    const Station here = line.at(share * line.length());
    // A table's segments are a little longer or shorter than those that a lap of points was cut into.
    const double scale = 2 / line.segmentLength();
    return Vec3(rotated(here.position - start.position, -start.heading), here.z - start.z) * scale;
  };
  const CentreLine first(a);
  const CentreLine second(b);
  double farthest = 0;
  for (int i = 0; i <= 200; ++i) {
    farthest = std::max(farthest, glm::distance(placeOf(first, i / 200.0), placeOf(second, i / 200.0)));
  }
  return farthest;
}

}  // namespace chicane::test
