#include "core/io/export/maps/representatives.h"

#include <algorithm>

#include "core/base/maths.h"

namespace chicane {

Representatives chooseRepresentatives(std::span<const int> counts, int most, const ItemDistance& distance,
                                      const Progress* progress) {
  Representatives found{{}, std::vector<int>(counts.size())};
  std::vector<double> distances(counts.size(), infinity);
  std::size_t next = std::ranges::max_element(counts) - counts.begin();
  while (std::ssize(found.chosen) < most && distances[next] > 0 && !isCancelled(progress)) {
    const std::size_t added = next;
    double worst = -1;
    for (std::size_t item = 0; item < counts.size(); ++item) {
      if (const double apart = distance(item, added, distances[item]); apart < distances[item]) {
        distances[item] = apart;
        found.nearest[item] = static_cast<int>(found.chosen.size());
      }
      if (const double loss = counts[item] * square(distances[item]); loss > worst) {
        worst = loss;
        next = item;
      }
    }
    found.chosen.push_back(added);
  }
  return found;
}

}  // namespace chicane
