#include "core/edit/table/row_run.h"

#include <Eigen/Cholesky>

#include "core/course/limits.h"

namespace chicane {
namespace {

/// A miss of heading or grade counts as the metres that it makes over this distance.
constexpr double aimingLever = 200;
constexpr double allowedMiss = 0.004;

/// What is aimed: a value of each row, and the three numbers, all in metres, that it moves at the run's end.
struct Aim {
  double Row::*value;
  Vec3 (*miss)(const Station& end, const Station& target);
  /// Of one radian, or one unit of grade, added between two stations.
  Vec3 (*effect)(const Station& from, const Station& to, const Station& end);
};

constexpr Aim planAim{&Row::curve,
                      [](const Station& end, const Station& target) {
                        return Vec3(target.position - end.position,
                                    aimingLever * wrapAngle(target.heading - end.heading));
                      },
                      [](const Station& from, const Station& to, const Station& end) {
                        return Vec3(rightOf(end.position - (from.position + to.position) / 2.0), aimingLever);
                      }};

constexpr Aim heightAim{&Row::pitch,
                        [](const Station& end, const Station& target) {
                          return Vec3(target.z - end.z, 0, aimingLever * (target.grade - end.grade));
                        },
                        [](const Station& from, const Station& to, const Station& end) {
                          return Vec3(end.s - (from.s + to.s) / 2, 0, aimingLever);
                        }};

/// How each row's value moves the end, through its own segments and the next row's easing.
std::vector<Vec3> effectsOfRows(const RowRun& run, std::span<const Station> stations, const Aim& aim) {
  const auto count = static_cast<int>(run.rows.size());
  std::vector<Vec3> effects(count, Vec3(0));
  const bool steers = aim.value == &Row::curve;
  for (int r = 0, at = 0; r < count; ++r) {
    const int previous = wrapped(r - 1, count);
    const bool easesFromPrevious = (r > 0 || !run.before) && !(steers && run.rows[previous].leave);
    for (int i = 0; i < run.rows[r].count; ++i, ++at) {
      const Vec3 effect = aim.effect(stations[at], stations[at + 1], stations.back()) * run.profile.bendPerUnit();
      const double weight = blendWeight(run.rows[r], i, run.profile.easeAt);
      effects[r] += effect * weight * (steers ? leaveWeight(run.rows[r], i, run.profile.easeAt) : 1);
      if (easesFromPrevious) effects[previous] += effect * (1 - weight);
    }
  }
  return effects;
}

/// The least changes, in the sum of squares over all segments, that would make up for the miss if all were linear.
std::vector<double> leastChanges(const RowRun& run, std::span<const Vec3> effects, std::span<const double> freedom,
                                 Vec3 miss) {
  const auto column = [](Vec3 v) { return Eigen::Vector3d(v.x, v.y, v.z); };
  Eigen::Matrix3d normal = Eigen::Matrix3d::Zero();
  for (std::size_t r = 0; r < effects.size(); ++r)
    normal += column(effects[r]) * column(effects[r]).transpose() * (freedom[r] / run.rows[r].count);
  // Keeps it solvable where the rows cannot move the end every way, as in a circle.
  normal.diagonal().array() += 1e-10 * normal.trace() + 1e-30;
  const Eigen::Vector3d pull = normal.llt().solve(column(miss));
  std::vector<double> changes;
  changes.reserve(effects.size());
  for (std::size_t r = 0; r < effects.size(); ++r)
    changes.push_back(column(effects[r]).dot(pull) * freedom[r] / run.rows[r].count);
  return changes;
}

/// Keeps the fewest decimals that still hit the target.
bool roundValues(RowRun& run, const Station& target, std::span<const double> freedom, const Aim& aim) {
  const std::vector<Row> exact = run.rows;
  for (const int decimals : {3, 4, 5, 6, 8, 10, 12}) {
    for (std::size_t r = 0; r < exact.size(); ++r) {
      if (!(std::abs(exact[r].*aim.value) <= limits::bend)) return false;
      if (freedom[r] > 0) run.rows[r].*aim.value = rounded(exact[r].*aim.value, decimals);
    }
    if (glm::length(aim.miss(run.walk().back(), target)) < allowedMiss) return true;
  }
  return false;
}

/// Newton's method, with shorter steps where a whole one would make things worse.
bool aimAt(RowRun& run, const Station& target, std::span<const double> freedom, const Aim& aim) {
  constexpr int mostWalks = 40;
  std::vector<Station> stations = run.walk();
  Vec3 miss = aim.miss(stations.back(), target);
  for (int walks = 0; walks < mostWalks && glm::length(miss) > allowedMiss / 100;) {
    const std::vector<double> changes = leastChanges(run, effectsOfRows(run, stations, aim), freedom, miss);
    const std::vector<Row> old = run.rows;
    const double oldMiss = glm::length(miss);
    for (int halvings = 0; halvings < 8 && !(glm::length(miss) < oldMiss); ++halvings, ++walks) {
      for (std::size_t r = 0; r < old.size(); ++r)
        run.rows[r].*aim.value = old[r].*aim.value + std::ldexp(changes[r], -halvings);
      stations = run.walk();
      miss = aim.miss(stations.back(), target);
    }
    if (!(glm::length(miss) < oldMiss)) break;
  }
  return glm::length(miss) < allowedMiss && roundValues(run, target, freedom, aim);
}

}  // namespace

RowRun RowRun::of(const Course& course) {
  const StartPose& pose = course.route.start;
  return {{.position = {pose.x, pose.y}, .heading = radians(pose.heading), .z = pose.z, .grade = pose.grade},
          course.route.closed ? std::nullopt : std::optional(valuesBefore(course, 0)),
          course.route.rows().items(),
          course.profile,
          course.road};
}

std::vector<Station> RowRun::walk() const {
  const double step = profile.segmentMetres;
  std::vector<Station> stations{start};
  stations.reserve(segmentCount(rows) + 1);
  Segment from = before ? *before : valuesAfter(rows.back(), road);
  for (const Row& row : rows) {
    for (int i = 0; i < row.count; ++i) {
      const Segment segment = segmentOf(row, i, from, road, profile);
      Station& last = stations.back();
      last.width = segment.width;
      const Piece arc{last.position, last.heading, step, segment.curve * profile.bendPerUnit() / step};
      const double grade = last.grade + segment.pitch * profile.bendPerUnit();
      stations.push_back({last.s + step, arc.positionAt(step), directionOf(arc.headingAt(step)), arc.headingAt(step),
                          arc.curvature, last.z + step * (last.grade + grade) / 2, grade, segment.width});
    }
    from = valuesAfter(row, road);
  }
  return stations;
}

bool RowRun::steerTo(const Station& target, std::span<const double> freedom) {
  return aimAt(*this, target, freedom, planAim);
}

bool RowRun::levelTo(const Station& target, std::span<const double> freedom) {
  return aimAt(*this, target, freedom, heightAim);
}

std::vector<double> RowRun::sizesOf(double Row::*value) const {
  std::vector<double> sizes;
  sizes.reserve(rows.size());
  for (const Row& row : rows) sizes.push_back(std::abs(row.*value));
  return sizes;
}

int firstSettledSegment(const Row& row) { return row.easing == Easing::none ? 1 : std::max(1, row.blendCount()); }

bool cutsCleanly(const Row& row, int segment) {
  return row.rise == 0 && segment >= firstSettledSegment(row) && segment <= row.count - row.leaveCount();
}

}  // namespace chicane
