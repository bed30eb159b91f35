#include "core/edit/table/rows.h"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include "core/course/item_kinds.h"
#include "core/edit/road/road_edit.h"
#include "core/edit/road/road_properties.h"
#include "core/edit/table/rises.h"

namespace chicane {
namespace {

/// Enough that the rounding moves no road by a millimetre.
constexpr int valueDecimals = 8;

bool alike(const Segment& a, const Segment& b) {
  return std::abs(a.curve - b.curve) + std::abs(a.pitch - b.pitch) + std::abs(a.width - b.width) < 1e-7;
}

void setValues(Row& row, const Segment& values, const Road& road) {
  row.curve = rounded(values.curve, valueDecimals);
  row.pitch = rounded(values.pitch, valueDecimals);
  row.width = values.width == road.width ? std::nullopt : std::optional(rounded(values.width, valueDecimals));
}

/// The first of the new rows keeps the old one's id, name, gate and properties, and the last lets go of its curve.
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
    row.rise = 0;
    row.leave.reset();
    setValues(row, segments[i], road);
  }
  if (old.leave && rows.back().curve != 0) rows.back().leave = 0;
}

bool expandsTo(const Row& row, const Segment& from, const Course& course, std::span<const Segment> segments) {
  for (int i = 0; i < row.count; ++i) {
    if (!alike(segmentOf(row, i, from, course.road, course.profile), segments[i])) return false;
  }
  return true;
}

/// Appends the row, or others in its place, so that they give these segments.
void appendMatching(std::vector<Row>& rows, const Row& row, const Segment& from, const Course& course,
                    std::span<const Segment> segments) {
  if (expandsTo(row, from, course, segments)) return rows.push_back(row);
  if (row.rise != 0 || row.leave) {
    // An easing that had nothing to ease is not worth losing these for.
    Row uneased = row;
    uneased.easing = Easing::none;
    uneased.blend.reset();
    if (expandsTo(uneased, from, course, segments)) return rows.push_back(std::move(uneased));
  }
  appendUneased(rows, row, segments, course.road);
}

/// How many segments' worth of the row's change its easing holds back.
double lagOf(const Row& row, const Profile& profile) {
  double lag = 0;
  for (int i = 0; i < easedCount(row); ++i) lag += 1 - blendWeight(row, i, profile.easeAt);
  return lag;
}

/// How many segments' worth of its curve (x) and pitch (y) the row's own segments hold.
Vec2 ownShareOf(const Row& row, const Profile& profile) {
  Vec2 share(row.count - lagOf(row, profile));
  for (int i = row.count - row.leaveCount(); i < row.count; ++i) share.x -= 1 - leaveWeight(row, i, profile.easeAt);
  return share;
}

/// Keeps every segment, and returns the id of the row that now begins at `atSegment`.
Id cutRow(Course& course, int index, int atSegment) {
  std::vector<Row> rows = course.route.rows().items();
  Row& head = rows[index];
  if (atSegment <= 0 || atSegment >= head.count) return head.id;
  const int blend = easedCount(head);
  Row tail{.id = IdSource(course).next(),
           .count = head.count - atSegment,
           .curve = head.curve,
           .pitch = head.pitch,
           .width = head.width,
           .leave = std::exchange(head.leave, std::nullopt)};
  head.count = atSegment;
  head.rise = 0;
  if (blend > 0) head.blend = std::min(blend, atSegment);
  if (blend == 0 && tail.leave) head.easing = Easing::none;
  if (atSegment < blend) {
    // Right for a linear easing, and for one half of an ease-in or ease-out. `tableMatching` mends the rest.
    tail.easing = head.easing;
    tail.blend = blend - atSegment;
    const double share = ease(head.easing, 1.0 * atSegment / blend);
    setValues(head, mix(valuesBefore(course, index), valuesOf(tail, course.road), share), course.road);
  }
  rows.insert(rows.begin() + index + 1, tail);
  // Every segment stays where it is, and each part has the row's properties, so there is nothing to tell.
  std::ignore = recutRoad(course, tableMatching(course.route.withRows(std::move(rows)), course, expandTable(course)));
  return tail.id;
}

/// The same, but a cut within the row's leave leaves the rest of the row whole.
Id cutRowSparingly(Course& course, int index, int atSegment) {
  const Row& row = course.route.rows()[index];
  const int leaveAt = row.count - row.leaveCount();
  if (row.rise != 0 || leaveAt == 0 || atSegment <= leaveAt || atSegment >= row.count)
    return cutRow(course, index, atSegment);
  const Id leaving = cutRow(course, index, leaveAt);
  return cutRow(course, indexOfId(course.route.rows(), leaving), atSegment - leaveAt);
}

/// Gives `merged` the next row's length, rise and leave, and what the designer wrote on it.
void absorbRow(Row& merged, const Row& next) {
  merged.count += next.count;
  merged.rise = rounded(merged.rise + next.rise, valueDecimals);
  merged.leave = next.leave ? std::optional(next.leaveCount()) : std::nullopt;
  if (merged.name.empty()) merged.name = next.name;
  adoptProperties(merged.properties, next.properties);
  adoptUnknownKeys(merged.unknown, next.unknown);
}

