#include "core/geometry/road_index.h"

#include <bit>

namespace chicane {
namespace {

constexpr int stepsInLeaf = 8;

/// Deep enough for a tree over any number of samples.
class NodeStack {
 public:
  bool empty() const { return size_ == 0; }
  void push(int node) { nodes_[size_++] = node; }
  int pop() { return nodes_[--size_]; }

 private:
  std::array<int, 64> nodes_{1};
  int size_ = 1;
};

}  // namespace

RoadIndex::RoadIndex(const CentreLine& line) : line_(line) {
  const auto samples = line.samples();
  while (leaves_ * stepsInLeaf < std::ssize(samples) - 1) leaves_ *= 2;
  boxes_.resize(2 * static_cast<std::size_t>(leaves_));
  for (int leaf = 0; leaf < leaves_; ++leaf) {
    const SampleRun run = runOf(leaf);
    for (int i = run.first; run.first < run.last && i <= run.last; ++i) {
      boxes_[leaves_ + leaf].add(samples[i].position);
      widest_ = std::max(widest_, samples[i].width);
    }
  }
  for (int node = 2 * leaves_ - 1; node > 1; --node) boxes_[node / 2].add(boxes_[node]);
}

SampleRun RoadIndex::runOf(int leaf) const {
  return {leaf * stepsInLeaf, std::min((leaf + 1) * stepsInLeaf, static_cast<int>(line_.samples().size()) - 1)};
}

std::vector<SampleRun> RoadIndex::runsIn(const Box& box) const {
  std::vector<SampleRun> runs;
  for (NodeStack stack; !stack.empty();) {
    const int node = stack.pop();
    if (boxes_[node].empty() || !boxes_[node].touches(box)) continue;
    if (node < leaves_ && !(box.contains(boxes_[node].low) && box.contains(boxes_[node].high))) {
      stack.push(2 * node + 1);
      stack.push(2 * node);
      continue;
    }
    const int leavesBelow = leaves_ / static_cast<int>(std::bit_floor(static_cast<unsigned>(node)));
    const int firstLeaf = node * leavesBelow - leaves_;
    const SampleRun run{runOf(firstLeaf).first, runOf(firstLeaf + leavesBelow - 1).last};
    if (!runs.empty() && runs.back().last == run.first) {
      runs.back().last = run.last;
    } else {
      runs.push_back(run);
    }
  }
  return runs;
}

Projection RoadIndex::onStep(int step, Vec2 place) const {
  const Station& from = line_.samples()[step];
  const Station& to = line_.samples()[step + 1];
  const double t = nearestFraction(place, from.position, to.position);
  const Vec2 away = place - glm::mix(from.position, to.position, t);
  const double distance = glm::length(away);
  return {mix(from.s, to.s, t), std::copysign(distance, glm::dot(away, rightOf(from.forward + to.forward))), distance};
}

Projection RoadIndex::nearest(Vec2 place, double within) const {
  Projection best;
  const auto reach = [&](int node) { return boxes_[node].empty() ? infinity : boxes_[node].distanceTo(place); };
  for (NodeStack stack; !stack.empty();) {
    const int node = stack.pop();
    if (reach(node) >= std::min(best.distance, within)) continue;
    if (node < leaves_) {
      const int nearer = reach(2 * node) <= reach(2 * node + 1) ? 2 * node : 2 * node + 1;
      stack.push(nearer ^ 1);
      stack.push(nearer);
      continue;
    }
    const SampleRun run = runOf(node - leaves_);
    for (int step = run.first; step < run.last; ++step) {
      if (const Projection found = onStep(step, place); found.distance < std::min(best.distance, within)) best = found;
    }
  }
  return best;
}

Projection RoadIndex::follow(Vec2 place, double s) const {
  if (line_.empty()) return {};
  const auto samples = line_.samples();
  const int steps = static_cast<int>(samples.size()) - 1;
  const auto ahead = [&](int sample) { return glm::dot(place - samples[sample].position, samples[sample].forward); };

  // Walks to the step whose two normals enclose the place, which makes `s` change smoothly beside a curve.
  int step = std::clamp(floorToInt(s / line_.sampleSpacing()), 0, steps - 1);
  const int direction = ahead(step) < 0 ? -1 : 1;
  for (int walked = 0; walked < steps && (direction < 0 ? ahead(step) < 0 : ahead(step + 1) > 0); ++walked) {
    const int next = step + direction;
    if (!line_.loops() && (next < 0 || next == steps)) {
      const int end = next < 0 ? 0 : steps;
      const double offset = samples[end].offsetOf(place);
      return {samples[end].s + ahead(end), offset, std::abs(offset)};
    }
    step = wrapped(next, steps);
  }
  const double span = ahead(step) - ahead(step + 1);
  const double found = mix(samples[step].s, samples[step + 1].s, span > 0 ? clamp01(ahead(step) / span) : 0);
  const Station station = line_.at(found);
  return {found, station.offsetOf(place), glm::distance(place, station.position)};
}

}  // namespace chicane
