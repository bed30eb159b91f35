#include "core/edit/table_fit.h"

#include "core/course/limits.h"
#include "core/edit/row_run.h"

namespace chicane {
namespace {

/// Metres, except for the grade.
constexpr double allowedDrift = 0.35;
constexpr double allowedHeightError = 0.3;
constexpr double allowedGradeError = 0.02;
constexpr double allowedWidthError = 0.3;

/// A corner or a straight as one row. Its places are in segments from the start line.
struct Plateau {
  int first = 0;
  Row row;
  double turn = 0;

  /// Where a sudden change of curve would turn the road as the row's easing does.
  double edge() const {
    double edge = first;
    for (int i = 0; row.easing != Easing::none && i < row.blendCount(); ++i) edge += 1 - blendWeight(row, i);
    return edge;
  }
};

/// A change of curve that is centred on `edge` and takes `ramp` segments. An easing over one segment gives that
/// segment a quarter, a half or three quarters of the change, which places a sudden one between two boundaries.
Plateau plateauFrom(double edge, double ramp, double turn) {
  if (ramp >= 1.5) {
    const int first = roundToInt(edge - ramp / 2);
    return {first, {.easing = Easing::linear, .blend = std::max(1, roundToInt(2 * (edge - first)))}, turn};
  }
  constexpr std::array byQuarter{Easing::none, Easing::easeOut, Easing::linear, Easing::easeIn};
  const int quarters = roundToInt(4 * edge);
  const int late = wrapped(quarters, 4);
  return {
      (quarters - late) / 4, {.easing = byQuarter[late], .blend = late > 0 ? std::optional(1) : std::nullopt}, turn};
}

std::vector<Plateau> plateausOf(const CentreLine& line) {
  constexpr double leastTurn = 1e-4;
  const double step = line.segmentLength();
  const auto total = static_cast<int>(line.segments().size());
  std::vector<Plateau> plateaus{{}};
  const auto add = [&](Plateau next) {
    if (next.first < total && next.first > plateaus.back().first) return plateaus.push_back(std::move(next));
    // There is no room for both, so the one before takes the turn.
    plateaus.back().turn += next.turn;
  };
  const auto addCorner = [&](const Corner& corner, double middle, double share) {
    if (std::abs(corner.turn) < leastTurn) return;
    // Rounding must not make a corner too tight for its road.
    const double spare = corner.radius < 0.6 * line.at(middle).width ? 0.125 : 0;
    const double half = std::max(0.5, (corner.length() - corner.transition) / step / 2 + spare);
    add(plateauFrom(middle / step - half, corner.transition / step, share * corner.turn));
    add(plateauFrom(middle / step + half, corner.transition / step, 0));
  };
  const Corner& first = line.corners()[line.anchors().front().index];
  for (const Anchor& anchor : line.anchors())
    addCorner(line.corners()[anchor.index], anchor.begin, &anchor == line.anchors().data() ? 0.5 : 1);
  if (line.closed()) addCorner(first, line.length(), 0.5);
  return plateaus;
}

/// Each row turns as far as its corner does.
std::vector<Row> curveRows(const CentreLine& line, const Profile& profile) {
  std::vector<Plateau> plateaus = plateausOf(line);
  plateaus.push_back({static_cast<int>(line.segments().size())});
  for (std::size_t i = 0; i + 1 < plateaus.size(); ++i) {
    Row& row = plateaus[i].row;
    row.count = plateaus[i + 1].first - plateaus[i].first;
    if (row.blend >= row.count) row.blend.reset();
  }
  std::vector<Row> rows;
  for (std::size_t i = 0; i + 1 < plateaus.size(); ++i) {
    const double curve = plateaus[i].turn / (plateaus[i + 1].edge() - plateaus[i].edge()) / profile.bendPerUnit();
    rows.push_back(plateaus[i].row);
    rows.back().curve = rounded(std::clamp(curve, -limits::bend, limits::bend), 8);
  }
  return rows;
}

/// Cuts a row at a segment, or where its easing ends if that is later. Returns the first part's count, or 0 if
/// there is no room for a second.
int cutSettledRow(std::vector<Row>& rows, int index, int segment) {
  Row& head = rows[index];
  const int count = std::max(segment, firstSettledSegment(head));
  if (count >= head.count) return 0;
  const Row tail{.count = head.count - count, .curve = head.curve};
  head.count = count;
  if (head.blend >= count) head.blend.reset();
  rows.insert(rows.begin() + index + 1, tail);
  return count;
}

/// Works along the road a few rows at a time, and aims each run at the true road, so that no error adds up.
class TableFitter {
 public:
  TableFitter(const Course& course, const CentreLine& line) : course_(course), line_(line) {}

  std::vector<Row> steered(const std::vector<Row>& rows) const {
    constexpr std::size_t shortestRun = 8;
    constexpr std::size_t longestRun = 40;
    std::vector<Row> done;
    RowRun run = firstRun();
    for (std::size_t i = 0; i < rows.size(); ++i) {
      run.rows.push_back(rows[i]);
      const std::size_t left = rows.size() - i - 1;
      if (left > 0 && (run.rows.size() < shortestRun || left < shortestRun)) continue;
      if (steer(run) || run.rows.size() >= longestRun || left == 0) finish(run, done);
    }
    return done;
  }

  std::vector<Row> withRelief(const std::vector<Row>& rows) const {
    constexpr int shortestRun = 12;
    std::vector<Row> done;
    RowRun run = firstRun();
    int left = segmentCount(rows);
    for (const Row& row : rows) {
      run.rows.push_back(row);
      left -= row.count;
      if (left > 0 && (run.rows.size() < 2 || segmentCount(run.rows) < shortestRun || left < shortestRun)) continue;
      shapeRelief(run);
      finish(run, done);
    }
    return done;
  }

