#pragma once

#include <functional>
#include <vector>

#include "core/track/track.h"

namespace chicane {

/// Road along which only widths and lane lines change, and those evenly, to within a centimetre.
struct EvenSection {
  Span span;
  CrossSection start;
  CrossSection end;
};

/// In order, from the start line to the road's end. A uniform road is one. The line must outlive them.
std::vector<EvenSection> evenSections(const CentreLine& line);

/// The centre line along a span, with both ends. The span may cross the start line.
std::vector<Station> stationsOfSpan(const CentreLine& line, const Span& span);

struct SurfaceOutline {
  SurfaceId surface = SurfaceId::road;
  std::vector<Vec2> corners;
  bool onBridge = false;
};

/// Where zones lay another surface on the road or a shoulder. Later ones lie on top.
std::vector<SurfaceOutline> zoneSurfaceOutlines(const CentreLine& line);

/// The offsets of a strip's two edges.
using StripEdges = std::function<Vec2(const CrossSection&)>;

/// From the line's start to its end, cut where a zone or a taper begins or ends.
std::vector<Span> spansBetweenChanges(const CentreLine& line);

/// Round a strip along one of those spans.
std::vector<Vec2> outlineOfStrip(const CentreLine& line, const Span& span, const StripEdges& edges);

/// Round the road and shoulders along a span.
std::vector<Vec2> outlineOfSpan(const CentreLine& line, const Span& span);

}  // namespace chicane
