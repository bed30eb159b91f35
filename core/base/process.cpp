#include "core/base/process.h"

#include <cstdint>
#include <cstring>

namespace chicane {

std::string packed(const Strings& strings) {
  std::string bytes;
  for (const std::string& each : strings) {
    const auto size = static_cast<std::uint32_t>(each.size());
    bytes.append(reinterpret_cast<const char*>(&size), sizeof size);
    bytes += each;
  }
  return bytes;
}

Strings unpacked(std::string_view bytes) {
  Strings strings;
  for (std::uint32_t size = 0; bytes.size() >= sizeof size; bytes.remove_prefix(strings.back().size())) {
    std::memcpy(&size, bytes.data(), sizeof size);
    bytes.remove_prefix(sizeof size);
    strings.emplace_back(bytes.substr(0, size));
  }
  return strings;
}

}  // namespace chicane
