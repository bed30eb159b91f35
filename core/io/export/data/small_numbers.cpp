#include "core/io/export/data/small_numbers.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include <fmt/format.h>

namespace chicane {
namespace {

constexpr double finestScale = 0x1p24;

/// The least at which every value is whole.
std::optional<double> exactScale(std::span<const double> values, double base) {
  for (int power = 0; std::pow(base, power) <= finestScale; ++power) {
    const double scale = std::pow(base, power);
    const auto isWhole = [&](double value) { return std::abs(value - std::round(value * scale) / scale) < 1e-9; };
    if (std::ranges::all_of(values, isWhole)) return scale;
  }
  return std::nullopt;
}

}  // namespace

std::string IntegerFormat::typeName() const { return fmt::format("{}int{}_t", isSigned ? "" : "u", 8 * bytes); }

IntegerFormat narrowestFormat(std::span<const double> values) {
  if (values.empty()) return {};
  const double least = std::ranges::min(values);
  const double most = std::ranges::max(values);
  const bool isSigned = least < 0;
  const auto fits = [&](int bytes, double scale, double spare) {
    const double end = std::exp2(8 * bytes - (isSigned ? 1 : 0));
    return std::round(most * scale) + spare < end && std::round(least * scale) - spare >= -end;
  };

  const std::optional<double> exactScales[] = {exactScale(values, 2), exactScale(values, 10)};
  for (const int bytes : {1, 2}) {
    for (const std::optional<double>& scale : exactScales) {
      if (scale && fits(bytes, *scale, 0)) return {bytes, isSigned, *scale};
    }
  }
  // One step is kept spare for a rounding error that is carried on.
  const auto finestIn = [&](int bytes, double scale) {
    while (scale > 1 && !fits(bytes, scale, 1)) scale /= 2;
    return IntegerFormat{bytes, isSigned, scale};
  };
  if (const IntegerFormat format = finestIn(2, finestScale); format.scale >= 16) return format;
  return finestIn(4, exactScales[0] == 1 ? 1 : 0x1p16);
}

}  // namespace chicane
