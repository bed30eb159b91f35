#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/colour.h"
#include "core/course/parts.h"

namespace chicane {

/// Which of Chicane's own sets of scenery art a theme shows.
enum class ArtSet : std::uint8_t { classic, coast, desert, city };

/// One picture of the backdrop. It repeats sideways, stands on the horizon, and is drawn pixel for pixel on a
/// screen 360 high.
struct BackdropLayer {
  ImageRef image;
  double rate = 0.5;
  UnknownKeys unknown;
  bool operator==(const BackdropLayer&) const = default;
};

enum class LaneLines : std::uint8_t { dashed, solid, none };
/// Staggered lines step in and out with each stripe, as in the article.
enum class EdgeLines : std::uint8_t { staggered, dashed, solid, none };

/// Colours, backdrop and scenery art as a set. The defaults are the article's colours.
struct Theme {
  std::string name = "classic";
  ArtSet art = ArtSet::classic;
  Colour skyTop = rgb(0x2F6FDC);
  Colour skyLow = rgb(0xBFE4FA);
  Colour fog = rgb(0xA9D8C8);
  double fogAmount = 0.45;
  Colour groundA = rgb(114, 185, 66);
  Colour groundB = rgb(22, 174, 63);
  Colour shoulderA = rgb(0xD2C48E);
  Colour shoulderB = rgb(0xC4B47E);
  Colour roadA = rgb(133, 149, 158);
  Colour roadB = rgb(149, 168, 179);
  Colour lineA = rgb(255, 255, 255);
  Colour lineB = rgb(228, 236, 252);
  Colour kerbA = rgb(0xD8322C);
  Colour kerbB = rgb(0xF4F4F4);
  Colour wall = rgb(0xC9CED6);
  /// Empty: as suits the scenery art.
  std::optional<Colour> water;
  std::optional<Colour> rock;
  std::optional<Colour> tunnel;
  /// As a percentage of the road's width.
  double lineWidth = 100 * 48.0 / 2048;
  double kerbWidth = 0.8;
  LaneLines laneLines = LaneLines::dashed;
  EdgeLines edgeLines = EdgeLines::staggered;
  /// Far to near.
  std::vector<BackdropLayer> layers;
  bool moveAsOne = false;
  UnknownKeys unknown;
  bool operator==(const Theme&) const = default;
};

/// From this place on, until the next change or the end of the lap, the road has another theme.
struct ThemeChange {
  Place at;
  std::string theme;
  UnknownKeys unknown;
  bool operator==(const ThemeChange&) const = default;
};

/// Columns of a sprite sheet that play as one motion, counted from 0.
struct FrameRange {
  std::string name;
  int first = 0;
  int last = 0;
  double framesPerSecond = 8;
  UnknownKeys unknown;
  bool operator==(const FrameRange&) const = default;
};

/// The designer's own picture for a kind of object: a new kind, or in place of Chicane's.
struct SpriteSheet {
  std::string kind;
  std::string theme;  ///< empty: in every theme
  ImageRef image;
  ImageRef topImage;
  double height = 4;
  int directions = 1;
  int frames = 1;
  std::vector<FrameRange> ranges;
  /// The spot that stands on the ground, as shares of a frame from its top left.
  double anchorX = 0.5;
  double anchorY = 1;
  UnknownKeys unknown;
  bool operator==(const SpriteSheet&) const = default;
};

/// A picture that the library offers for quads.
struct OwnTexture {
  ImageRef image;
  UnknownKeys unknown{};
  bool operator==(const OwnTexture&) const = default;
};

/// Only a scenery rule can be on the road.
enum class Side : std::uint8_t { both, left, right, road };

struct SceneryRule {
  Id id = 0;
  std::string kind = "tree";
  Stretch stretch;
  Side side = Side::both;
  double offset = 4;  ///< beyond the shoulder, or on the road right of the centre line
  double spacing = 24;
  double jitter = 0;
  int seed = 1;
  double scale = 1;
  bool avoidRoad = true;
  std::vector<SkippedObject> skip;
  /// On the road, how many stand in each row across it, and how far apart.
  int abreast = 1;
  double gap = 3;
  UnknownKeys unknown;

  /// Objects are numbered row by row, from the left. Beside the road a row has two, even where one side is empty.
  int objectsInRow() const { return side == Side::road ? abreast : 2; }
  int rowOf(const SkippedObject& object) const { return object.number / objectsInRow(); }
  int columnOf(const SkippedObject& object) const { return object.number % objectsInRow(); }
  bool operator==(const SceneryRule&) const = default;
};

/// One object: beside the road if `at` has an id, otherwise at x, y, z.
struct SceneryObject {
  Id id = 0;
  std::string kind = "tree";
  Place at;
  double offset = 0;  ///< right of the centre line
  double x = 0;
  double y = 0;
  double z = 0;
  double heading = 0;  ///< degrees, from the road's heading if there is one
  double scale = 1;
  std::string motion;
  Properties properties;
  Id group = 0;
  UnknownKeys unknown;
  bool operator==(const SceneryObject&) const = default;
};

/// A picture under the map, to trace over.
struct ReferenceImage {
  ImageRef image;
  double x = 0;  ///< of its centre
  double y = 0;
  double width = 1000;
  double opacity = 0.6;
  UnknownKeys unknown;
  bool operator==(const ReferenceImage&) const = default;
};

}  // namespace chicane
