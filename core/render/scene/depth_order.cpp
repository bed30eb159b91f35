#include "core/render/scene/depth_order.h"

#include <algorithm>
#include <functional>
#include <optional>

namespace chicane {
namespace {

/// An insertion sort that hands over to the comb once the order proves to have changed a lot.
long repairOrder(std::span<DepthEntry> entries) {
  const long budget = 12 * std::ssize(entries);
  long comparisons = 0;
  for (std::size_t i = 1; i < entries.size(); ++i) {
    for (std::size_t j = i; j > 0; --j) {
      if (++comparisons > budget) return comparisons + combSort(entries);
      if (!entries[j].drawnBefore(entries[j - 1])) break;
      std::swap(entries[j], entries[j - 1]);
    }
  }
  return comparisons;
}

}  // namespace

long combSort(std::span<DepthEntry> entries) {
  long comparisons = 0;
  bool swapped = true;
  for (std::size_t gap = entries.size(); gap > 1 || swapped;) {
    gap = std::max<std::size_t>(1, gap * 10 / 13);
    swapped = false;
    for (std::size_t i = 0; i + gap < entries.size(); ++i, ++comparisons) {
      if (!entries[i + gap].drawnBefore(entries[i])) continue;
      std::swap(entries[i], entries[i + gap]);
      swapped = true;
    }
  }
  return comparisons;
}

long DepthOrder::sort(std::vector<DepthEntry>& entries) {
  std::vector<std::optional<DepthEntry>> ranked(lastCount_);
  std::vector<DepthEntry> fresh;
  for (const DepthEntry& entry : entries) {
    const auto last = lastRanks_.find(entry.key);
    if (last != lastRanks_.end() && !ranked[last->second]) {
      ranked[last->second] = entry;
    } else {
      fresh.push_back(entry);
    }
  }
  std::vector<DepthEntry> kept;
  for (const std::optional<DepthEntry>& entry : ranked) {
    if (entry) kept.push_back(*entry);
  }
  const long comparisons = repairOrder(kept) + combSort(fresh);
  std::ranges::merge(kept, fresh, entries.begin(), std::mem_fn(&DepthEntry::drawnBefore));

  lastRanks_.clear();
  lastCount_ = entries.size();
  for (std::size_t rank = 0; rank < entries.size(); ++rank) lastRanks_[entries[rank].key] = rank;
  return comparisons;
}

}  // namespace chicane
