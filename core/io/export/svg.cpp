#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/course/records/records.h"
#include "core/io/export/data/game_rows.h"
#include "core/io/export/even_sections.h"
#include "core/io/export/xml.h"
#include "core/track/mesh/road_style.h"

namespace chicane {
namespace {

/// SVG's y grows downward.
std::string svgPlace(Vec2 place) { return fmt::format("{},{}", decimal(place.x, 3), decimal(-place.y, 3)); }

std::string outlinePath(const CentreLine& line) {
  const std::span<const Station> samples = line.samples();
  std::string path = fmt::format("M{}", svgPlace(samples.front().position));
  for (std::size_t i = 1; i + 1 < samples.size(); ++i) {
    const bool straight = samples[i - 1].heading == samples[i].heading && samples[i].heading == samples[i + 1].heading;
    if (!straight) path += fmt::format(" L{}", svgPlace(samples[i].position));
  }
  return path + (line.loops() ? " Z" : fmt::format(" L{}", svgPlace(samples.back().position)));
}

constexpr Colour svgRoadColour = rgb(0x59616E);
/// How far from the shoulder water, a cliff or a drop is drawn.
constexpr double svgBeyondWidth = 14;

/// Paints what zones and areas make of the road, from the bottom up.
class SvgGround {
 public:
  SvgGround(XmlElement svg, const Track& track) : svg_(svg), track_(track), line_(track.line()) {
    if (!track.course().zones.empty()) spans_ = spansBetweenChanges(line_);
  }

  void addBeyond() {
    for (const Span& span : spans_) {
      for (const Hand hand : bothHands) {
        const Beyond beyond = middleOf(span).side(hand).beyond;
        if (beyond == Beyond::ground) continue;
        const Colour colour = paintAt(span.from, beyond == Beyond::water ? Paint::water : Paint::rock);
        strip(optionOf(beyond).key, shaded(colour, beyond == Beyond::drop ? -0.4 : 0), span,
              pastShoulder(hand, svgBeyondWidth));
      }
    }
  }

  /// For a road whose width zones change.
  void addRoadShape() {
    std::vector<Vec2> left;
    std::vector<Vec2> right;
    // One shape, because a seam would show between two.
    for (const Span& span : spans_) {
      const std::vector<Vec2> corners = outlineOfStrip(line_, span, roadEdges);
      left.insert(left.end(), corners.begin(), corners.begin() + std::ssize(corners) / 2);
      right.insert(right.end(), corners.rbegin(), corners.rbegin() + std::ssize(corners) / 2);
    }
    left.insert(left.end(), right.rbegin(), right.rend());
    shape("road", left).set("fill", hexColour(svgRoadColour));
  }

  void addOverRoad() {
    const std::vector<SurfaceOutline> outlines = zoneSurfaceOutlines(line_);
    const auto addSurfaces = [&](bool onBridge) {
      for (const SurfaceOutline& outline : outlines) {
        if (outline.onBridge == onBridge) surface("surface", outline.surface, outline.corners);
      }
    };
    addSurfaces(false);
    addAreas();
    addCovers(Cover::bridge, svgRoadColour);
    addSurfaces(true);
    addCovers(Cover::tunnel, rgb(0x20222A));
    addWalls();
    addZones();
  }

 private:
  static Vec2 roadEdges(const CrossSection& section) { return {-section.roadEdge(), section.roadEdge()}; }

  static StripEdges pastShoulder(Hand hand, double width) {
    return [=](const CrossSection& section) { return (Vec2(0, width) + section.shoulderEdge(hand)) * signOf(hand); };
  }

  CrossSection middleOf(const Span& span) const { return line_.crossSection(line_.at((span.from + span.to) / 2)); }
  Colour paintAt(double s, Paint paint) const { return colourOf(paint, track_.themeAt(s)); }

  XmlElement shape(std::string_view kind, std::span<const Vec2> corners) {
    std::string path;
    for (const Vec2 corner : corners) path += fmt::format("{}{}", path.empty() ? "M" : " L", svgPlace(corner));
    return svg_.child("path").set("class", kind).set("d", path.empty() ? "" : path + " Z");
  }

  void strip(std::string_view kind, Colour colour, const Span& span, const StripEdges& edges) {
    shape(kind, outlineOfStrip(line_, span, edges)).set("fill", hexColour(colour));
  }

  XmlElement surface(std::string_view kind, SurfaceId id, std::span<const Vec2> corners) {
    const Surface& laid = track_.surfaces()[id];
    const Paint paint = id == SurfaceId::off ? Paint::groundA : id == SurfaceId::wall ? Paint::wall : Paint::shoulderA;
    const Colour colour = laid.colour.value_or(id == SurfaceId::road ? svgRoadColour : paintAt(0, paint));
    return shape(kind, corners)
        .set("data-surface", laid.name)
        .set("fill", hexColour(rgb(colour.r, colour.g, colour.b)));
  }

