#include "core/geometry/fitting/plan_fit.h"

#include "core/course/limits.h"

namespace chicane {
namespace {

/// The share of the slack that the first guess may use, and then each pass of merging. Cheap merges go first.
constexpr double firstShare = 0.25;
constexpr std::array mergeShares{0.45, 0.7, 1.0, 1.0, 1.0};

/// The bend that leaves `from` in one direction and reaches `to` in another, with the largest arc that fits.
std::optional<FitBend> bendBetween(Vec2 from, Vec2 leaving, Vec2 to, Vec2 arriving) {
  constexpr double inLine = 1e-7;
  const Vec2 chord = to - from;
  const double sine = cross(leaving, arriving);
  if (std::abs(sine) < inLine) {
    if (std::abs(cross(leaving, chord)) > 1e-4 || glm::dot(leaving, arriving) < 0) return std::nullopt;
    return FitBend{from + chord / 2.0, glm::length(chord) / 2};
  }
  const double ahead = cross(chord, arriving) / sine;
  const double behind = cross(leaving, chord) / sine;
  if (!(ahead > 0 && behind > 0)) return std::nullopt;
  return FitBend{from + leaving * ahead, std::min(ahead, behind)};
}

void chooseKeys(std::vector<FitTarget>& targets) {
  constexpr double widestGap = 16;
  constexpr double largestBulge = 0.1;
  std::size_t last = 0;
  for (std::size_t i = 1; i + 1 < targets.size(); ++i) {
    const Vec2 from = targets[last].position;
    const Vec2 to = targets[i + 1].position;
    const FitTarget& between = targets[(last + i + 1) / 2];
    targets[i].key = glm::distance(from, to) > widestGap ||
                     distanceToLine(between.position, from, to) > largestBulge * between.slack;
    if (targets[i].key) last = i;
  }
}

class PlanFitter {
 public:
  PlanFitter(std::vector<FitTarget> targets, bool closed) : targets_(std::move(targets)), closed_(closed) {
    chooseKeys(targets_);
    guess();
  }

  /// One pass over the road that takes out every bend it can do without. False if there was none.
  bool merge(double share, Progress* progress) {
    const int before = count();
    // An open road keeps both of its ends.
    const int keptAtEnd = closed_ ? 0 : 1;
    const int fewest = closed_ ? 3 : 2;
    for (int i = keptAtEnd; i < count() - keptAtEnd && count() > fewest;) {
      if (isCancelled(progress)) break;
      if (!replace(i, 2, joined(i), share) && !replace(i, 1, {}, share)) ++i;
    }
    return count() < before;
  }

  /// Lets each bend and its neighbours find their best places.
  void polish() {
    for (int i = closed_ ? 0 : 1; i < count() - (closed_ ? 0 : 1); i += 2) replace(i, 0, {}, 1);
  }

  /// Makes the arcs as long as the slack allows. They grow by turns, so that neighbours share the leg between them.
  void roundOut() {
    constexpr int mostRounds = 40;
    std::vector<int> growing;
    for (int i = closed_ ? 0 : 1; i < count() - (closed_ ? 0 : 1); ++i) growing.push_back(i);
    for (int round = 0; round < mostRounds; ++round) std::erase_if(growing, [&](int i) { return !grow(i); });
  }

  PlanFit result() const {
    PlanFit fit{.distances = std::vector<double>(targets_.size())};
    double middle = 0;
    for (int i = 0; i < count(); ++i) {
      const BendShape shape = shapeOf(i);
      const FitBend bend = bendAt(i);
      const FitBend next = bendAt(i + 1);
      const bool turns = shape.radius() < limits::radius;
      fit.points.push_back(
          {.x = bend.position.x, .y = bend.position.y, .radius = turns ? shape.radius() : Point{}.radius});
      for (int t = bend.first; t < endOf(i); ++t) {
        fit.distances[t % total()] = middle + shape.alongOf(targets_[t % total()].position);
      }
      middle += glm::distance(bend.position, next.position) - bend.tangent - next.tangent +
                (shape.arcLength() + shapeOf(i + 1).arcLength()) / 2;
    }
    // The first target may belong to any bend, and those that come round before it are a lap on.
    for (int t = 0; t < bends_.front().first % total(); ++t) fit.distances[t] -= middle;
    for (int t = 1; t < total(); ++t) fit.distances[t] = std::max(fit.distances[t], fit.distances[t - 1]);
    return fit;
  }

 private:
  int count() const { return static_cast<int>(bends_.size()); }
  int total() const { return static_cast<int>(targets_.size()); }
  Vec2 place(int target) const { return targets_[target % total()].position; }

  /// Any index. Round a closed road, `first` counts on; an open one repeats its ends.
  FitBend bendAt(int index) const {
    if (!closed_) return bends_[std::clamp(index, 0, count() - 1)];
    FitBend bend = bends_[wrapped(index, count())];
    bend.first = wrapped(bend.first - bends_.front().first, total()) + bends_.front().first +
                 (index - wrapped(index, count())) / count() * total();
    return bend;
  }
  int endOf(int index) const { return closed_ || index + 1 < count() ? bendAt(index + 1).first : total(); }
  BendShape shapeOf(int i) const { return {bendAt(i - 1).position, bendAt(i), bendAt(i + 1).position}; }

