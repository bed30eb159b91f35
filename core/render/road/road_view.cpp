#include "core/base/raster.h"
#include "core/render/backdrop.h"
#include "core/render/raster/blit.h"
#include "core/render/raster/spans.h"
#include "core/render/road/road_perspective.h"
#include "core/render/views.h"
#include "core/track/road_style.h"

namespace chicane {
namespace {

class RoadPainter {
 public:
  RoadPainter(Image& image, const Track& track, Assets& assets, const Shot& shot)
      : image_(image),
        track_(track),
        assets_(assets),
        shot_(shot),
        perspective_(track, shot, image.width, image.height),
        style_(track, shot.options.bare),
        themes_(themeBlendFor(track, shot)) {}

  void paint() {
    for (const RoadSlice& slice : perspective_.slices()) paintSlice(slice);
    LayerShift shift;
    if (!shot_.options.bare) shift = [this](double rate, int width) { return layerShift(rate, width); };
    drawBackdrop(image_, assets_, themes_, perspective_.horizon(), perspective_.skyEnd(), shift);
    if (!shot_.options.bare) paintSprites();
  }

 private:
  struct Standing {
    double ahead;
    double offset;
    Frame frame;
    double height;
    double opacity = 1;
  };

  double fogAt(double ahead) const { return themes_.fogAmount() * std::pow(ahead / perspective_.reach(), 1.3); }

  void paintSlice(const RoadSlice& slice) {
    const int top = firstPixel(slice.far.centre.y, image_.height);
    const double rise = slice.far.centre.y - slice.near.centre.y;
    if (top >= slice.clipRow) return;
    const double middle = perspective_.cameraAt() + (slice.near.ahead + slice.far.ahead) / 2;
    const Theme& theme = themeOfRoad(track_, shot_, middle);
    const Shading fog = shadingOf(themes_.colour(&Theme::fog), fogAt(slice.far.ahead));
    std::array<Colour, paintCount> palette;
    for (int i = 0; i < paintCount; ++i) palette[i] = fog.of(colourOf(static_cast<Paint>(i), theme));
    const int beyondEnds = std::abs(floorToInt(middle / track_.line().segmentLength()));
    const Stripe stripe = style_.stripeOfSegment(slice.segment >= 0 ? slice.segment : beyondEnds);

    for (int y = top; y < slice.clipRow; ++y) {
      const RoadEdge edge = edgeAtShare(slice, rise < 0 ? clamp01((y + 0.5 - slice.near.centre.y) / rise) : 1);
      fillPixels(image_.row(y), image_.width,
                 palette[static_cast<int>(stripe == Stripe::a ? Paint::groundA : Paint::groundB)]);
      if (slice.segment < 0) continue;
      const double s = track_.line().onRoad(perspective_.cameraAt() + edge.ahead);
      const Stripe marked = style_.stripeAt(s);
      for (const Band& band : style_.bands(marked >= Stripe::chequerA ? marked : stripe)) {
        const auto [from, to] = columnsOf(edge, band.left.offsetFor(edge.width), band.right.offsetFor(edge.width));
        fillPixels(image_.row(y) + from, to - from, palette[static_cast<int>(band.paint)]);
      }
      if (shot_.options.gates) paintGates(y, edge, s);
    }
    if (shot_.options.segmentMarks) veilPixels(image_.row(top), image_.width, rgb(255, 40, 40, 200));
  }

  std::pair<int, int> columnsOf(const RoadEdge& edge, double left, double right) const {
    const int from = firstPixel(edge.centre.x + left * edge.pixelsPerMetre, image_.width);
    return {from, std::max(from, firstPixel(edge.centre.x + right * edge.pixelsPerMetre, image_.width))};
  }

  void paintGates(int y, const RoadEdge& edge, double s) {
    for (const Gate& gate : track_.gates()) {
      if (std::abs(track_.line().distanceAlong(gate.centre.s, s)) > gate.depth / 2) continue;
      const auto [from, to] = columnsOf(edge, -gate.halfWidth, gate.halfWidth);
      veilPixels(image_.row(y) + from, to - from, rgb(gateColour.r, gateColour.g, gateColour.b, 150));
    }
  }

