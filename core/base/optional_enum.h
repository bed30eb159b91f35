#pragma once

#include <cstdint>

namespace chicane {

/// As `std::optional`, but held in one byte that a field can point at: 0 when it is empty, else the value plus 1.
template <class Enum>
struct OptionalEnum {
  OptionalEnum() = default;
  OptionalEnum(Enum value) : index(static_cast<std::uint8_t>(static_cast<int>(value) + 1)) {}

  explicit operator bool() const { return index != 0; }
  Enum valueOr(Enum other) const { return index != 0 ? static_cast<Enum>(index - 1) : other; }
  bool operator==(const OptionalEnum&) const = default;

  std::uint8_t index = 0;
};

}  // namespace chicane
