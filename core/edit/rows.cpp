#include "core/edit/rows.h"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include "core/edit/all_or_nothing.h"
#include "core/edit/places.h"

namespace chicane {
namespace {

/// Enough that the rounding moves no road by a millimetre.
constexpr int valueDecimals = 8;

double sameDistance(double s) { return s; }

bool alike(const Segment& a, const Segment& b) {
  return std::abs(a.curve - b.curve) + std::abs(a.pitch - b.pitch) + std::abs(a.width - b.width) < 1e-7;
}

void setValues(Row& row, const Segment& values, const Road& road) {
  row.curve = rounded(values.curve, valueDecimals);
  row.pitch = rounded(values.pitch, valueDecimals);
  row.width = values.width == road.width ? std::nullopt : std::optional(rounded(values.width, valueDecimals));
}

/// The first of the new rows keeps the old one's id, gate and properties.
void appendUneased(std::vector<Row>& rows, const Row& old, std::span<const Segment> segments, const Road& road) {
  for (std::size_t i = 0; i < segments.size(); ++i) {
    if (i > 0 && alike(segments[i], valuesOf(rows.back(), road))) {
      ++rows.back().count;
      continue;
    }
    Row& row = rows.emplace_back(i == 0 ? old : Row{});
    row.count = 1;
    row.easing = Easing::none;
    row.blend.reset();
    setValues(row, segments[i], road);
  }
}

/// How many segments' worth of the row's change its easing holds back.
double lagOf(const Row& row) {
  double lag = 0;
  for (int i = 0; i < easedCount(row); ++i) lag += 1 - blendWeight(row, i);
  return lag;
}

/// Runs of neighbouring rows as first and last index, the last run first, so that edits keep the others' indices.
std::vector<std::pair<int, int>> runsOf(const Course& course, const IdSet& ids) {
  std::vector<std::pair<int, int>> runs;
  for (int i = static_cast<int>(course.rows.size()) - 1; i >= 0; --i) {
    if (!ids.contains(course.rows[i].id)) continue;
    if (runs.empty() || runs.back().first != i + 1) runs.emplace_back(i, i);
    runs.back().first = i;
  }
  return runs;
}

void smoothRun(Course& course, int first, int last) {
  std::vector<Row>& rows = course.rows;
  const int next = rowAfter(course, last);
  const int before = std::max(first - 1, 0);
  const Vec2 total = totalBend(course, before, last);
  const auto sharpest = std::max_element(rows.begin() + first, rows.begin() + last + 1, [](const Row& a, const Row& b) {
    return std::abs(a.curve) * a.count < std::abs(b.curve) * b.count;
  });
  constexpr double longestBlend = 30;
  const int lead = std::clamp(sharpest->count / 6, 1, ceilToInt(longestBlend / 2 / course.profile.segmentMetres));

  // An easing starts where its row does, so the run begins earlier by half of it to stay centred.
  const bool hasRoom =
      first > 0 && next > last && rows[first].easing == Easing::none &&
      rows[before].count - lead >= (rows[before].easing == Easing::none ? 1 : rows[before].blendCount());
  if (hasRoom) {
    rows[before].count -= lead;
    rows[next].blend = rows[next].blendCount();
    rows[next].count += lead;
  }
  for (int i = first; i <= last + (next < 0 ? 0 : 1); ++i) {
    Row& row = rows[i > last ? next : i];
    if (row.easing != Easing::none) continue;
    row.easing = Easing::easeInOut;
    row.blend = std::min(2 * lead, row.count);
  }
  addBend(course, static_cast<int>(sharpest - rows.begin()), total - totalBend(course, before, last));
}

/// The change of height at the middle, and of height and grade beyond, that one more unit of pitch in some rows makes.
Vec3 responseTo(const Course& course, int firstRow, int endRow, double middle) {
  Course probe{.closed = false, .layout = Layout::table, .profile = course.profile};
  for (int i = firstRow; i <= endRow && i < std::ssize(course.rows); ++i) {
    const Row& row = course.rows[i];
    probe.rows.push_back(
        {.count = row.count, .pitch = i < endRow ? 1.0 : 0.0, .easing = row.easing, .blend = row.blend});
  }
  double s = segmentCount(std::span(course.rows).first(firstRow));
  Vec3 response(0);
  for (const Segment& segment : expandTable(probe)) {
    const double lever = middle - (s++ + 0.5);
    response += segment.pitch * Vec3(std::max(0.0, lever), lever, 1);
  }
  return response * course.profile.unitMetres;
}

Result<> layHill(Course& course, int first, int end, double height) {
  const double middle = (first + end) / 2.0;
  // A row that eased from the hill's last value would carry the hill on, so it gets a segment of its own to ease from.
  const int following = rowAfter(course, splitAtSegment(course, end) - 1);
  if (following >= 0 && easedCount(course.rows[following]) > 0) --end;
  const int quarter = (end - first) / 4;
  if (quarter < 1) return failure("A hill needs at least four segments."_tr);

  const std::array cuts{first, first + quarter, end - quarter, end};
  for (const int cut : cuts) splitAtSegment(course, cut);
  std::array<int, 4> rows{};
  std::ranges::transform(cuts, rows.begin(), [&](int cut) { return splitAtSegment(course, cut); });

  glm::dmat3 responses;
  for (int zone = 0; zone < 3; ++zone) responses[zone] = responseTo(course, rows[zone], rows[zone + 1], middle);
  const Vec3 pitches = glm::inverse(responses) * Vec3(height, 0, 0);
  if (!std::isfinite(glm::length(pitches))) return failure("A hill needs at least four segments."_tr);
  for (int zone = 0; zone < 3; ++zone) {
    for (int i = rows[zone]; i < rows[zone + 1]; ++i)
      course.rows[i].pitch = rounded(course.rows[i].pitch + pitches[zone], valueDecimals);
  }
  return {};
}

}  // namespace

int rowAfter(const Course& course, int index) {
  return index + 1 < std::ssize(course.rows) ? index + 1 : course.closed && !course.rows.empty() ? 0 : -1;
}

double shareOfRow(const Course& course, int index) {
  const int next = rowAfter(course, index);
  return course.rows[index].count - lagOf(course.rows[index]) + (next < 0 ? 0 : lagOf(course.rows[next]));
}

void adoptProperties(Row& row, const Row& other) {
  for (const Property& property : other.properties) {
    if (std::ranges::count(row.properties, property.name, &Property::name) == 0) row.properties.push_back(property);
  }
}

Vec2 totalBend(const Course& course, int first, int last) {
  const int next = rowAfter(course, last);
  Vec2 total(0);
  for (int i = first; i <= last + (next < 0 || next == first ? 0 : 1); ++i) {
    const int index = i > last ? next : i;
    const Row& row = course.rows[index];
    const Segment from = valuesBefore(course, index);
    total += Vec2(row.curve, row.pitch) * (row.count - lagOf(row)) + Vec2(from.curve, from.pitch) * lagOf(row);
  }
  return total;
}

void addBend(Course& course, int index, Vec2 bend) {
  Row& row = course.rows[index];
  const Vec2 change = bend / shareOfRow(course, index);
  row.curve = rounded(row.curve + change.x, valueDecimals);
  row.pitch = rounded(row.pitch + change.y, valueDecimals);
}

void matchRowsToSegments(Course& course, const std::vector<Segment>& segments) {
  // A closed table's first row eases from its last, which the first pass may change.
  for (int pass = 0; pass < 2; ++pass) {
    std::vector<Row> rows;
    std::span<const Segment> rest(segments);
    for (const Row& row : course.rows) {
      const Segment from = rows.empty() ? valuesBefore(course, 0) : valuesOf(rows.back(), course.road);
      bool gives = true;
      for (int i = 0; gives && i < row.count; ++i)
        gives = alike(mix(from, valuesOf(row, course.road), blendWeight(row, i)), rest[i]);
      if (gives) {
        rows.push_back(row);
      } else {
        appendUneased(rows, row, rest.first(row.count), course.road);
      }
      rest = rest.subspan(row.count);
    }
    course.rows = std::move(rows);
  }
  assignIds(course);
}

IdSet insertRows(Course& course, int index, std::vector<Row> rows) {
  for (Row& row : rows) row.id = 0;
  course.layout = Layout::table;
  course.rows.insert(course.rows.begin() + index, rows.begin(), rows.end());
  return assignIds(course);
}

IdSet duplicateRows(Course& course, const IdSet& ids) {
  std::vector<Row> copies;
  int end = 0;
  for (int i = 0; i < std::ssize(course.rows); ++i) {
    if (!ids.contains(course.rows[i].id)) continue;
    copies.push_back(course.rows[i]);
    copies.back().tag = Tag::none;
    end = i + 1;
  }
  return copies.empty() ? IdSet{} : insertRows(course, end, std::move(copies));
}

void moveRows(Course& course, const IdSet& ids, int index) {
  const auto target = course.rows.begin() + index;
  std::stable_partition(course.rows.begin(), target, [&](const Row& row) { return !ids.contains(row.id); });
  std::stable_partition(target, course.rows.end(), [&](const Row& row) { return ids.contains(row.id); });
}

Id splitRow(Course& course, int index, int atSegment) {
  Row& head = course.rows[index];
  if (atSegment <= 0 || atSegment >= head.count) return head.id;
  const CentreLine before(course);
  const std::vector<Segment> segments = expandTable(course);
  const int blend = easedCount(head);

  Row tail{.count = head.count - atSegment, .curve = head.curve, .pitch = head.pitch, .width = head.width};
  head.count = atSegment;
  if (blend > 0) head.blend = std::min(blend, atSegment);
  if (atSegment < blend) {
    // Right for a linear easing, and for one half of an ease-in or ease-out. `matchRowsToSegments` mends the rest.
    tail.easing = head.easing;
    tail.blend = blend - atSegment;
    setValues(head,
              mix(valuesBefore(course, index), valuesOf(tail, course.road), ease(head.easing, 1.0 * atSegment / blend)),
              course.road);
  }
  const Id id = *insertRows(course, index + 1, {tail}).begin();
  matchRowsToSegments(course, segments);
  reanchor(course, before, sameDistance);
  return id;
}

int splitAtSegment(Course& course, int segment) {
  for (int index = 0; index < std::ssize(course.rows); segment -= course.rows[index++].count) {
    if (segment >= course.rows[index].count) continue;
    const Id id = splitRow(course, index, segment);
    return indexOfId(course.rows, id);
  }
  return static_cast<int>(course.rows.size());
}

void mergeRows(Course& course, const IdSet& ids) {
  const CentreLine before(course);
  for (const auto& [first, last] : runsOf(course, ids)) {
    const Vec2 total = totalBend(course, first, last);
    Row& merged = course.rows[first];
    if (merged.easing != Easing::none && last > first) merged.blend = merged.blendCount();
    for (const Row& row : std::span(course.rows).subspan(first + 1, last - first)) {
      merged.count += row.count;
      if (row.tag != Tag::none && first > 0) merged.tag = row.tag;
      adoptProperties(merged, row);
    }
    course.rows.erase(course.rows.begin() + first + 1, course.rows.begin() + last + 1);
    addBend(course, first, total - totalBend(course, first, first));
  }
  reanchor(course, before, sameDistance);
}

void smoothRows(Course& course, const IdSet& ids) {
  const CentreLine before(course);
  for (const auto& [first, last] : runsOf(course, ids)) smoothRun(course, first, last);
  reanchor(course, before, sameDistance);
}

Result<> raiseSegments(Course& course, int first, int end, double height) {
  return allOrNothing(course, [&](Course& edited) {
    return layHill(edited, std::max(first, 0), std::min(end, segmentCount(course.rows)), height);
  });
}

}  // namespace chicane
