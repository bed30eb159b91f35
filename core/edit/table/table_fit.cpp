#include "core/edit/table/table_fit.h"

#include <Eigen/QR>

#include "core/course/limits.h"
#include "core/edit/table/corner_rows.h"
#include "core/edit/table/row_run.h"

namespace chicane {
namespace {

/// Metres, except for the grade.
constexpr double allowedHeightError = 0.3;
constexpr double allowedGradeError = 0.03;
constexpr double allowedWidthError = 0.3;

/// Needs a row of one segment at each end of a corner, and many along a transition, but rounds nothing.
std::vector<Row> rowsOfEqualCurves(const CentreLine& line) {
  std::vector<Row> rows;
  for (const Segment& segment : line.segments()) {
    if (!rows.empty() && std::abs(segment.curve - rows.back().curve) < 1e-7) {
      ++rows.back().count;
    } else {
      rows.push_back({.curve = rounded(segment.curve, 8)});
    }
  }
  return rows;
}

double driftOf(const std::vector<Row>& rows, const Course& course, const CentreLine& line) {
  double drift = 0;
  std::size_t sample = 0;
  for (const Station& at : RowRun{line.samples().front(), Segment{}, rows, course.profile, course.road}.walk()) {
    drift = std::max(drift, glm::distance(at.position, line.samples()[sample].position));
    sample += line.samplesPerSegment();
  }
  return drift;
}

/// Many short corners in a row leave no room to make up for rounding, and are worth more rows.
std::vector<Row> rowsInPlan(const Course& course, const CentreLine& line) {
  constexpr double allowedDrift = 1;
  constexpr std::size_t mostRowsForPoint = 5;
  std::vector<Row> few = rowsOfCorners(line, course.profile);
  const double drift = driftOf(few, course, line);
  if (drift <= allowedDrift) return few;
  std::vector<Row> exact = rowsOfEqualCurves(line);
  if (exact.size() > mostRowsForPoint * course.route.points().size() || driftOf(exact, course, line) > 0.8 * drift)
    return few;
  return exact;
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

/// Gives rows their pitches and widths a few at a time, and aims each run at the true road, so that no error adds up.
class ReliefFitter {
 public:
  ReliefFitter(const Course& course, const CentreLine& line) : course_(course), line_(line) {}

  std::vector<Row> withRelief(const std::vector<Row>& rows) const {
    constexpr int shortestRun = 12;
    constexpr std::size_t usualMostRows = 12;
    std::vector<Row> done;
    RowRun run = firstRun();
    int left = segmentCount(rows);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      run.rows.push_back(rows[i]);
      left -= rows[i].count;
      // A long easing carries the pitch of the row before it, so the two are fitted together.
      if (left > 0 && firstSettledSegment(rows[i + 1]) > 1 && run.rows.size() < usualMostRows) continue;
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

  /// Changes the pitches to follow the heights, and a little the grades, by least squares. The end counts most.
  void fitPitches(RowRun& run, std::span<const Station> stations) const {
    constexpr double gradeLever = 5;
    constexpr double endWeight = 1000;
    const Eigen::Index segments = std::ssize(stations) - 1;
    const auto weighed = [&](Eigen::Index segment, double z, double grade) {
      const double weight = segment + 1 == segments ? endWeight : 1;
      return Eigen::Vector2d(weight * z, weight * gradeLever * grade);
    };
    Eigen::MatrixXd effects(2 * segments, std::ssize(run.rows));
    for (int changed = 0; changed < std::ssize(run.rows); ++changed) {
      double z = 0;
      double grade = 0;
      Eigen::Index segment = 0;
      for (int r = 0; r < std::ssize(run.rows); ++r) {
        for (int i = 0; i < run.rows[r].count; ++i, ++segment) {
          const double share = r == changed       ? blendWeight(run.rows[r], i, run.profile.easeAt)
                               : r == changed + 1 ? 1 - blendWeight(run.rows[r], i, run.profile.easeAt)
                                                  : 0;
          const double bend = share * run.profile.bendPerUnit();
          z += run.profile.segmentMetres * (grade + bend / 2);
          grade += bend;
          effects.block<2, 1>(2 * segment, changed) = weighed(segment, z, grade);
        }
      }
    }
    Eigen::VectorXd misses(2 * segments);
    for (int i = 0; i < segments; ++i) {
      const Station& truth = wanted(run, i + 1);
      misses.segment<2>(Eigen::Index{2} * i) =
          weighed(i, truth.z - stations[i + 1].z, truth.grade - stations[i + 1].grade);
    }
    const Eigen::VectorXd changes = effects.householderQr().solve(misses);
    for (int r = 0; r < std::ssize(run.rows); ++r)
      run.rows[r].pitch = rounded(std::clamp(run.rows[r].pitch + changes[r], -limits::bend, limits::bend), 6);
  }

  /// Gives the rows the road's pitch and width there, and then its height and grade at their end.
  std::vector<ReliefError> followRelief(RowRun& run) const {
    Segment previous = *run.before;
    int first = 0;
    for (Row& row : run.rows) {
      const Station& from = wanted(run, first);
      const Station& to = wanted(run, first += row.count);
      // Where the curve stays the same, the easing is free to carry the width.
      const bool canEase = from.s > 0 && (row.count > 1 || run.profile.easeAt > 0);
      const bool tapers = canEase && row.curve == previous.curve && std::abs(to.width - previous.width) > 0.05;
      if (tapers) row = {.count = row.count, .curve = row.curve, .easing = Easing::linear};
      const double width = tapers ? to.width : (from.width + to.width) / 2;
      row.width = std::abs(width - course_.road.width) < 0.005 ? std::nullopt : std::optional(rounded(width, 2));
      row.pitch = rounded((to.grade - from.grade) / row.count / course_.profile.bendPerUnit(), 6);
      previous = valuesOf(row, course_.road);
    }
    std::vector<Station> stations = run.walk();
    // Less than this is the rounding of earlier rows, and must not make level road uneven.
    const auto isOff = [&](const Station& at) {
      return std::abs(at.z - wanted(run, static_cast<int>(&at - stations.data())).z) > 0.02;
    };
    if (std::ranges::any_of(stations, isOff)) fitPitches(run, stations);
    RowRun aimed = run;
    const bool hit = aimed.levelTo(wanted(run, first), std::vector<double>(run.rows.size(), 1));
    if (hit) run = std::move(aimed);

    stations = run.walk();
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
  std::vector<Row> rows;
  int first = 0;
  for (const Row& row : rowsInPlan(course, line)) {
    rows.push_back(row);
    const int end = first + row.count;
    for (; !cuts.empty() && cuts.front() < end; cuts = cuts.subspan(1)) {
      const int last = static_cast<int>(rows.size()) - 1;
      if (cuts.front() > first) first += cutSettledRow(rows, last, cuts.front() - first);
    }
    first = end;
  }
  return ReliefFitter(course, line).withRelief(rows);
}

}  // namespace chicane
