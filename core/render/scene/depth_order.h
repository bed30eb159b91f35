#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

namespace chicane {

struct DepthEntry {
  double depth = 0;
  /// Breaks ties, so that the order is that of a stable sort.
  int index = 0;
  /// Names the same thing from frame to frame.
  std::uint64_t key = 0;

  bool drawnBefore(const DepthEntry& other) const {
    return depth != other.depth ? depth > other.depth : index < other.index;
  }
};

/// Far to near, with the gap shrinking by 1.3. Returns the number of comparisons.
long combSort(std::span<DepthEntry> entries);

/// Keeps the last frame's order and repairs it, since little changes from one frame to the next.
class DepthOrder {
 public:
  /// Far to near. Returns the number of comparisons.
  long sort(std::vector<DepthEntry>& entries);

 private:
  std::unordered_map<std::uint64_t, std::size_t> lastRanks_;
  std::size_t lastCount_ = 0;
};

}  // namespace chicane
