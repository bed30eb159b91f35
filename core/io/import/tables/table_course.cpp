#include "core/io/import/tables/table_course.h"

#include "core/base/strings.h"
#include "core/course/item_kinds.h"
#include "core/course/limits.h"
#include "core/edit/table/rises.h"
#include "core/edit/validate.h"
#include "core/geometry/centre_line.h"
#include "core/io/conventions.h"
#include "core/io/import/tables/fold.h"

namespace chicane {
namespace {

/// Their pitch is still the game's own number, which may be a height of any size.
void checkSourceRows(Course course) {
  for (Row& row : course.route.editRows()) row.pitch = 0;
  orRefuse(validate(course));
}

Imported finishTable(Course course, Notes notes) {
  if (course.route.rows().size() > limits::rows) refuse(tooManyRows());
  for (const Row& row : course.route.rows()) {
    if (std::max(std::abs(row.pitch), std::abs(row.curve)) > limits::bend) {
      refuse(
          "the road would bend by more than {:.0f} in one segment; check Pitch means (--pitch-means)"_tr(limits::bend));
    }
  }
  orRefuse(validate(course));
  assignIds(course);
  return {.course = std::move(course),
          .kind = SourceKind::table,
          .optionKeys = {"profile", "ends", "pitch_means", "pitch_down"},
          .notes = std::move(notes)};
}

/// Notes how far the rows are from the source, unless that is too little to show.
void noteFoldError(const Course& course, std::span<const Segment> source, Notes& notes) {
  const std::vector<Segment> folded = expandTable(course);
  double curve = 0;
  double height = 0;
  double heightHere = 0;
  double slopeHere = 0;
  for (std::size_t i = 0; i < source.size(); ++i) {
    const double pitch = folded[i].pitch - source[i].pitch;
    heightHere += slopeHere + pitch / 2;
    slopeHere += pitch;
    height = std::max(height, std::abs(heightHere) * course.profile.unitMetres);
    curve = std::max(curve, std::abs(folded[i].curve - source[i].curve));
  }
  notes.push_back("{} segments were folded into {} rows."_tr(source.size(), course.route.rows().size()));
  if (curve < 5e-5 && height < 5e-3) return;
  notes.push_back("The rows differ from the source by at most {} in curve and {} m in height."_tr(decimal(curve, 4),
                                                                                                  decimal(height, 2)));
}

/// `segments` have the game's pitches. `marks` hold what each stretch's first row is to carry.
Imported foldIntoTable(Course course, std::vector<Segment> segments, const FoldMarks& marks,
                       const Conventions& conventions, Progress* progress) {
  std::vector<double> pitches;
  pitches.reserve(segments.size());
  for (const Segment& segment : segments) pitches.push_back(segment.pitch);
  const auto [lowest, highest] = std::minmax_element(pitches.begin(), pitches.end());
  const std::optional<double> heightRange =
      conventions.pitchMeans == PitchMeaning::height ? std::optional(*highest - *lowest) : std::nullopt;
  pitches = fromGamePitches(pitches, conventions);
  for (std::size_t i = 0; i < segments.size(); ++i) segments[i].pitch = pitches[i];

  course.profile.easeAt = foldEaseAt;
  course.route = course.route.withRows(foldSegments(course, segments, marks, heightRange, progress));
  leaveOutUsualWidths(course);
  Notes notes;
  noteFoldError(course, segments, notes);
  return finishTable(std::move(course), std::move(notes));
}

/// A row's height is the one that it ends at, which it climbs to steadily unless it has an easing.
void climbToRowHeights(std::span<const Row> rows, std::span<Segment> segments) {
  double from = 0;
  std::size_t at = 0;
  for (const Row& row : rows) {
    const bool steady = row.easing == Easing::none;
    const int length = steady ? row.count : std::max(row.blendCount(), 1);
    for (int i = 1; i <= row.count; ++i) {
      segments[at++].pitch =
          mix(from, row.pitch, ease(steady ? Easing::linear : row.easing, clamp01(1.0 * i / length)));
    }
    from = row.pitch;
  }
}

FoldMarks marksOf(std::span<const Row> rows) {
  FoldMarks marks;
  int at = 0;
  bool endsProperties = false;
  for (const Row& row : rows) {
    if (row.tag != Tag::none || !row.properties.empty() || !row.name.empty() || endsProperties) marks[at] = row;
    endsProperties = !row.properties.empty();
    at += row.count;
  }
  return marks;
}

/// Gives each row the steady pitch that leads from its slope to the next row's, and the start the first slope.
void pitchesFromRowSlopes(Course& course, bool pointsDown) {
  const std::span<Row> rows = course.route.editRows();
  const double sign = pointsDown ? -1 : 1;
  const double first = rows.front().pitch;
  const double afterLast = course.route.closed ? first : rows.back().pitch;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const double next = i + 1 < rows.size() ? rows[i + 1].pitch : afterLast;
    rows[i].pitch = rounded(sign * (next - rows[i].pitch) / rows[i].count, 9);
  }
  course.route.start.grade = rounded(sign * first * course.profile.bendPerUnit(), 9);
}

/// `mayKeepRows`: they are the designer's, and need no folding.
Imported importRowSlopes(Course course, bool pointsDown, bool mayKeepRows, Progress* progress) {
  pitchesFromRowSlopes(course, pointsDown);
  const SharedList<Row>& rows = course.route.rows();
  if (mayKeepRows && std::ranges::count(rows, Easing::none, &Row::easing) == std::ssize(rows))
    return finishTable(std::move(course), {});
  std::vector<Segment> segments = expandTable(course);
  auto segment = segments.begin();
  for (const Row& row : rows) {
    for (int i = 0; i < row.count; ++i) (segment++)->pitch = row.pitch;
  }
  const FoldMarks marks = marksOf(rows);
  return foldIntoTable(std::move(course), std::move(segments), marks, {}, progress);
}

}  // namespace

