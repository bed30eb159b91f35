#include "core/render/scene/basin_view.h"

#include <bit>

#include "core/base/raster.h"
#include "core/track/land/landforms.h"

namespace chicane {
namespace {

constexpr std::array basinKinds{Basin::water, Basin::valley};

/// For one pixel: a bit for each terrace whose outline its ray passes through, in a byte for each of `basinKinds`.
using Openings = std::uint16_t;

/// Where each pixel's ray meets level ground. A tangent for each row and each column does for all pixels.
class GroundRays {
 public:
  GroundRays(const AngleProjection& view, int width) : view_(view) {
    for (int x = 0; x < width; ++x) {
      const double across = x + 0.5 - view.centre.x;
      columns_.push_back({directionOf(view.azimuth + across / view.pixelsPerRadian()),
                          std::tan(view.droop * square(across) / view.pixelsPerRadian())});
    }
  }

  void beginRow(int y) {
    row_ = y + 0.5;
    rowSlope_ = std::tan(view_.elevation - (row_ - view_.centre.y) / view_.pixelsPerRadian());
    if (!view_.parallel()) return;
    rowStart_ = view_.rayThrough({0.5, row_});
    step_ = view_.rayThrough({1.5, row_}).origin - rowStart_.origin;
  }

  /// A ray that does not fall ends very far away.
  Vec2 placeAt(int x, double height) const {
    constexpr double gentlestFall = 1e-4;
    if (view_.parallel()) {
      const double length = (rowStart_.origin.z - height) / std::max(gentlestFall, -rowStart_.direction.z);
      return rowStart_.origin + step_ * static_cast<double>(x) + rowStart_.direction * length;
    }
    const Column& column = columns_[x];
    const double fall = std::max(gentlestFall, -(rowSlope_ + column.slope));
    return Vec2(view_.eye) + column.direction * ((view_.eye.z - height) * (1 - rowSlope_ * column.slope) / fall);
  }

 private:
  struct Column {
    Vec2 direction;
    /// What the droop adds to a row's.
    double slope;
  };

  const AngleProjection& view_;
  std::vector<Column> columns_;
  double row_ = 0;
  double rowSlope_ = 0;
  Ray rowStart_{};
  Vec3 step_{0};
};

class BasinPainter {
 public:
  BasinPainter(Image& image, QuadPainter& painter, SceneGatherer& scene)
      : image_(image),
        painter_(painter),
        scene_(scene),
        view_(scene.camera.projection),
        openings_(image.pixels.size()) {}

  void paint() {
    for (const Track* const route : scene_.track.routes()) {
      for (const BasinPiece& piece : route->landforms().basins) traceOutlines(piece);
    }
    if (top_ > bottom_) return;
    const ThemeBlend themes = themeBlendFor(scene_.track, scene_.shot);
    for (const Basin basin : basinKinds) {
      for (const Terrace& terrace : terracesOf(basin)) looks_.push_back(lookOf(terrace, themes));
    }
    GroundRays rays(view_, image_.width);
    for (int y = bottom_; y >= top_; --y) paintRow(rays, y);
    std::ranges::sort(scene_.sunken, std::greater(), &SceneItem::depth);
    for (const SceneItem& item : scene_.sunken) paintSunken(std::get<Face>(item.shape));
  }

 private:
  struct TerraceLook {
    double height;
    const Texture* texture;
    UvMap map;
    /// Fog lies thicker in a valley.
    double mist;
  };

  TerraceLook lookOf(const Terrace& terrace, const ThemeBlend& themes) const {
    constexpr double mistPerMetre = 0.016;
    const Surfaces& surfaces = scene_.track.surfaces();
    const Colour colour = mix(colourOf(terrace.finish, *themes.from, surfaces),
                              colourOf(terrace.finish, *themes.to, surfaces), themes.share);
    return {scene_.track.groundLevel() - terrace.depth, &scene_.textures.pattern(terrace.finish.pattern, colour),
            groundUvMap(terrace.finish), terrace.depth * mistPerMetre};
  }

  Openings* openingsIn(int y) { return openings_.data() + static_cast<std::ptrdiff_t>(y) * image_.width; }

