#include "core/geometry/fitting/smoothing.h"

#include <deque>

namespace chicane {
namespace {

/// A Gaussian mean round each point of an evenly spaced trace. Past an open end the values are
/// mirrored through the end, which therefore stays put.
std::vector<Vec2> blurred(const std::vector<Vec2>& values, bool closed, double deviation) {
  const auto count = static_cast<int>(values.size());
  const int reach = std::min(ceilToInt(3 * deviation), count - 1);
  std::vector<double> weights;
  for (int k = 0; k <= reach; ++k) weights.push_back(std::exp(-square(k / deviation) / 2));
  const auto valueAt = [&](int i) {
    if (closed) return values[wrapped(i, count)];
    const int end = std::clamp(i, 0, count - 1);
    return 2.0 * values[end] - values[2 * end - i];
  };
  std::vector<Vec2> means;
  for (int i = 0; i < count; ++i) {
    Vec2 sum(0);
    double total = 0;
    for (int k = -reach; k <= reach; ++k) {
      sum += valueAt(i + k) * weights[std::abs(k)];
      total += weights[std::abs(k)];
    }
    means.push_back(sum / total);
  }
  return means;
}

/// A plain blur pulls corners inward. Adding back the blur of what it took puts them where they were.
std::vector<Vec2> denoised(std::vector<Vec2> values, bool closed, double deviation) {
  if (deviation <= 0) return values;
  std::vector<Vec2> smooth = blurred(values, closed, deviation);
  for (std::size_t i = 0; i < values.size(); ++i) values[i] -= smooth[i];
  values = blurred(values, closed, deviation);
  for (std::size_t i = 0; i < values.size(); ++i) smooth[i] += values[i];
  return smooth;
}

/// Drops and adds points until no step is far from `spacing`.
void evenOut(Trace& trace, double spacing) {
  const double shortest = 0.5 * spacing;
  const double longest = 1.5 * spacing;
  std::vector<TracePoint> even{trace[0]};
  for (int i = 1; i <= trace.steps(); ++i) {
    const TracePoint next = trace[i];
    const auto step = [&] { return glm::distance(even.back().position, next.position); };
    if (i < trace.steps() && step() < shortest) continue;
    while (even.size() > 1 && step() < shortest) even.pop_back();
    const TracePoint from = even.back();
    const int parts = ceilToInt(step() / longest);
    for (int part = 1; part < parts; ++part) even.push_back(mix(from, next, 1.0 * part / parts));
    even.push_back(next);
  }
  if (trace.closed) even.pop_back();
  trace.points = std::move(even);
}

/// Eases the turns of a trace one at a time, as if it were a stiff wire.
class Wire {
 public:
  Wire(Trace& trace, const LeastRadius& leastRadius) : trace_(trace), leastRadius_(leastRadius) {}

  /// How much work it has done.
  long long moves() const { return moves_; }

  /// False if there was nothing to do.
  bool relax() {
    std::deque<int> waiting;
    std::vector<bool> queued(trace_.size(), false);
    const auto look = [&](int index) {
      const int i = trace_.closed ? wrapped(index, trace_.size()) : index;
      if (isEnd(i) || queued[i] || tightness(i) <= 1) return;
      queued[i] = true;
      waiting.push_back(i);
    };
    for (int i = 0; i < trace_.size(); ++i) look(i);
    const bool tight = !waiting.empty();
    moves_ += trace_.size() / 4;
    constexpr int movesForEach = 60;
    for (auto moves = movesForEach * std::ssize(waiting); moves > 0 && !waiting.empty(); --moves) {
      const int i = waiting.front();
      waiting.pop_front();
      ++moves_;
      queued[i] = false;
      if (tightness(i) > 1) ease(i);
      for (int near = i - 2; near <= i + 2; ++near) look(near);
    }
    return tight;
  }

  /// A small loop cannot open out, because it turns just as far whatever its shape. This takes its points away.
  void cutKinks() {
    constexpr double kink = 1.3;
    std::vector<TracePoint> kept;
    for (int i = 0; i < trace_.size(); ++i) {
      if (i == 0 || isEnd(i) || tightness(i) < kink) kept.push_back(trace_[i]);
    }
    trace_.points = std::move(kept);
  }

 private:
  bool isEnd(int i) const { return !trace_.closed && (i <= 0 || i >= trace_.size() - 1); }
  Vec2& place(int i) const { return trace_.points[wrapped(i, trace_.size())].position; }

  /// The least radius over that of the largest arc that fits.
  double tightness(int i) const {
    const Vec2 in = place(i) - place(i - 1);
    const Vec2 out = place(i + 1) - place(i);
    const double a = glm::length(in);
    const double b = glm::length(out);
    const double room = (a * b + glm::dot(in, out)) * std::min(a, b) / 2;
    return room > 1e-12 ? leastRadius_(trace_.points[i]) * std::abs(cross(in, out)) / room : infinity;
  }

