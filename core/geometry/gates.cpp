#include "core/geometry/gates.h"

namespace chicane {
namespace {

double distanceTo(const Gate& gate, Vec2 place) {
  const Vec2 local(gate.centre.offsetOf(place), glm::dot(place - gate.centre.position, gate.centre.forward));
  return glm::length(glm::max(glm::abs(local) - Vec2(gate.halfWidth, gate.depth / 2), 0.0));
}

/// Whether one of `a`'s sides has all of `b` beyond it.
bool separates(const Gate& a, const Gate& b) {
  Box seen;
  for (const Vec2 corner : b.outline())
    seen.add(Vec2(a.centre.offsetOf(corner), glm::dot(corner - a.centre.position, a.centre.forward)));
  const Vec2 half(a.halfWidth, a.depth / 2);
  return !seen.touches({-half, half});
}

}  // namespace

bool Gate::contains(Vec2 place, double margin) const { return distanceTo(*this, place) <= margin; }

std::array<Vec2, 4> Gate::outline() const {
  const Vec2 along = centre.forward * (depth / 2);
  return {centre.beside(-halfWidth) - along, centre.beside(halfWidth) - along, centre.beside(halfWidth) + along,
          centre.beside(-halfWidth) + along};
}

double gateDepth(const Handling& handling) { return handling.topSpeed / stepsPerSecond + 0.75; }

Gate gateAt(const Course& course, const CentreLine& line, double s) {
  const double depth = gateDepth(course.handling);
  const double inset = line.loops() ? 0 : std::min(depth, line.length()) / 2;
  const Station centre = line.at(std::clamp(s, inset, line.length() - inset));
  return {.s = s, .centre = centre, .halfWidth = line.crossSection(centre).widerShoulderEdge(), .depth = depth};
}

std::vector<Gate> gatesOf(const Course& course, const CentreLine& line) {
  std::vector<Gate> gates;
  if (line.empty()) return gates;
  const auto add = [&](int number, Id id, double s) {
    gates.push_back(gateAt(course, line, s));
    gates.back().number = number;
    gates.back().id = id;
  };
  add(0, line.anchors().front().id, 0);
  for (const Anchor& anchor : line.anchors()) {
    const Tag tag = course.route.tagAt(anchor.index);
    if (tag == Tag::checkpoint) add(static_cast<int>(gates.size()), anchor.id, anchor.begin);
  }
  if (!line.closed()) {
    add(0, line.anchors().back().id, line.length());
    // A car can stop short of the very end, so the finish is timed at the gate's middle.
    gates.back().s = gates.back().centre.s;
    gates.back().isFinish = true;
  }
  return gates;
}

bool touchesOtherRoad(const Gate& gate, const CentreLine& line, const RoadIndex& index) {
  const double shoulder = line.widestShoulder();
  const double reach = gate.halfWidth + gate.depth + index.widest() / 2 + shoulder;
  const auto samples = line.samples();
  for (const SampleRun run : index.runsIn(Box::around(gate.centre.position, reach))) {
    for (int i = run.first; i <= run.last; ++i) {
      const Station& other = samples[i];
      const double half = line.crossSection(other).widerShoulderEdge();
      // Even the tightest hairpin is still the gate's own stretch this far along.
      if (line.separation(gate.centre.s, other.s) < gate.depth + pi / 2 * (gate.halfWidth + half)) continue;
      const Gate slice{.centre = other, .halfWidth = half, .depth = line.sampleSpacing()};
      if (gatesTouch(gate, slice)) return true;
    }
  }
  return false;
}

bool gatesTouch(const Gate& a, const Gate& b) { return !separates(a, b) && !separates(b, a); }

}  // namespace chicane
