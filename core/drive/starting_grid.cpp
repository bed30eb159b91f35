#include "core/drive/starting_grid.h"

namespace chicane {

std::vector<RoadPlace> gridSlots(const Track& track, std::optional<int> cars) {
  constexpr double widestColumn = 5;
  const CentreLine& line = track.line();
  const StartingGrid& grid = track.course().grid;
  const int count = line.empty() ? 0 : cars.value_or(grid.slots);
  const int lastRow = (count - 1) / grid.columns;
  std::vector<RoadPlace> slots;
  for (int slot = 0; slot < count; ++slot) {
    const int row = slot / grid.columns;
    const double s = line.onRoad(grid.spacing * (line.closed() ? -1 - row : lastRow - row));
    const double pitch = std::min(widestColumn, line.at(s).width / grid.columns);
    slots.push_back({s, (slot % grid.columns - (grid.columns - 1) / 2.0) * pitch});
  }
  return slots;
}

}  // namespace chicane
