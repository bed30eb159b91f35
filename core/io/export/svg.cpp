#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/io/export/game_rows.h"
#include "core/io/export/xml.h"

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

}  // namespace

void exportSvg(ExportJob& job) {
  constexpr double longSidePixels = 512;
  const Box box = job.track.index().bounds().grown(job.track.reach() + job.course().road.width / 2);
  const Vec2 pixels = glm::ceil(box.size() / std::max(box.size().x, box.size().y) * longSidePixels);

  pugi::xml_document document;
  XmlElement svg = XmlElement(document).child("svg").set("xmlns", "http://www.w3.org/2000/svg");
  svg.set("width", pixels.x).set("height", pixels.y);
  svg.set("viewBox", fmt::format("{} {} {} {}", decimal(box.low.x, 3), decimal(-box.high.y, 3),
                                 decimal(box.size().x, 3), decimal(box.size().y, 3)));
  svg.child("title").text(job.course().name);
  XmlElement road = svg.child("path").set("id", "road").set("fill", "none").set("stroke", "#59616e");
  road.set("stroke-width", job.course().road.width)
      .set("stroke-linejoin", "round")
      .set("d", outlinePath(job.track.line()));
  for (const Gate& gate : job.track.gates()) {
    XmlElement mark = svg.child("path").set("id", gateName(gate));
    mark.set("stroke", gate.number > 0 ? "#f4c820" : "#e02828").set("stroke-width", gate.depth);
    mark.set("d", fmt::format("M{} L{}", svgPlace(gate.centre.beside(-gate.halfWidth)),
                              svgPlace(gate.centre.beside(gate.halfWidth))));
  }
  job.add(xmlFile(document));
}

}  // namespace chicane
