#include "core/render/road/road_perspective.h"
#include "core/render/views.h"
#include "core/track/mesh/road_style.h"
#include "tests/bench/cairo_canvas.h"
#include "tests/bench/scenes.h"
#include "tests/bench/suite.h"

namespace chicane::bench {
namespace {

struct Trapezium {
  std::array<Vec2, 4> corners;
  Colour colour;
  int layer = 0;
};

Trapezium rowsOf(int top, int bottom, Colour colour) {
  return {{Vec2(0, top), Vec2(frameWidth, top), Vec2(frameWidth, bottom), Vec2(0, bottom)}, colour};
}

/// Projected and clipped beforehand, with hidden segments left out, so that Cairo only fills.
std::vector<Trapezium> trapeziaOf(const Track& track, const Shot& shot, const Image& picture) {
  const RoadPerspective perspective(track, shot, frameWidth, frameHeight);
  const RoadStyle style(track, true);
  const Theme theme;
  std::vector<Trapezium> shapes;
  for (int top = 0, y = 1; y <= perspective.skyEnd(); ++y) {
    if (y < perspective.skyEnd() && picture.at(0, y) == picture.at(0, top)) continue;
    shapes.push_back(rowsOf(top, y, picture.at(0, top)));
    top = y;
  }
  for (const RoadSlice& slice : perspective.slices()) {
    const int top = firstPixel(slice.far.centre.y, frameHeight);
    if (top >= slice.clipRow) continue;
    const Stripe stripe = style.stripeOfSegment(slice.segment);
    const auto corner = [&](int y, Lateral lateral) {
      const RoadEdge edge = edgeAtShare(slice, (y - slice.near.centre.y) / (slice.far.centre.y - slice.near.centre.y));
      return Vec2(edge.centre.x + lateral.offsetFor(edge.storedWidth) * edge.pixelsPerMetre, y);
    };
    shapes.push_back(rowsOf(top, slice.clipRow, stripe == Stripe::a ? theme.groundA : theme.groundB));
    for (const Band& band : bandsAcross(usualCrossSection(track.course().road), theme, stripe)) {
      if (band.layer < Layer::road) continue;
      shapes.push_back({{corner(top, band.left), corner(top, band.right), corner(slice.clipRow, band.right),
                         corner(slice.clipRow, band.left)},
                        colourOf(band.paint, theme),
                        static_cast<int>(band.layer)});
    }
  }
  return shapes;
}

/// `joined` makes one path of the neighbours in the list that have the same colour.
void fillTrapezia(cairo_t* cairo, const std::vector<Trapezium>& shapes, bool joined) {
  for (std::size_t i = 0; i < shapes.size(); ++i) {
    const Colour colour = shapes[i].colour;
    addOutline(cairo, shapes[i].corners);
    if (joined && i + 1 < shapes.size() && shapes[i + 1].colour == colour) continue;
    // Cairo's bytes run blue, green, red.
    cairo_set_source_rgb(cairo, colour.b / 255.0, colour.g / 255.0, colour.r / 255.0);
    cairo_fill(cairo);
  }
}

}  // namespace

void addRoad(Suite& suite) {
  Course course = sampleCourse("article-table");
  course.profile.drawSegments = 300;
  course.profile.flat = true;
  const auto track = std::make_shared<Track>(course);
  const auto assets = std::make_shared<Assets>();
  const auto image = std::make_shared<Image>(frameWidth, frameHeight);
  Shot shot = shotAt(*track, 47);
  shot.options.bare = true;
  const auto draw = [=] { renderRoad(*image, *track, *assets, shot); };
  draw();
  const Image own = *image;
  suite.time("road", draw);
  const auto fill = [=] { std::ranges::fill(image->pixels, rgb(0x72B942)); };
  suite.time("fill", fill);

  const Cairo cairo = cairoFor(image->pixels.data(), CAIRO_FORMAT_RGB24, frameWidth, frameHeight);
  std::vector<Trapezium> shapes = trapeziaOf(*track, shot, own);
  for (const bool joined : {false, true}) {
    const std::string name = joined ? "road-cairo/a path a colour" : "road-cairo/a path a shape";
    if (joined) {
      std::ranges::sort(shapes, {}, [](const Trapezium& shape) {
        return std::pair(shape.layer, std::bit_cast<std::uint32_t>(shape.colour));
      });
    }
    const auto peer = [=] { fillTrapezia(cairo.get(), shapes, joined); };
    fill();
    peer();
    suite.agree(name, shareAlike(own, *image));
    suite.time(name, peer);
  }
  suite.add({"Bare road, 1280×720, 300 segments", "road", "filling the frame", "fill", Aim::within, 1.3});
  suite.add({"", "road", "Cairo", "road-cairo", Aim::quicker, 1});
}

}  // namespace chicane::bench