/// Whether the row can lose this many segments, and keep its easing, leave and rise.
bool canSpare(const Row& row, int segments) {
  const int kept = row.count - segments;
  return kept - row.leaveCount() >= (row.easing == Easing::none ? 1 : row.blendCount()) && (row.rise == 0 || kept >= 2);
}

/// Runs of neighbouring rows as first and last index, the last run first, so that edits keep the others' indices.
std::vector<std::pair<int, int>> runsOf(const Course& course, const IdSet& ids) {
  std::vector<std::pair<int, int>> runs;
  for (int i = static_cast<int>(course.route.rows().size()) - 1; i >= 0; --i) {
    if (!ids.contains(course.route.rows()[i].id)) continue;
    if (runs.empty() || runs.back().first != i + 1) runs.emplace_back(i, i);
    runs.back().first = i;
  }
  return runs;
}

void smoothRun(Course& course, int first, int last) {
  const std::span<Row> rows = course.route.editRows();
  const int next = rowAfter(course, last);
  const int before = std::max(first - 1, 0);
  const Vec2 total = totalBend(course, before, last);
  const auto sharpest = std::max_element(rows.begin() + first, rows.begin() + last + 1, [](const Row& a, const Row& b) {
    return std::abs(a.curve) * a.count < std::abs(b.curve) * b.count;
  });
  constexpr double longestBlend = 30;
  const int lead = std::clamp(sharpest->count / 6, 1, ceilToInt(longestBlend / 2 / course.profile.segmentMetres));

  // An easing starts where its row does, so the run begins earlier by half of it to stay centred.
  const bool hasRoom = first > 0 && next > last && rows[first].easing == Easing::none && canSpare(rows[before], lead);
  if (hasRoom) {
    rows[before].count -= lead;
    rows[next].blend = rows[next].blendCount();
    rows[next].count += lead;
  }
  for (int i = first; i <= last + (next < 0 ? 0 : 1); ++i) {
    Row& row = rows[i > last ? next : i];
    if (i <= last && row.leave == 0 && row.curve != 0) row.leave = std::min(2 * lead, row.count / 2);
    if (row.easing != Easing::none) continue;
    row.easing = Easing::easeInOut;
    row.blend = std::min(2 * lead, row.count);
  }
  addBend(course, static_cast<int>(sharpest - rows.begin()), total - totalBend(course, before, last));
}

/// The change of height at the middle, and of height and grade beyond, that one more unit of pitch in some rows makes.
Vec3 responseTo(const Course& course, int firstRow, int endRow, double middle) {
  std::vector<Row> rows;
  for (int i = firstRow; i <= endRow && i < course.route.size(); ++i) {
    const Row& row = course.route.rows()[i];
    rows.push_back(
        {.count = row.count, .pitch = i < endRow ? 1.0 : 0.0, .easing = row.easing, .blend = row.blendCount()});
  }
  const Course probe{.route = Route::ofRows(std::move(rows), false), .profile = course.profile};
  double s = segmentCount(std::span(course.route.rows()).first(firstRow));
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
  if (following >= 0 && easedCount(course.route.rows()[following]) > 0) --end;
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
      course.route.editRows()[i].pitch = rounded(course.route.rows()[i].pitch + pitches[zone], valueDecimals);
  }
  return {};
}

}  // namespace

int rowAfter(const Course& course, int index) {
  return index + 1 < std::ssize(course.route.rows())           ? index + 1
         : course.route.closed && !course.route.rows().empty() ? 0
                                                               : -1;
}

Vec2 shareOfRow(const Course& course, int index) {
  const Row& row = course.route.rows()[index];
  const int next = rowAfter(course, index);
  const double carriedOn = next < 0 ? 0 : lagOf(course.route.rows()[next], course.profile);
  return ownShareOf(row, course.profile) + Vec2(row.leave ? 0 : carriedOn, carriedOn);
}

Vec2 bendOfRow(const Course& course, int index) {
  const Row& row = course.route.rows()[index];
  const Segment from = valuesBefore(course, index);
  return Vec2(row.curve, row.pitch) * ownShareOf(row, course.profile) +
         Vec2(from.curve, from.pitch) * lagOf(row, course.profile);
}

Vec2 totalBend(const Course& course, int first, int last) {
  const int next = rowAfter(course, last);
  Vec2 total(0);
  for (int i = first; i <= last + (next < 0 || next == first ? 0 : 1); ++i)
    total += bendOfRow(course, i > last ? next : i);
  return total;
}

void addBend(Course& course, int index, Vec2 bend) {
  constexpr double leastShare = 1e-6;
  Row& row = course.route.editRows()[index];
  const Vec2 share = shareOfRow(course, index);
  if (share.x > leastShare) row.curve = rounded(row.curve + bend.x / share.x, valueDecimals);
  if (share.y > leastShare) row.pitch = rounded(row.pitch + bend.y / share.y, valueDecimals);
}