Course blankTable(const ImportOptions& options, std::string_view usualProfile) {
  const std::optional<Profile> profile = profilePreset(options.profile.empty() ? usualProfile : options.profile);
  if (!profile) refuse("there is no profile \"{}\""_tr(excerpt(options.profile)));
  return {.route = Route::ofRows({}, options.ends != Ends::open),
          .games = {.topDown = false, .scene = false},
          .profile = *profile};
}

Imported importRows(Course course, std::vector<Row> rows, const ImportOptions& options, Progress* progress) {
  const Conventions& conventions = options.conventions;
  course.route = course.route.withRows(std::move(rows));
  if (conventions.pitchMeans == PitchMeaning::slopeChange) {
    for (Row& row : course.route.editRows()) row.pitch = fromGamePitches(std::span(&row.pitch, 1), conventions).front();
    return finishTable(std::move(course), {});
  }
  if (countRises(course.route) > 0)
    refuse("rise_m cannot go with a pitch that is a slope or a height; leave out one of the two"_tr);
  checkSourceRows(course);
  if (conventions.pitchMeans == PitchMeaning::rowSlope)
    return importRowSlopes(std::move(course), conventions.pitchDown, true, progress);
  std::vector<Segment> segments = expandTable(course);
  if (conventions.pitchMeans == PitchMeaning::height) climbToRowHeights(course.route.rows(), segments);
  const FoldMarks marks = marksOf(course.route.rows());
  return foldIntoTable(std::move(course), std::move(segments), marks, conventions, progress);
}

Imported importSegments(Course course, std::vector<Row> segments, const ImportOptions& options, Progress* progress) {
  course.route = course.route.withRows(std::move(segments));
  checkSourceRows(course);
  if (options.conventions.pitchMeans == PitchMeaning::rowSlope)
    return importRowSlopes(std::move(course), options.conventions.pitchDown, false, progress);
  std::vector<Segment> values = expandTable(course);
  const FoldMarks marks = marksOf(course.route.rows());
  return foldIntoTable(std::move(course), std::move(values), marks, options.conventions, progress);
}

void leaveOutUsualWidths(Course& course) {
  for (Row& row : course.route.editRows()) {
    if (row.width == course.road.width) row.width.reset();
  }
}

Message tooManyRows() { return "there are more than {} rows"_tr(limits::rows); }

Message tooManySegments() { return "there are more than {} segments"_tr(limits::segments); }

}  // namespace chicane
