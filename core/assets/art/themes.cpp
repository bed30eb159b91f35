#include "core/assets/art/art.h"

namespace chicane::art {
namespace {

BackdropLayer layer(std::string_view name, double rate) { return {.image = ImageRef::builtin(name), .rate = rate}; }

Theme coast() {
  return {.name = "coast",
          .art = ArtSet::coast,
          .skyTop = rgb(0x0878E8),
          .skyLow = rgb(0xB8F4F8),
          .fog = rgb(0xE0F4EC),
          .fogAmount = 0.4,
          .groundA = rgb(0xF4DCA0),
          .groundB = rgb(0xE8CC8C),
          .shoulderA = rgb(0xD8BC90),
          .shoulderB = rgb(0xCCB084),
          .roadA = rgb(0x80849C),
          .roadB = rgb(0x888CA4),
          .lineA = rgb(0xFFFFFF),
          .lineB = rgb(0xECF0F8),
          .kerbA = rgb(0x1880D8),
          .kerbB = rgb(0xF8F8F8),
          .wall = rgb(0xF0ECE0),
          .layers = {layer("coast-sky", 0.25), layer("coast-far", 0.4), layer("coast-near", 0.5)}};
}

Theme desert() {
  return {.name = "desert",
          .art = ArtSet::desert,
          .skyTop = rgb(0x48207C),
          .skyLow = rgb(0xFFA050),
          .fog = rgb(0xE88860),
          .fogAmount = 0.5,
          .groundA = rgb(0xD4844C),
          .groundB = rgb(0xC47444),
          .shoulderA = rgb(0xA85C44),
          .shoulderB = rgb(0x9C5440),
          .roadA = rgb(0x5C4458),
          .roadB = rgb(0x644C60),
          .lineA = rgb(0xFFD868),
          .lineB = rgb(0xF4C458),
          .kerbA = rgb(0xB82C38),
          .kerbB = rgb(0xFCDCB8),
          .wall = rgb(0xC89478),
          .layers = {layer("desert-sky", 0.25), layer("desert-far", 0.4), layer("desert-near", 0.5)}};
}

Theme city() {
  return {.name = "city",
          .art = ArtSet::city,
          .skyTop = rgb(0x060620),
          .skyLow = rgb(0x70307C),
          .fog = rgb(0x382460),
          .fogAmount = 0.6,
          .groundA = rgb(0x1C2440),
          .groundB = rgb(0x161C36),
          .shoulderA = rgb(0x505078),
          .shoulderB = rgb(0x46466C),
          .roadA = rgb(0x2C2C48),
          .roadB = rgb(0x333352),
          .lineA = rgb(0xF8E8B0),
          .lineB = rgb(0xDCD0A8),
          .kerbA = rgb(0xE83090),
          .kerbB = rgb(0xA8D8F0),
          .wall = rgb(0x686C98),
          .layers = {layer("city-sky", 0.25), layer("city-far", 0.4), layer("city-near", 0.5)}};
}

}  // namespace

const std::vector<Theme>& themes() {
  static const std::vector<Theme> all = {
      {.layers = {layer("classic-far", 0.4), layer("classic-near", 0.5)}}, coast(), desert(), city()};
  return all;
}

}  // namespace chicane::art
