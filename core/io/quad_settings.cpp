#include "core/io/quad_settings.h"

#include <fmt/format.h>

#include "core/base/strings.h"
#include "core/io/json.h"

namespace chicane {
namespace {

/// The engine's own measures.
constexpr double fullOpacity = 255;
constexpr double framesPerSecond = 60;

std::string partText(const Quad& quad) {
  if (!quad.partAcross && !quad.partUp) return {};
  const Vec2 across = quad.partAcross.value_or(Vec2(0, 1));
  const Vec2 up = quad.partUp.value_or(Vec2(0, 1));
  return fmt::format("{} {} {} {}", decimal(across.x), decimal(across.y), decimal(up.x), decimal(up.y));
}

bool setPart(Quad& quad, std::string_view text) {
  std::vector<double> shares;
  for (const std::string_view word : split(trimmed(text), ' ')) shares.push_back(parseNumber(word).value_or(-1));
  if (shares.size() != 4 || std::ranges::min(shares) < 0 || std::ranges::max(shares) > 1) return false;
  if (Vec2(shares[0], shares[1]) != Vec2(0, 1)) quad.partAcross = {shares[0], shares[1]};
  if (Vec2(shares[2], shares[3]) != Vec2(0, 1)) quad.partUp = {shares[2], shares[3]};
  return true;
}

}  // namespace

Properties quadSettingsOf(const Quad& quad, double unitsPerMetre) {
  return {{"floor", quad.floor},
          {"solid", quad.solid},
          {"opacity", std::round(quad.opacity * fullOpacity)},
          {"blink", std::round(quad.blink * framesPerSecond)},
          {"sway", std::round(quad.sway * unitsPerMetre)},
          {"one_sided", quad.oneSided},
          {"repeat", std::round(quad.repeat * unitsPerMetre)},
          {"colour", hexColour(quad.colour)},
          {"part", partText(quad)}};
}

bool setQuadSetting(Quad& quad, const Property& setting, double unitsPerMetre) {
  const std::string& name = setting.name;
  if (const auto* const text = std::get_if<std::string>(&setting.value)) {
    const std::optional<Colour> colour = name == "colour" ? parseColour(trimmed(*text)) : std::nullopt;
    quad.colour = colour.value_or(quad.colour);
    return colour || (name == "part" && setPart(quad, *text));
  }
  const auto* const flag = std::get_if<bool>(&setting.value);
  const double number = flag != nullptr ? (*flag ? 1 : 0) : std::get<double>(setting.value);
  const auto setFlag = [&](bool& member) {
    member = number == 1;
    return number == 0 || number == 1;
  };
  const auto setNumber = [&](double& member, double scale, double most) {
    member = rounded(number / scale, 3);
    return member >= 0 && member <= most;
  };
  if (name == "floor") return setFlag(quad.floor);
  if (name == "solid") return setFlag(quad.solid);
  if (name == "one_sided") return setFlag(quad.oneSided);
  if (name == "opacity") return setNumber(quad.opacity, fullOpacity, 1);
  if (name == "blink") return setNumber(quad.blink, framesPerSecond, 60);
  if (name == "sway") return setNumber(quad.sway, unitsPerMetre, 100);
  return name == "repeat" && setNumber(quad.repeat, unitsPerMetre, 1000);
}

}  // namespace chicane
