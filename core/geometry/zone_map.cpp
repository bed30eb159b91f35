#include "core/geometry/zone_map.h"

namespace chicane {
namespace {

/// Rounding a place's fraction must not leave a sliver between two zones that meet.
constexpr double sliver = 1e-3;

void sortWithoutSlivers(std::vector<double>& distances) {
  std::ranges::sort(distances);
  const auto repeats = std::ranges::unique(distances, [](double a, double b) { return b - a < sliver; });
  distances.erase(repeats.begin(), repeats.end());
}

double rampOf(const Zone& zone, const Span& span, double lap) {
  const bool blends = zone.width || zone.lanes || zone.shoulder;
  return blends && span.length() < lap - sliver ? std::min(zone.ramp, span.length() / 2) : 0;
}

}  // namespace

ZoneMap::ZoneMap(const Course& course, const Ruler& ruler) : widestShoulder_(course.road.shoulder) {
  const Run usual{.section = usualCrossSection(course.road)};
  runs_ = {usual};
  if (course.zones.empty() || !ruler.hasRoad()) return;

  const double lap = ruler.length();
  const auto add = [&](std::vector<double>& distances, double s) {
    s = ruler.onRoad(s);
    if (s > sliver && s < lap - sliver) distances.push_back(s);
  };
  std::vector<Span> spans;
  std::vector<double> ends;
  std::vector<const Zone*> zones;
  for (const Zone& zone : course.zones) {
    if (!ruler.holds(zone.stretch)) continue;
    zones.push_back(&zone);
    const Span span = spans.emplace_back(ruler.spanOf(zone.stretch));
    const double ramp = rampOf(zone, span, lap);
    for (const double s : {span.from, span.to}) add(ends, s);
    for (const double s : {span.from, span.from + ramp, span.to - ramp, span.to}) add(changes_, s);
    widestShoulder_ = std::max(widestShoulder_, zone.shoulder.value_or(0));
    changesWidth_ = changesWidth_ || zone.width;
  }
  sortWithoutSlivers(ends);
  sortWithoutSlivers(changes_);
  for (const double s : ends) runs_.emplace_back(usual).begin = s;

  const Surfaces surfaces(course);
  for (std::size_t i = 0; i < runs_.size(); ++i) {
    Run& run = runs_[i];
    const double middle = (run.begin + (i + 1 < runs_.size() ? runs_[i + 1].begin : lap)) / 2;
    for (std::size_t z = 0; z < spans.size(); ++z) {
      const double shift = middle < spans[z].from ? lap : 0;
      const Span span{spans[z].from - shift, spans[z].to - shift};
      if (middle < span.to) lay(run, *zones[z], span, rampOf(*zones[z], span, lap), surfaces);
    }
    for (Roadside& side : run.section.sides) side.walls = side.walls || run.section.cover != Cover::none;
  }
}

void ZoneMap::lay(Run& run, const Zone& zone, const Span& span, double ramp, const Surfaces& surfaces) {
  CrossSection& section = run.section;
  section.cover = zone.cover.valueOr(section.cover);
  if (const std::optional<SurfaceId> surface = surfaces.find(zone.surface); surface && zone.across) {
    run.patches.push_back(
        {std::min(zone.across->x, zone.across->y), std::max(zone.across->x, zone.across->y), *surface});
  } else if (surface) {
    section.surface = *surface;
    run.patches.clear();
  }

  Taper taper{span, ramp, zone.width, zone.lanes};
  for (const Hand hand : bothHands) {
    if (!includes(zone.side, hand)) continue;
    Roadside& side = section.sides[static_cast<int>(hand)];
    side.kerbs = zone.kerbs.value_or(side.kerbs);
    side.walls = zone.walls.value_or(side.walls);
    side.surface = surfaces.find(zone.shoulderSurface).value_or(side.surface);
    side.beyond = zone.beyond.valueOr(side.beyond);
    taper.shoulders[static_cast<int>(hand)] = zone.shoulder;
  }
  if (zone.width || zone.lanes || zone.shoulder) run.tapers.push_back(taper);
}

void ZoneMap::open(const Mouth& mouth, const Ruler& ruler) {
  const double lap = ruler.length();
  for (const double shift : {-lap, 0.0, lap}) {
    if ((shift != 0 && !ruler.closed()) || mouth.whole.to + shift <= 0 || mouth.whole.from + shift >= lap) continue;
    Mouth& moved = mouths_.emplace_back(mouth);
    for (double* const s : {&moved.whole.from, &moved.open.from, &moved.open.to, &moved.whole.to}) {
      *s += shift;
      if (*s > sliver && *s < lap - sliver) changes_.push_back(*s);
    }
  }
  sortWithoutSlivers(changes_);
}

void ZoneMap::applyMouths(CrossSection& section, double s, double within) const {
  for (const auto& [hand, open, whole, hidesLanes] : mouths_) {
    if (within < whole.from || within > whole.to) continue;
    Roadside& side = section.sides[static_cast<int>(hand)];
    side.walls = false;
    side.beyond = Beyond::ground;
    if (within >= open.from && within <= open.to) {
      side.opening = Opening::mouth;
      side.shoulder = 0;
      side.kerbs = false;
    } else {
      side.opening = std::max(side.opening, Opening::gore);
      side.shoulder *= clamp01(within < open.from ? (open.from - s) / (open.from - whole.from)
                                                  : (s - open.to) / (whole.to - open.to));
    }
    if (!hidesLanes) continue;
    section.lanes = 1;
    section.laneChange = {};
  }
}

CrossSection ZoneMap::at(double s, double width, double within) const {
  const Run& run =
      *(std::ranges::upper_bound(runs_.begin() + 1, runs_.end(), within + sliver / 2, {}, &Run::begin) - 1);
  CrossSection section = run.section;
  section.width = width;
  section.patches = run.patches;
  for (const Taper& taper : run.tapers) {
    const double share = taper.ramp > 0 ? clamp01(std::min(s - taper.span.from, taper.span.to - s) / taper.ramp) : 1;
    if (taper.width) section.width = mix(section.width, *taper.width, share);
    for (int hand = 0; hand < 2; ++hand) {
      double& shoulder = section.sides[hand].shoulder;
      shoulder = mix(shoulder, taper.shoulders[hand].value_or(shoulder), share);
    }
    if (taper.lanes && *taper.lanes != section.lanes) {
      section.laneChange = {section.lanes, share};
      section.lanes = *taper.lanes;
    }
  }
  if (!mouths_.empty()) applyMouths(section, s, within + sliver / 2);
  return section;
}

}  // namespace chicane