  void traceOutlines(const BasinPiece& piece) {
    for (std::size_t level = 0; level < piece.outlines.size(); ++level) {
      const auto bit = static_cast<Openings>(1U << (level + (piece.basin == basinKinds[0] ? 0 : 8)));
      const double height = scene_.track.groundLevel() - terracesOf(piece.basin)[level].depth;
      painter_.trace(atHeight(piece.outlines[level], height), [this, bit](const std::array<Vec2, 3>& pixels) {
        fillConvex(pixels, image_.width, image_.height, [&](int y, int from, int to) {
          for (Openings& each : std::span(openingsIn(y) + from, to - from)) each |= bit;
          top_ = std::min(top_, y);
          bottom_ = std::max(bottom_, y);
        });
      });
    }
  }

  /// Null where the ground is whole.
  const TerraceLook* lookThrough(Openings openings) const {
    const int water = std::countr_one(static_cast<std::uint8_t>(openings));
    const int valley = std::countr_one(static_cast<std::uint8_t>(openings >> 8U));
    if (water == 0 && valley == 0) return nullptr;
    return &looks_[water >= valley ? water - 1 : terraceCount + valley - 1];
  }

  void paintRow(GroundRays& rays, int y) {
    // Fog and the texture's level change slowly, so they are found once for so many pixels.
    constexpr int longestRun = 16;
    rays.beginRow(y);
    const Openings* const openings = openingsIn(y);
    Colour* const pixels = image_.row(y);
    for (int from = 0, to = 1; from < image_.width; from = to++) {
      while (to < image_.width && to % longestRun != 0 && openings[to] == openings[from]) ++to;
      const TerraceLook* const look = lookThrough(openings[from]);
      if (look == nullptr) continue;
      const Vec2 first = rays.placeAt(from, look->height);
      const Image& texels = levelFor(*look, first);
      const Shading shading = scene_.haze.shading(std::min(1.0, scene_.haze.remoteness(first) + look->mist));
      Vec2 uv = glm::fract(look->map.at(first));
      const Vec2 step =
          (look->map.at(rays.placeAt(to - 1, look->height)) - look->map.at(first)) / std::max(1.0, to - 1.0 - from);
      for (int x = from; x < to; ++x, uv += step) pixels[x] = shading.of(texelAt(texels, uv));
    }
  }

  const Image& levelFor(const TerraceLook& look, Vec2 place) const {
    const Vec3 toViewer = view_.toViewer({place, look.height});
    const double grazing = std::sqrt(glm::length(toViewer) / std::max(0.01, toViewer.z));
    const double texelsPerPixel =
        patternSide * look.map.alongU.x * grazing / view_.pixelsPerMetreAt({place, look.height});
    const std::vector<Image>& levels = look.texture->levels;
    return levels[std::min<std::size_t>(std::ilogb(std::max(1.0, texelsPerPixel)), levels.size() - 1)];
  }

  void paintSunken(const Face& face) {
    painter_.trace(face.corners, [&](const std::array<Vec2, 3>& pixels) {
      fillConvex(pixels, image_.width, image_.height, [&](int y, int from, int to) {
        for (int x = from; x < to; ++x) {
          if (lookThrough(openingsIn(y)[x]) != nullptr)
            face.material.shading.lay(image_.at(x, y), face.material.colour);
        }
      });
    });
  }

  Image& image_;
  QuadPainter& painter_;
  SceneGatherer& scene_;
  const AngleProjection& view_;
  std::vector<Openings> openings_;
  /// The rows that have any.
  int top_ = std::numeric_limits<int>::max();
  int bottom_ = 0;
  /// The terraces of each of `basinKinds`.
  std::vector<TerraceLook> looks_;
};

}  // namespace

void drawBasins(Image& image, QuadPainter& painter, SceneGatherer& scene) {
  const bool fromAbove = scene.camera.projection.eye.z > scene.track.groundLevel();
  const auto hasBasins = [](const Track* route) { return !route->landforms().basins.empty(); };
  if (fromAbove && std::ranges::any_of(scene.track.routes(), hasBasins)) BasinPainter(image, painter, scene).paint();
}

}  // namespace chicane
