#include "core/io/export/data/c_numbers.h"

#include <cmath>

#include <fmt/format.h>

#include "core/base/strings.h"

namespace chicane {

void CNumbers::chooseFormats() {
  for (auto& [name, column] : columns_) column.format = narrowestFormat(std::exchange(column.values, {}));
  isGathering_ = false;
}

IntegerFormat CNumbers::formatOf(const std::string& column) const {
  const auto found = columns_.find(column);
  return found == columns_.end() ? IntegerFormat() : found->second.format;
}

std::string CNumbers::definitions() const {
  if (style_ != NumberStyle::smallest) {
    const bool fixed = style_ == NumberStyle::fixed;
    return fmt::format(
        "/* A {0}_number divided by {1}_ONE is its value. */\ntypedef {2} {0}_number;\n#define {1}_ONE {3}\n", name_,
        upperCase(name_), fixed ? "int32_t" : "float", fixed ? "65536" : "1.0f");
  }
  std::string lines = "/* A number divided by its scale is its value. Counts and indices have no scale. */\n";
  for (const auto& [name, column] : columns_) {
    if (column.isScaled)
      lines += fmt::format("#define {}_{}_SCALE {:.0f}\n", upperCase(name_), upperCase(name), column.format.scale);
  }
  return lines;
}

std::string CNumbers::realType(const std::string& column) const {
  return style_ == NumberStyle::smallest ? formatOf(column).typeName() : name_ + "_number";
}

std::string CNumbers::wholeType(const std::string& column) const {
  return style_ == NumberStyle::smallest ? formatOf(column).typeName() : "int32_t";
}

bool CNumbers::canHold(double value) const {
  switch (style_) {
    case NumberStyle::fixed: return std::abs(value) < 32767.99999;
    case NumberStyle::smallest: return std::abs(value) < 2e9;
    case NumberStyle::floats: break;
  }
  return std::abs(value) < 1e38;
}

std::string CNumbers::real(const std::string& column, double value) {
  if (style_ == NumberStyle::fixed) return std::to_string(std::llround(value * 0x1p16));
  if (style_ == NumberStyle::floats) {
    const std::string digits = decimal(value);
    return digits + (digits.find('.') == std::string::npos ? ".0f" : "f");
  }
  Column& own = columns_[column];
  own.isScaled = true;
  if (isGathering_) own.values.push_back(value);
  return std::to_string(std::llround(value * own.format.scale));
}

std::string CNumbers::whole(const std::string& column, int value) {
  if (style_ == NumberStyle::smallest && isGathering_) columns_[column].values.push_back(value);
  return std::to_string(value);
}

int CNumbers::bytesOf(const std::string& column) const {
  return style_ == NumberStyle::smallest ? formatOf(column).bytes : 4;
}

}  // namespace chicane
