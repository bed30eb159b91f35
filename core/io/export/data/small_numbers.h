#pragma once

#include <span>
#include <string>

namespace chicane {

/// A C integer type, and what values are multiplied by to be stored in it.
struct IntegerFormat {
  int bytes = 1;
  bool isSigned = false;
  double scale = 1;

  std::string typeName() const;
};

/// The narrowest that holds the values exactly, by a scale that is a power of 2 or of 10. Where 16 bits cannot, they
/// are rounded: in 16 bits if that keeps sixteenths, and otherwise in 32.
IntegerFormat narrowestFormat(std::span<const double> values);

}  // namespace chicane
