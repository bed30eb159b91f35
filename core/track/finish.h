#pragma once

#include <array>
#include <optional>

#include "core/assets/image.h"
#include "core/track/mesh/road_style.h"

namespace chicane {

enum class Pattern : std::uint8_t { none, specks, glints, waves, strata, scrub, chevrons, warning };

/// How a piece of road or land looks, in any theme. The top-down view, the scene and the glTF all draw from this.
struct Finish {
  Paint paint = Paint::roadA;
  /// See `shaded`.
  double tone = 0;
  Pattern pattern = Pattern::none;
  /// A surface whose own colour or image takes the paint's place.
  std::optional<SurfaceId> surface{};
};

Finish finishOf(SurfaceId surface, Stripe stripe, const Surfaces& surfaces);
Finish finishOf(const Band& band, Stripe stripe, const Surfaces& surfaces);
Colour colourOf(const Finish& finish, const Theme& theme, const Surfaces& surfaces);
/// Null if it has none.
const ImageRef* imageOf(const Finish& finish, const Surfaces& surfaces);

/// A pattern's three shades of one colour.
enum class Shade : std::uint8_t { plain, dark, light };
inline constexpr int shadeCount = 3;

inline constexpr int patternSide = 64;
/// Rows from the top, which is north or ahead.
using PatternTile = std::array<Shade, patternSide * patternSide>;

const PatternTile& tileOf(Pattern pattern);
Colour colourOf(Shade shade, Pattern pattern, Colour plain);
Image imageOf(Pattern pattern, Colour plain);

/// Metres for each copy of the strata on a face of rock.
inline constexpr double strataTileSize = 9;

/// The patterns of pads point along the road. The others, and all images, lie north up.
constexpr bool followsRoad(Pattern pattern) { return pattern >= Pattern::chevrons; }

/// Lays a repeating picture on the ground.
struct UvMap {
  Vec2 origin{0};
  Vec2 originUv{0};
  /// How fast u and v grow with each metre east and north.
  Vec2 alongU{0};
  Vec2 alongV{0};

  Vec2 at(Vec2 place) const {
    return originUv + Vec2(glm::dot(place - origin, alongU), glm::dot(place - origin, alongV));
  }
};

/// For a finish that has no road to follow. A pad's pattern points `forward`.
UvMap groundUvMap(const Finish& finish, Vec2 forward = {0, 1});
/// For a band between two offsets. A pad's pattern fits across it a whole number of times.
UvMap bandUvMap(const Finish& finish, const Station& station, double left, double right);

}  // namespace chicane
