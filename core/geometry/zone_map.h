#pragma once

#include <span>
#include <vector>

#include "core/geometry/cross_section.h"
#include "core/geometry/ruler.h"

namespace chicane {

/// Where one side of a road is open to another route. On a lap, the spans may reach past either end.
struct Mouth {
  Hand hand = Hand::left;
  /// The edge lies on the other road.
  Span open;
  /// With the gores, over which the shoulder grows back.
  Span whole;
  /// The other road's lane lines are the ones that show.
  bool hidesLanes = false;
};

/// A course's zones, laid along its road.
class ZoneMap {
 public:
  ZoneMap() = default;
  ZoneMap(const Course& course, const Ruler& ruler);

  void open(const Mouth& mouth, const Ruler& ruler);

  /// `width` is what the rows or points say at `s`. The zones are those that cover `within`, which matters only where
  /// one begins or ends at `s`.
  CrossSection at(double s, double width, double within) const;

  /// In order: where a zone or one of its tapers begins or ends. Between two of these, only widths change, and evenly.
  std::span<const double> changes() const { return changes_; }
  double widestShoulder() const { return widestShoulder_; }
  bool changesWidth() const { return changesWidth_; }

 private:
  /// The keys of one zone that blend.
  struct Taper {
    /// Moved by a lap for the part past the start line.
    Span span;
    double ramp = 0;
    std::optional<double> width;
    std::optional<int> lanes;
    std::array<std::optional<double>, 2> shoulders;
  };

  /// Road along which the same zones apply.
  struct Run {
    double begin = 0;
    CrossSection section;
    std::vector<Patch> patches;
    std::vector<Taper> tapers;
  };

  static void lay(Run& run, const Zone& zone, const Span& span, double ramp, const Surfaces& surfaces);

  void applyMouths(CrossSection& section, double s, double within) const;

  std::vector<Run> runs_{1};
  /// One that crosses the start line is here for each of its parts.
  std::vector<Mouth> mouths_;
  std::vector<double> changes_;
  double widestShoulder_ = 0;
  bool changesWidth_ = false;
};

}  // namespace chicane
