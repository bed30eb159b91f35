#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/course/exchange.h"
#include "core/io/export/data/small_numbers.h"

namespace chicane {

/// How a C header stores its numbers. A column is one member of all the structs of one type, such as "segments_curve".
class CNumbers {
 public:
  /// `name` begins the header's names.
  CNumbers(NumberStyle style, std::string name) : style_(style), name_(std::move(name)) {}

  /// Small numbers need two passes. The first only gathers each column's values, and this ends it.
  void chooseFormats();

  /// The lines that say what a number means.
  std::string definitions() const;
  std::string realType(const std::string& column) const;
  std::string wholeType(const std::string& column) const;
  bool canHold(double value) const;
  std::string real(const std::string& column, double value);
  std::string whole(const std::string& column, int value);
  int bytesOf(const std::string& column) const;

 private:
  struct Column {
    std::vector<double> values;
    bool isScaled = false;
    IntegerFormat format;
  };

  IntegerFormat formatOf(const std::string& column) const;

  NumberStyle style_;
  std::string name_;
  bool isGathering_ = true;
  std::map<std::string, Column> columns_;
};

}  // namespace chicane
