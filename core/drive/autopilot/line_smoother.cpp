#include "core/drive/autopilot/line_smoother.h"

namespace chicane {
namespace {

// The line is an elastic rod. One set of springs pulls it to where it is wanted, and others push it out of where it may
// not be. A spring is given by the length of rod that it bends: the shorter, the stiffer.
constexpr double secondsToSwerve = 0.7;
constexpr double quickSpringLength = 5;
constexpr double clearSpringLength = 0.8;

double stiffnessOf(double length) { return 1 / square(square(length)); }

/// Symmetric equations with two diagonals on each side of the main one.
struct BandedEquations {
  /// Row i's factors for the unknowns i, i + 1 and i + 2.
  std::vector<Vec3> rows;
  std::vector<double> sums;

  explicit BandedEquations(std::size_t size) : rows(size + 2, Vec3(0)), sums(size + 2) {}

  void addSpring(std::size_t i, double stiffness, double restsAt) {
    rows[i].x += stiffness;
    sums[i] += stiffness * restsAt;
  }

  /// By Gaussian elimination, which uses the equations up.
  std::vector<double> solve() && {
    const std::size_t size = rows.size() - 2;
    for (std::size_t i = 0; i < size; ++i) {
      const Vec3 share = rows[i] / rows[i].x;
      rows[i + 1] -= share.y * Vec3(rows[i].y, rows[i].z, 0);
      rows[i + 2].x -= share.z * rows[i].z;
      sums[i + 1] -= share.y * sums[i];
      sums[i + 2] -= share.z * sums[i];
    }
    for (std::size_t i = size; i-- > 0;)
      sums[i] = (sums[i] - rows[i].y * sums[i + 1] - rows[i].z * sums[i + 2]) / rows[i].x;
    sums.resize(size);
    return std::move(sums);
  }
};

/// The straight way from one node to the next.
struct Chord {
  double length = 0;
  /// Its angle to the road where it begins and where it ends.
  double leaving = 0;
  double arriving = 0;
};

class LineSmoother {
 public:
  LineSmoother(const Corridor& corridor, std::span<const double> wanted, const Track& track)
      : corridor_(corridor),
        wanted_(wanted),
        line_(track.line()),
        inPlan_(track.course().handling.model == HandlingModel::free),
        swerve_(std::clamp(secondsToSwerve * track.course().handling.topSpeed, 10.0, 80.0)),
        steps_(static_cast<int>(wanted.size()) - 1),
        overlap_(line_.closed() ? ceilToInt(8 * swerve_ / line_.sampleSpacing()) : 0) {
    for (int node = 0; node <= steps_ + 2 * overlap_; ++node) offsets_.push_back(wanted[sampleOf(node)]);
  }

  std::vector<double> offsets(const Progress* progress) {
    // In plan the rod's bends are only nearly linear in the offsets, so they are measured again.
    const int rounds = inPlan_ ? 3 : 1;
    for (int round = 0; round < rounds; ++round) {
      const BandedEquations rod = rodEquations();
      // Stiffening the springs by degrees lets the places where they touch settle.
      constexpr int passes = 36;
      for (int pass = 1; pass <= passes && !isCancelled(progress); ++pass)
        solveWith(rod, std::min(stiffnessOf(swerve_) * std::exp2(pass), stiffnessOf(clearSpringLength)));
    }
    std::vector<double> result(offsets_.begin() + overlap_, offsets_.end() - overlap_);
    if (line_.closed()) result.back() = result.front();
    return result;
  }

 private:
  /// A lap is unrolled with some road repeated at each end, so that its two ends agree.
  int sampleOf(int node) const { return line_.closed() ? wrapped(node - overlap_, steps_) : node; }

  Chord chordAfter(int node) const {
    const double spacing = line_.sampleSpacing();
    const double slope = (offsets_[node + 1] - offsets_[node]) / spacing;
    if (!inPlan_) return {spacing, slope, slope};
    const Station& from = line_.samples()[sampleOf(node)];
    const Station& to = line_.samples()[sampleOf(node) + 1];
    const Vec2 chord = to.beside(offsets_[node + 1]) - from.beside(offsets_[node]);
    const double heading = headingOf(chord);
    return {std::max(glm::length(chord), spacing / 4), wrapAngle(heading - from.heading),
            wrapAngle(heading - to.heading)};
  }

  /// Those of the least sum of squared curvature, with the pull toward the wanted line.
  BandedEquations rodEquations() const {
    const auto size = static_cast<int>(offsets_.size());
    BandedEquations rod(size);
    Chord before = chordAfter(0);
    for (int node = 1; node + 1 < size; ++node) {
      const Chord after = chordAfter(node);
      // How the turn at this node changes with its own offset and its neighbours'.
      const Vec3 factors(1 / before.length, -1 / before.length - 1 / after.length, 1 / after.length);
      const Vec3 now(offsets_[node - 1], offsets_[node], offsets_[node + 1]);
      const double rest = after.leaving - before.arriving - glm::dot(factors, now);
      const double weight = 2 / (before.length + after.length);
      for (int i = 0; i < 3; ++i) {
        for (int j = i; j < 3; ++j) rod.rows[node - 1 + i][j - i] += weight * factors[i] * factors[j];
        rod.sums[node - 1 + i] -= weight * factors[i] * rest;
      }
      before = after;
    }
    for (int node = 0; node < size; ++node)
      rod.addSpring(node, stiffnessOf(swerve_) * line_.sampleSpacing(), wanted_[sampleOf(node)]);
    // An open road's line begins where the car stands.
    if (!line_.closed()) rod.addSpring(0, 1, std::clamp(0.0, corridor_.clear[0].left, corridor_.clear[0].right));
    return rod;
  }

  void solveWith(BandedEquations equations, double stiffness) {
    for (int node = 0; node < std::ssize(offsets_); ++node) {
      const auto keepIn = [&](const Room& room, double spring) {
        if (!room.holds(offsets_[node]))
          equations.addSpring(node, spring * line_.sampleSpacing(), std::clamp(offsets_[node], room.left, room.right));
      };
      keepIn(corridor_.clear[sampleOf(node)], stiffness);
      keepIn(corridor_.quick[sampleOf(node)], std::min(stiffness, stiffnessOf(quickSpringLength)));
    }
    offsets_ = std::move(equations).solve();
  }

  const Corridor& corridor_;
  std::span<const double> wanted_;
  const CentreLine& line_;
  /// An arcade car follows the road by itself, so only its moves across it count.
  bool inPlan_;
  double swerve_;
  int steps_;
  int overlap_;
  std::vector<double> offsets_;
};

}  // namespace

std::vector<double> smoothLineIn(const Corridor& corridor, std::span<const double> wanted, const Track& track,
                                 const Progress* progress) {
  return LineSmoother(corridor, wanted, track).offsets(progress);
}

}  // namespace chicane