  /// What a lap would leave over is taken back in its curves and hills, so that the seam does not show.
  Vec2 layerShift(double rate, int width) const {
    constexpr double pixelsPerRadian = 1000;  // the article's 10 pixels for each unit of curve
    constexpr double largestLift = 60;
    const CentreLine& line = track_.line();
    const double pixelsPerUnit = track_.course().profile.bendPerUnit() * pixelsPerRadian * rate;
    const BendSums here = track_.bendsUpTo(shot_.focus.s);
    Vec2 shift = here.net * pixelsPerUnit;
    if (line.closed()) {
      const BendSums lap = track_.bendsUpTo(line.length());
      const Vec2 leftOver(std::remainder(lap.net.x * pixelsPerUnit, width), lap.net.y * pixelsPerUnit);
      shift -= leftOver * here.absolute / glm::max(lap.absolute, Vec2(1e-12));
    }
    shift.y += line.samples().front().grade * pixelsPerRadian * rate;
    return {shift.x, largestLift * rate * std::tanh(shift.y / (2 * largestLift))};
  }

  void addScenery(std::vector<Standing>& standing) {
    const double length = track_.line().length();
    const double from = perspective_.cameraAt();
    const double to = from + perspective_.reach();
    // A short lap may be in view several times.
    constexpr int mostLaps = 4;
    const int firstLap = track_.line().closed() ? floorToInt(from / length) : 0;
    const int lastLap = track_.line().closed() ? std::min(floorToInt(to / length), firstLap + mostLaps) : 0;
    for (int lap = firstLap; lap <= lastLap; ++lap) {
      const double shift = lap * length;
      for (const Placement& object : sceneryAlong(track_, std::max(0.0, from - shift), std::min(length, to - shift))) {
        const Sprite& sprite = assets_.sprite(track_.course(), object.kind, track_.themeAt(object.s));
        const double turn = sprite.directions > 1 ? object.heading - track_.line().at(object.s).heading : 0;
        standing.push_back({object.s + shift - from, object.offset, sprite.pose(turn, object.motion, shot_.seconds),
                            sprite.height * object.scale});
      }
    }
  }

  void addFigure(std::vector<Standing>& standing, const Figure& figure) {
    // At its true size a car hides the road ahead from so low a camera.
    constexpr double carScale = 0.75;
    const CentreLine& line = track_.line();
    const double carAhead = shot_.focus.s - perspective_.cameraAt();
    const double ahead = carAhead + line.distanceAlong(shot_.focus.s, figure.s);
    const Sprite& sprite = assets_.sprite(track_.course(), figure.kind, track_.themeAt(figure.s));
    // A car between the camera and the player's fades, so that it does not hide it.
    const double opacity = (figure.ghost ? ghostOpacity : 1) * clamp01((ahead / carAhead - 0.7) / 0.2);
    standing.push_back({ahead, figure.offset,
                        sprite.pose(figure.heading - line.at(figure.s).heading, figure.motion, shot_.seconds),
                        sprite.height * carScale, opacity});
  }

  void paintSprites() {
    constexpr double fadingShare = 0.12;
    std::vector<Standing> standing;
    addScenery(standing);
    for (const Figure& figure : shot_.others) addFigure(standing, figure);
    addFigure(standing, shot_.focus);
    std::ranges::stable_sort(standing, std::greater<>(), &Standing::ahead);
    for (const Standing& each : standing) {
      const auto spot = perspective_.spotOf(each.ahead, each.offset);
      if (!spot) continue;
      const double arrived = clamp01((1 - each.ahead / perspective_.reach()) / fadingShare);
      drawScaled(image_, each.frame, standingOn(spot->foot, each.frame, each.height * spot->pixelsPerMetre),
                 shadingOf(themes_.colour(&Theme::fog), fogAt(each.ahead), each.opacity * arrived), spot->clipRow);
    }
  }

  Image& image_;
  const Track& track_;
  Assets& assets_;
  const Shot& shot_;
  RoadPerspective perspective_;
  RoadStyle style_;
  ThemeBlend themes_;
};

}  // namespace

void renderRoad(Image& image, const Track& track, Assets& assets, const Shot& shot) {
  if (!track.line().empty()) return RoadPainter(image, track, assets, shot).paint();
  const ThemeBlend themes = themeBlendFor(track, shot);
  std::ranges::fill(image.pixels, themes.colour(&Theme::groundA));
  LayerShift still;
  if (!shot.options.bare) still = [](double, int) { return Vec2(0); };
  drawBackdrop(image, assets, themes, image.height / 2.0, image.height / 2, still);
}

}  // namespace chicane