  void addAreas() {
    int number = 0;
    for (const Area& area : track_.course().areas) {
      XmlElement path = surface("area", track_.surfaces().find(area.surface).value_or(SurfaceId::off), area.corners);
      path.set("id", fmt::format("area-{}", ++number)).set("fill-rule", "evenodd").child("title").text(area.name);
    }
  }

  void addCovers(Cover cover, Colour colour) {
    const auto shoulderEdges = [](const CrossSection& section) {
      return Vec2(-section.shoulderEdge(Hand::left), section.shoulderEdge(Hand::right));
    };
    for (const Span& span : spans_) {
      if (middleOf(span).cover == cover) strip(optionOf(cover).key, colour, span, shoulderEdges);
    }
  }

  void addWalls() {
    for (const Span& span : spans_) {
      for (const Hand hand : bothHands) {
        if (middleOf(span).side(hand).walls)
          strip("wall", paintAt(span.from, Paint::wall), span, pastShoulder(hand, wallThickness));
      }
    }
  }

  /// Unpainted, for a style sheet or a script to use.
  void addZones() {
    int number = 0;
    for (const Zone& zone : track_.course().zones) {
      XmlElement path = shape("zone", outlineOfSpan(line_, line_.ruler().spanOf(zone.stretch)));
      path.set("id", fmt::format("zone-{}", ++number)).set("fill", "none").child("title").text(zone.name);
    }
  }

  XmlElement svg_;
  const Track& track_;
  const CentreLine& line_;
  std::vector<Span> spans_;
};

Box svgBounds(const Track& track) {
  const bool hasBeyond = std::ranges::any_of(
      track.course().zones, [](const Zone& zone) { return zone.beyond.valueOr(Beyond::ground) != Beyond::ground; });
  Box box = track.boundsOfRoutes().grown(track.widestReach() + track.course().road.width / 2 +
                                         (hasBeyond ? svgBeyondWidth : 0));
  for (const Area& area : track.course().areas) {
    for (const Vec2 corner : area.corners) box.add(corner);
  }
  return box;
}

}  // namespace

void exportSvg(ExportJob& job) {
  constexpr double longSidePixels = 512;
  const Box box = svgBounds(job.track);
  const Vec2 pixels = glm::ceil(box.size() / std::max(box.size().x, box.size().y) * longSidePixels);

  pugi::xml_document document;
  XmlElement svg = XmlElement(document).child("svg").set("xmlns", "http://www.w3.org/2000/svg");
  svg.set("width", pixels.x).set("height", pixels.y);
  svg.set("viewBox", fmt::format("{} {} {} {}", decimal(box.low.x, 3), decimal(-box.high.y, 3),
                                 decimal(box.size().x, 3), decimal(box.size().y, 3)));
  svg.child("title").text(job.course().name);
  SvgGround ground(svg, job.track);
  ground.addBeyond();
  for (const LaidBranch& branch : job.track.branches()) {
    XmlElement path = svg.child("path").set("id", fmt::format("branch-{}", &branch - job.track.branches().data() + 1));
    path.set("class", "branch").set("fill", "none").set("stroke", hexColour(svgRoadColour));
    path.set("stroke-width", branch.track->course().road.width)
        .set("stroke-linejoin", "round")
        .set("d", outlinePath(branch.track->line()));
    path.child("title").text(branch.stored->name);
  }
  const bool shaped = std::ranges::any_of(job.course().zones, [](const Zone& zone) { return zone.width.has_value(); });
  if (shaped) {
    ground.addRoadShape();
    job.carried.push_back(CoursePart::widths);
  }
  XmlElement road = svg.child("path").set("id", "road").set("fill", "none");
  road.set("stroke", shaped ? "none" : hexColour(svgRoadColour));
  road.set("stroke-width", job.course().road.width)
      .set("stroke-linejoin", "round")
      .set("d", outlinePath(job.track.line()));
  ground.addOverRoad();
  for (const Gate& gate : job.track.gates()) {
    XmlElement mark = svg.child("path").set("id", gateName(gate));
    mark.set("stroke", gate.number > 0 ? "#f4c820" : "#e02828").set("stroke-width", gate.depth);
    mark.set("d", fmt::format("M{} L{}", svgPlace(gate.centre.beside(-gate.halfWidth)),
                              svgPlace(gate.centre.beside(gate.halfWidth))));
  }
  job.add(xmlFile(document));
}

}  // namespace chicane
