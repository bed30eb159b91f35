#include "core/io/export/data/game_rows.h"

#include <fmt/format.h>

#include "core/edit/table/rows.h"
#include "core/io/conventions.h"

namespace chicane {
namespace {

/// Whether one row, which begins at the segment `first`, can stand for the segment `index` too.
bool continuesRow(std::span<const Segment> segments, std::size_t first, std::size_t index, PitchMeaning meaning) {
  if (segments[first].curve != segments[index].curve) return false;
  if (meaning != PitchMeaning::rowSlope) return segments[first].pitch == segments[index].pitch;
  constexpr double lostInRounding = 2.5e-6;
  const auto changeAt = [&](std::size_t i) { return segments[(i + 1) % segments.size()].pitch - segments[i].pitch; };
  return std::abs(changeAt(index) - changeAt(first)) < lostInRounding;
}

/// A row for each segment, to hold what begins there.
std::vector<Row> markedRows(const Track& track, std::span<const Segment> segments) {
  const CentreLine& line = track.line();
  std::vector<Row> rows;
  rows.reserve(segments.size());
  for (const Segment& segment : segments)
    rows.push_back({.curve = segment.curve, .pitch = segment.pitch, .width = segment.width});
  for (const Gate& gate : track.gates()) {
    if (gate.number > 0) rows[segmentNear(line, gate.s)].tag = Tag::checkpoint;
  }
  for (const Anchor& anchor : line.anchors()) {
    Row& marked = rows[segmentNear(line, anchor.begin)];
    if (track.course().route.isTable()) marked.name = track.course().route.rows()[anchor.index].name;
    Properties& held = marked.properties;
    for (const Property& property : propertiesOf(track.course(), anchor)) {
      if (std::ranges::count(held, property.name, &Property::name) == 0) held.push_back(property);
    }
  }
  return rows;
}

/// The height at each segment's far end, in game units.
std::vector<double> heightsOf(std::span<const Segment> segments, PitchMeaning meaning) {
  std::vector<double> heights;
  double slope = 0;
  double height = 0;
  for (const Segment& segment : segments) {
    slope = (meaning == PitchMeaning::slopeChange ? slope : 0) + segment.pitch;
    height = meaning == PitchMeaning::height ? segment.pitch : height + slope;
    heights.push_back(height);
  }
  return heights;
}

bool keepsOwnRows(const Course& course, const Conventions& conventions) {
  return course.route.isTable() && conventions.pitchMeans == PitchMeaning::slopeChange;
}

/// Each leave becomes a row of its own that eases to straight, and the rises are left out.
std::vector<Row> withoutRiseAndLeave(std::span<const Row> own) {
  std::vector<Row> rows;
  for (Row row : own) {
    const int leave = row.curve != 0 ? row.leaveCount() : 0;
    const Row leaving{.count = leave,
                      .pitch = row.pitch,
                      .easing = Easing::easeInOut,
                      .width = row.width,
                      .properties = row.properties};
    row.blend = row.blendCount();
    row.count -= leave;
    row.rise = 0;
    row.leave.reset();
    if (row.count == 0) {
      row.count = leave;
    } else if (leave > 0) {
      rows.push_back(std::exchange(row, leaving));
    }
    rows.push_back(std::move(row));
  }
  return rows;
}

/// Replaces those rows that do not give the track's segments when their easing is read at `easeAt`.
std::vector<Row> rowsGivingTrack(const std::vector<Row>& rows, double easeAt, const Track& track) {
  Course table = bareTable(track.course(), rows);
  table.profile.easeAt = easeAt;
  std::vector<Row> matching = tableMatching(table.route, table, track.line().segments()).rows().items();
  // All the rows that stand for one have its properties.
  auto source = rows.begin();
  int left = source->count;
  for (Row& row : matching) {
    if (left == 0) left = (++source)->count;
    left -= row.count;
    row.properties = source->properties;
  }
  return matching;
}

std::vector<Row> rowsInGame(const Course& course) {
  std::vector<Row> rows = course.route.rows().items();
  if (!course.profile.flat) return rows;
  for (Row& row : rows) {
    row.pitch *= 0;
    row.rise = 0;
  }
  return rows;
}

bool zonesSetWidth(const Course& course) {
  return std::ranges::any_of(course.zones, [](const Zone& zone) { return zone.width.has_value(); });
}

std::vector<Row> asGameMeansThem(std::vector<Row> rows, const Course& course, const Conventions& conventions) {
  for (Row& row : rows) {
    if (conventions.pitchDown && !course.profile.flat) row.pitch = -row.pitch;
    row.width = row.width.value_or(course.road.width);
  }
  return rows;
}

}  // namespace

std::vector<Segment> gameSegments(const Track& track, const Conventions& conventions) {
  const CentreLine& line = track.line();
  if (line.empty()) return {};
  std::vector<Segment> segments(line.segments().begin(), line.segments().end());
  std::vector<double> pitches(segments.size());
  std::ranges::transform(segments, pitches.begin(), &Segment::pitch);
  pitches = toGamePitches(pitches, line.samples().front().grade / track.course().profile.bendPerUnit(), conventions);
  for (std::size_t i = 0; i < segments.size(); ++i)
    segments[i] = {rounded(segments[i].curve, 6), rounded(pitches[i], 6), rounded(segments[i].width, 6)};
  return segments;
}

std::vector<Row> constantRows(std::span<const Segment> segments, PitchMeaning meaning, const std::set<int>& cuts) {
  std::vector<Row> rows;
  for (int i = 0; i < std::ssize(segments); ++i) {
    if (rows.empty() || cuts.contains(i) || !continuesRow(segments, i - rows.back().count, i, meaning))
      rows.push_back({.count = 0, .curve = segments[i].curve, .pitch = segments[i].pitch});
    ++rows.back().count;
  }
  return rows;
}

std::vector<Row> designersTable(const Track& track, const Conventions& conventions) {
  const Course& course = track.course();
  if (track.line().empty()) return {};
  if (keepsOwnRows(course, conventions)) {
    std::vector<Row> own = rowsInGame(course);
    if (zonesSetWidth(course)) own = rowsGivingTrack(own, course.profile.easeAt, track);
    return asGameMeansThem(std::move(own), course, conventions);
  }
  std::vector<Row> rows;
  const std::vector<Segment> segments = gameSegments(track, conventions);
  std::vector<Row> marked = markedRows(track, segments);
  for (std::size_t i = 0; i < marked.size(); ++i) {
    Row& row = marked[i];
    const bool goesOn = !rows.empty() && continuesRow(segments, i - rows.back().count, i, conventions.pitchMeans) &&
                        rows.back().width == row.width && row.tag == Tag::none && row.properties.empty() &&
                        row.name.empty();
    if (goesOn) {
      ++rows.back().count;
    } else {
      rows.push_back(std::move(row));
    }
  }
  return rows;
}

std::vector<Row> gameTable(const Track& track, const Conventions& conventions) {
  const Course& course = track.course();
  const double usualEaseAt = Profile().easeAt;
  const auto isPlain = [](const Row& row) { return row.rise == 0 && !row.leave; };
  if (!keepsOwnRows(course, conventions) || track.line().empty() ||
      (course.profile.easeAt == usualEaseAt && std::ranges::all_of(course.route.rows(), isPlain)))
    return designersTable(track, conventions);
  return asGameMeansThem(rowsGivingTrack(withoutRiseAndLeave(rowsInGame(course)), usualEaseAt, track), course,
                         conventions);
}

std::vector<Segment> roundedWithCarry(std::vector<Segment> segments, Vec2 steps, PitchMeaning meaning) {
  const auto roundCarrying = [](double& value, double& carry, double scale) {
    const double wanted = value + carry;
    value = std::round(wanted * scale) / scale + 0.0;
    carry = wanted - value;
  };
  Segment carry;
  for (Segment& segment : segments) {
    // A height does not build on the one before it.
    if (meaning == PitchMeaning::height) carry.pitch = 0;
    roundCarrying(segment.curve, carry.curve, steps.x);
    roundCarrying(segment.pitch, carry.pitch, steps.y);
  }
  return segments;
}

std::vector<Station> segmentBoundaries(const CentreLine& line) {
  std::vector<Station> stations;
  for (std::size_t i = 0; i < line.samples().size(); i += line.samplesPerSegment())
    stations.push_back(line.samples()[i]);
  return stations;
}

std::vector<Anchor> markedSections(const Track& track) {
  std::vector<Anchor> sections;
  if (track.line().empty()) return sections;
  std::ranges::copy_if(track.line().anchors(), std::back_inserter(sections),
                       [&](const Anchor& anchor) { return !propertiesOf(track.course(), anchor).empty(); });
  return sections;
}

std::string_view gateKind(const Gate& gate) {
  return gate.number > 0 ? "checkpoint" : gate.isFinish ? "finish" : "start";
}

std::string gateName(const Gate& gate) {
  return gate.number > 0 ? fmt::format("checkpoint-{}", gate.number) : std::string(gateKind(gate));
}

int segmentAt(const CentreLine& line, double s) {
  if (line.empty()) return 0;
  return std::clamp(floorToInt(s / line.segmentLength() + 1e-9), 0, static_cast<int>(line.segments().size()) - 1);
}

int segmentNear(const CentreLine& line, double s) {
  return line.empty() ? 0 : segmentAt(line, s + line.segmentLength() / 2);
}

const Properties& propertiesOf(const Course& course, const Anchor& anchor) {
  return course.route.propertiesAt(anchor.index);
}

double compassDegrees(double heading) {
  const double angle = rounded(wrapped(degrees(heading), 360.0), 6);
  return angle < 360 ? angle : 0;
}

void noteRounding(ExportJob& job, std::span<const Segment> exact, std::span<const Segment> written) {
  const Profile& profile = job.course().profile;
  std::array<Piece, 2> arcs{};
  double inPlan = 0;
  for (std::size_t i = 0; i < exact.size(); ++i) {
    arcs[0].curvature = exact[i].curve * profile.bendPerUnit() / profile.segmentMetres;
    arcs[1].curvature = written[i].curve * profile.bendPerUnit() / profile.segmentMetres;
    for (Piece& arc : arcs) arc = {arc.positionAt(profile.segmentMetres), arc.headingAt(profile.segmentMetres)};
    inPlan = std::max(inPlan, glm::distance(arcs[0].start, arcs[1].start));
  }
  const std::vector<double> wanted = heightsOf(exact, job.options.conventions.pitchMeans);
  const std::vector<double> got = heightsOf(written, job.options.conventions.pitchMeans);
  double inHeight = 0;
  for (std::size_t i = 0; i < wanted.size(); ++i)
    inHeight = std::max(inHeight, std::abs(got[i] - wanted[i]) * profile.unitMetres);
  if (std::max(inPlan, inHeight) >= 0.0005)
    job.note("Rounding moves the road by up to {:.3f} m in plan and {:.3f} m in height."_tr(inPlan, inHeight));
}

}  // namespace chicane