  /// The bend from the middle of one step of the trace to the middle of a later one, if it follows the targets.
  std::optional<FitBend> bendAcross(int from, int to) const {
    const Vec2 start = (place(from) + place(from + 1)) / 2.0;
    const Vec2 end = (place(to) + place(to + 1)) / 2.0;
    std::optional<FitBend> bend = bendBetween(start, glm::normalize(place(from + 1) - place(from)), end,
                                              glm::normalize(place(to + 1) - place(to)));
    if (!bend) return std::nullopt;
    bend->first = from + 1;
    return strainOf({start, {*bend}, end, to + 1}, targets_) <= firstShare ? bend : std::nullopt;
  }

  /// Covers the trace with bends, each as long as it can be. One across a single point always fits.
  void guess() {
    const int lastStep = closed_ ? total() : total() - 2;
    if (!closed_) bends_.push_back({place(0), 0, 0});
    for (int from = 0; from < lastStep;) {
      const double room =
          std::min(glm::distance(place(from), place(from + 1)), glm::distance(place(from + 1), place(from + 2)));
      FitBend best{place(from + 1), room / 2, from + 1};
      int reach = 1;
      for (int span = 2; span <= 2 * reach + 16 && from + reach < lastStep; span += 1 + span / 8) {
        const int to = std::min(from + span, lastStep);
        if (const std::optional<FitBend> bend = bendAcross(from, to)) {
          best = *bend;
          reach = to - from;
        }
      }
      bends_.push_back(best);
      from += reach;
    }
    if (!closed_) bends_.push_back({place(total() - 1), 0, total() - 1});
  }

  /// The one bend, if any, that has the outer legs of this one and the next.
  std::optional<FitBend> joined(int i) const {
    if (!closed_ && i + 2 >= count()) return std::nullopt;
    const FitBend a = bendAt(i);
    const FitBend b = bendAt(i + 1);
    const Vec2 in = glm::normalize(a.position - bendAt(i - 1).position);
    const Vec2 out = glm::normalize(bendAt(i + 2).position - b.position);
    if (cross(in, b.position - a.position) * cross(b.position - a.position, out) <= 0) return std::nullopt;
    return bendBetween(a.position - in * a.tangent, in, b.position + out * b.tangent, out);
  }

  /// Puts `bend`, if there is one, in the place of `removed` bends from `index` on, and settles the neighbours.
  /// Keeps that only if it strains the road by no more than `share`. Two bends always need one in their place.
  bool replace(int index, int removed, std::optional<FitBend> bend, double share) {
    if (removed == 2 && !bend) return false;
    constexpr int neighbours = 3;
    const int spare = count() - removed;
    const int first = index - (closed_ ? std::min(neighbours, spare / 2) : std::min(neighbours, index));
    const int end = std::min(index + removed + neighbours, closed_ ? first + count() : count());
    // Counting from the second lap keeps the targets' indices above 0.
    const int lap = closed_ ? count() : 0;
    FitStretch stretch{bendAt(first - 1).position, {}, bendAt(end).position, endOf(lap + end - 1)};
    for (int i = first; i < end; ++i) {
      if (i == index && bend) stretch.bends.push_back({bend->position, bend->tangent, bendAt(lap + i).first});
      if (i < index || i >= index + removed) stretch.bends.push_back(bendAt(lap + i));
    }
    if (removed == 0) share = std::min(share, strainOf(stretch, targets_));
    constexpr double nearMiss = 1.5;
    settle(stretch, targets_, Weighing::broad);
    if (const double strain = strainOf(stretch, targets_); share == 1 && strain > 1 && strain < nearMiss)
      settle(stretch, targets_, Weighing::worst);
    if (!(strainOf(stretch, targets_) <= share)) return false;

    keep(stretch, first);
    if (stretch.size() < end - first) bends_.erase(bends_.begin() + wrapped(end - 1, count()));
    return true;
  }

  bool grow(int index) {
    const int i = index + (closed_ ? count() : 0);
    FitStretch stretch{
        bendAt(i - 2).position, {bendAt(i - 1), bendAt(i), bendAt(i + 1)}, bendAt(i + 2).position, endOf(i + 1)};
    if (!lengthenArc(stretch, targets_) || !(strainOf(stretch, targets_) <= 1)) return false;
    keep(stretch, index - 1);
    return true;
  }

  void keep(FitStretch& stretch, int first) {
    for (FitBend& settled : stretch.bends) settled.first %= total();
    for (int i = 0; i < stretch.size(); ++i) bends_[wrapped(first + i, count())] = stretch.bends[i];
  }

  std::vector<FitTarget> targets_;
  bool closed_;
  std::vector<FitBend> bends_;
};

}  // namespace

PlanFit fitPlan(std::vector<FitTarget> targets, bool closed, bool roundest, Progress* progress) {
  PlanFitter fitter(std::move(targets), closed);
  for (std::size_t pass = 0; pass < mergeShares.size(); ++pass) {
    const bool merged = fitter.merge(mergeShares[pass], progress);
    if (isCancelled(progress)) break;
    if (progress != nullptr) progress->done = (pass + 1.0) / mergeShares.size();
    if (mergeShares[pass] < 1) continue;
    fitter.polish();
    if (!merged) break;
  }
  if (roundest) fitter.roundOut();
  return fitter.result();
}

}  // namespace chicane