 private:
  struct ReliefError {
    /// As shares of what is allowed.
    double height = 0;
    double width = 0;
  };

  RowRun firstRun() const {
    return {line_.samples().front(), valuesOf(Row{}, course_.road), {}, course_.profile, course_.road};
  }

  const Station& wanted(const RowRun& run, int segment) const {
    const int boundary = roundToInt(run.start.s / course_.profile.segmentMetres) + segment;
    return line_.samples()[static_cast<std::size_t>(boundary) * line_.samplesPerSegment()];
  }

  static void finish(RowRun& run, std::vector<Row>& done) {
    run.start = run.walk().back();
    run.before = valuesOf(run.rows.back(), run.road);
    done.insert(done.end(), run.rows.begin(), run.rows.end());
    run.rows.clear();
  }

  double driftOf(const RowRun& run) const {
    double drift = 0;
    int segment = 0;
    for (const Station& at : run.walk()) {
      const Station& truth = wanted(run, segment++);
      // Lagging behind on the same line moves no road, until it reaches a corner.
      drift = std::max(drift, std::abs(truth.offsetOf(at.position)));
    }
    return drift;
  }

  /// False if hitting the end would bend the road between.
  bool steer(RowRun& run) const {
    RowRun aimed = run;
    if (!aimed.steerTo(wanted(run, segmentCount(run.rows)), run.sizesOf(&Row::curve)) ||
        driftOf(aimed) > std::max(allowedDrift, driftOf(run)))
      return false;
    run = std::move(aimed);
    return true;
  }

  /// Gives the rows the road's pitch and width there, and then its height and grade at their end.
  std::vector<ReliefError> followRelief(RowRun& run) const {
    Segment previous = *run.before;
    int first = 0;
    for (Row& row : run.rows) {
      const Station& from = wanted(run, first);
      const Station& to = wanted(run, first += row.count);
      // Where the curve stays the same, the easing is free to carry the width.
      const bool tapers = row.curve == previous.curve && from.s > 0 && std::abs(to.width - previous.width) > 0.05;
      if (tapers) row = {.count = row.count, .curve = row.curve, .easing = Easing::linear};
      const double width = tapers ? to.width : (from.width + to.width) / 2;
      row.width = std::abs(width - course_.road.width) < 0.005 ? std::nullopt : std::optional(rounded(width, 2));
      row.pitch = rounded((to.grade - from.grade) / row.count / course_.profile.bendPerUnit(), 6);
      previous = valuesOf(row, course_.road);
    }
    RowRun aimed = run;
    const bool hit = aimed.levelTo(wanted(run, first), std::vector<double>(run.rows.size(), 1));
    if (hit) run = std::move(aimed);

    const std::vector<Station> stations = run.walk();
    std::vector<ReliefError> errors;
    int segment = 0;
    for (const Row& row : run.rows) {
      ReliefError& error = errors.emplace_back(ReliefError{.height = hit ? 0.0 : 2.0});
      for (const int end = segment + row.count; segment < end; ++segment) {
        const Station& at = stations[segment];
        const Station& truth = wanted(run, segment);
        error.height = std::max({error.height, std::abs(at.z - truth.z) / allowedHeightError,
                                 std::abs(at.grade - truth.grade) / allowedGradeError});
        // A segment has one width, so it need only lie between those at its ends.
        const auto [least, most] = std::minmax(truth.width, wanted(run, segment + 1).width);
        error.width = std::max(error.width, std::abs(at.width - std::clamp(at.width, least, most)) / allowedWidthError);
      }
    }
    return errors;
  }

  /// Cuts rows until they can follow the heights and widths.
  void shapeRelief(RowRun& run) const {
    constexpr int mostCuts = 24;
    for (int cuts = 0;; ++cuts) {
      RowRun shaped = run;
      const std::vector<ReliefError> errors = followRelief(shaped);
      const bool heightsFit = std::ranges::max(errors, {}, &ReliefError::height).height <= 1;
      const auto need = [&](int i) {
        const Row& row = run.rows[i];
        return errors[i].width > 1 || !heightsFit ? row.count - firstSettledSegment(row) : 0;
      };
      int worst = 0;
      for (int i = 1; i < std::ssize(errors); ++i) worst = need(i) > need(worst) ? i : worst;
      if (need(worst) <= 0 || cuts == mostCuts) {
        run = std::move(shaped);
        return;
      }
      // A row that eases its curve keeps one width, so it hands over to a tapering row as soon as it may.
      const Row& row = run.rows[worst];
      const bool handsOver =
          errors[worst].width > 1 && row.curve != (worst > 0 ? run.rows[worst - 1].curve : run.before->curve);
      cutSettledRow(run.rows, worst, handsOver ? ceilToInt(row.count / errors[worst].width / 2) : row.count / 2);
    }
  }

  const Course& course_;
  const CentreLine& line_;
};

}  // namespace

std::vector<Row> rowsFollowing(const Course& course, const CentreLine& line, std::span<const int> cuts) {
  const TableFitter fitter(course, line);
  std::vector<Row> rows;
  int first = 0;
  for (const Row& row : fitter.steered(curveRows(line, course.profile))) {
    rows.push_back(row);
    const int end = first + row.count;
    for (; !cuts.empty() && cuts.front() < end; cuts = cuts.subspan(1)) {
      const int last = static_cast<int>(rows.size()) - 1;
      if (cuts.front() > first) first += cutSettledRow(rows, last, cuts.front() - first);
    }
    first = end;
  }
  return fitter.withRelief(rows);
}

}  // namespace chicane