Course bareTable(const Course& course, std::vector<Row> rows) {
  return {.route = course.route.withRows(std::move(rows)), .road = course.road, .profile = course.profile};
}

Route tableMatching(Route table, const Course& course, std::span<const Segment> segments) {
  Course bare{.route = std::move(table), .road = course.road, .profile = course.profile};
  // A closed table's first row eases from its last, which the first pass may change.
  for (int pass = 0; pass < 2; ++pass) {
    std::vector<Row> rows;
    std::span<const Segment> rest = segments;
    for (const Row& row : bare.route.rows()) {
      const Segment from = rows.empty() ? valuesBefore(bare, 0) : valuesAfter(rows.back(), course.road);
      appendMatching(rows, row, from, course, rest.first(row.count));
      rest = rest.subspan(row.count);
    }
    bare.route = bare.route.withRows(std::move(rows));
  }
  return bare.route;
}

EditOutcome insertRows(Course& course, int index, std::vector<Row> rows) {
  for (Row& row : rows) row.id = 0;
  std::vector<Row> all = course.route.rows().items();
  all.insert(all.begin() + index, rows.begin(), rows.end());
  Notes notes = spliceRows(course, std::move(all));
  IdSet added;
  for (const Row& row : std::span(course.route.rows()).subspan(index, rows.size())) added.insert(row.id);
  return {std::move(added), std::move(notes)};
}

Notes moveRows(Course& course, const IdSet& ids, int index) {
  std::vector<Row> rows = course.route.rows().items();
  const auto target = rows.begin() + index;
  std::stable_partition(rows.begin(), target, [&](const Row& row) { return !ids.contains(row.id); });
  std::stable_partition(target, rows.end(), [&](const Row& row) { return ids.contains(row.id); });
  return spliceRows(course, std::move(rows));
}

EditOutcome splitRow(Course& course, int index, int atSegment) {
  const Row whole = course.route.rows()[index];
  if (whole.rise == 0 || atSegment <= 0 || atSegment >= whole.count)
    return {IdSet{cutRowSparingly(course, index, atSegment)}};

  Course shared = course;
  shared.route.editRows()[index].rise = 0;
  const Id tail = cutRowSparingly(shared, index, atSegment);
  const int first = segmentCount(std::span(course.route.rows()).first(index));
  if (!spreadRiseAsHill(rowsWithin(shared, first, first + whole.count), whole.rise))
    return {IdSet{cutRow(course, index, atSegment)}};
  course = std::move(shared);
  return {IdSet{tail}, {"The parts share the row's rise, so the road now levels out between them."_tr}};
}

int splitAtSegment(Course& course, int segment) {
  for (int index = 0; index < std::ssize(course.route.rows()); segment -= course.route.rows()[index++].count) {
    if (segment >= course.route.rows()[index].count) continue;
    const Id id = cutRowSparingly(course, index, segment);
    return indexOfId(course.route.rows(), id);
  }
  return static_cast<int>(course.route.rows().size());
}

Notes mergeRows(Course& course, const IdSet& ids) {
  Course table = bareTable(course, course.route.rows().items());
  bool movesCheckpoint = false;
  bool dropsName = false;
  for (const auto& [first, last] : runsOf(course, ids)) {
    const Vec2 total = totalBend(table, first, last);
    std::vector<Row> rows = table.route.rows().items();
    Row& merged = rows[first];
    if (merged.easing != Easing::none && last > first) merged.blend = merged.blendCount();
    for (const Row& row : std::span(rows).subspan(first + 1, last - first)) {
      absorbRow(merged, row);
      movesCheckpoint = movesCheckpoint || row.tag != Tag::none;
      dropsName = dropsName || (!row.name.empty() && row.name != merged.name);
      if (row.tag != Tag::none && first > 0) merged.tag = row.tag;
    }
    rows.erase(rows.begin() + first + 1, rows.begin() + last + 1);
    table.route = table.route.withRows(std::move(rows));
    addBend(table, first, total - totalBend(table, first, first));
  }
  Notes notes;
  if (movesCheckpoint)
    notes.emplace_back("A checkpoint within the merged rows has moved to their beginning, or gone."_tr);
  if (dropsName) notes.emplace_back("The merged row keeps only the first of the rows' names."_tr);
  append(notes, recutRoad(course, table.route));
  return notes;
}

Notes smoothRows(Course& course, const IdSet& ids) {
  Course table = bareTable(course, course.route.rows().items());
  for (const auto& [first, last] : runsOf(course, ids)) smoothRun(table, first, last);
  return recutRoad(course, table.route);
}

Result<> raiseSegments(Course& course, int first, int end, double height) {
  first = std::max(first, 0);
  end = std::min(end, segmentCount(course.route.rows()));
  if (countRises(course.route) > 0 && layHillAsRises(course, first, end, height)) return {};
  return layHill(course, first, end, height);
}

}  // namespace chicane