  /// Moves the point and its neighbours as little as takes the excess out of its turn.
  void ease(int i) {
    const Vec2 chord = place(i + 1) - place(i - 1);
    if (const double span = glm::dot(chord, chord); span > square(samePlace)) {
      place(i) += chord * (glm::dot(place(i - 1) + chord / 2.0 - place(i), chord) / span / 2);
    }
    const Vec2 in = place(i) - place(i - 1);
    const Vec2 out = place(i + 1) - place(i);
    const double shorter = std::min(glm::length(in), glm::length(out));
    if (shorter < samePlace) return;
    // Aiming a little wide lets the work end.
    constexpr double aim = 0.93;
    constexpr double largestChange = 0.5;
    const double allowed = aim * 2 * std::atan(shorter / 2 / leastRadius_(trace_.points[i]));
    const double turn = -std::atan2(cross(in, out), glm::dot(in, out));
    const double excess = std::clamp(turn - std::clamp(turn, -allowed, allowed), -largestChange, largestChange);
    const Vec2 byBefore = rightOf(in) / glm::dot(in, in);
    const Vec2 byAfter = rightOf(out) / glm::dot(out, out);
    const std::array<Vec2, 3> gradient{isEnd(i - 1) ? Vec2(0) : byBefore, -byBefore - byAfter,
                                       isEnd(i + 1) ? Vec2(0) : byAfter};
    double size = 1e-12;
    for (const Vec2 part : gradient) size += glm::dot(part, part);
    for (int k = 0; k < 3; ++k) place(i - 1 + k) -= gradient[k] * (excess / size);
  }

  Trace& trace_;
  const LeastRadius& leastRadius_;
  long long moves_ = 0;
};

}  // namespace

Trace smoothed(const Trace& trace, double planReach, double heightReach) {
  Trace even = trace.resampled(std::max(1.0, planReach / 4));
  const double spacing = even.length / even.steps();
  std::vector<Vec2> places;
  std::vector<Vec2> heights;
  for (const TracePoint& point : even.points) {
    places.push_back(point.position);
    heights.emplace_back(point.z, 0);
  }
  places = denoised(std::move(places), even.closed, planReach / spacing);
  heights = denoised(std::move(heights), even.closed, heightReach / spacing);
  for (int i = 0; i < even.size(); ++i) {
    even.points[i].position = places[i];
    even.points[i].z = heights[i].x;
  }
  return even;
}

Trace thinned(const Trace& trace, double step) {
  Trace thin{.points = {trace[0]}, .closed = trace.closed, .length = trace.length};
  for (int i = 1; i < trace.size(); ++i) {
    const bool isEnd = !trace.closed && i + 1 == trace.size();
    if (isEnd || glm::distance(thin.points.back().position, trace[i].position) >= step) thin.points.push_back(trace[i]);
  }
  return thin;
}

Trace closedUp(const Trace& trace) {
  constexpr double longestOverrun = 0.15;
  const Vec2 start = trace[0].position;
  const double gap = glm::distance(start, trace.points.back().position);
  // An end that overran lies about as far from the start as it has come since it passed there.
  const double earliest = trace.length - std::min(longestOverrun * trace.length, 2 * gap);
  int kept = trace.size();
  double nearest = 0.8 * gap;
  for (int i = trace.size() - 2; i >= 2 && trace[i + 1].along > earliest; --i) {
    if (const double away = distanceToLine(start, trace[i].position, trace[i + 1].position); away < nearest) {
      nearest = away;
      kept = i + 1;
    }
  }
  // The step onto the start needs room to make up for passing beside it.
  while (kept < trace.size() && kept > 3 && trace[kept - 1].along > earliest - 4 * nearest &&
         glm::distance(trace[kept - 1].position, start) < 3 * nearest)
    --kept;
  return Trace::through(std::span(trace.points).first(kept), true);
}

Trace openedOut(const Trace& trace, double spacing, const LeastRadius& leastRadius, const Progress* progress) {
  constexpr int roundsBetweenCuts = 20;
  constexpr int mostRounds = 600;
  Trace open = trace.resampled(spacing);
  evenOut(open, spacing);
  Wire wire(open, leastRadius);
  // A scribble that is tight all over must not take long, so past half of this its kinks are cut at every round.
  const long long mostMoves = 3'000'000 + 100LL * open.size();
  for (int round = 1; round <= mostRounds && wire.moves() < mostMoves && open.size() > 2 && wire.relax(); ++round) {
    if (round % roundsBetweenCuts == 0 || wire.moves() > mostMoves / 2) wire.cutKinks();
    evenOut(open, spacing);
    if (isCancelled(progress)) break;
  }
  return open;
}

}  // namespace chicane
