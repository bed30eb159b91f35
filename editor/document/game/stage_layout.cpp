#include "editor/document/game/stage_layout.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace chicane {

std::vector<Vec2> arrangeStages(const Game& game, int looseColumns) {
  std::map<std::string, int> indices;
  for (int i = 0; i < std::ssize(game.stages); ++i) indices[game.stages[i].path] = i;
  std::vector<int> columnOf(game.stages.size());
  std::map<int, std::vector<int>> columns;
  std::vector<int> loose;
  for (const int index : stagesInDrivingOrder(game)) {
    const std::vector<std::string>& next = game.stages[index].next;
    for (const std::string& path : next)
      columnOf[indices[path]] = std::max(columnOf[indices[path]], columnOf[index] + 1);
    const bool isLoose = index != 0 && columnOf[index] == 0 && next.empty();
    (isLoose ? loose : columns[columnOf[index]]).push_back(index);
  }
  double rows = 0;
  for (const auto& [column, stages] : columns) rows = std::max(rows, static_cast<double>(stages.size()));

  // Each stage would like to lie level with those that lead to it.
  std::vector<std::vector<double>> wishes(game.stages.size());
  const auto wishOf = [&](int index) {
    const std::vector<double>& all = wishes[index];
    return all.empty() ? index : std::reduce(all.begin(), all.end()) / static_cast<double>(all.size());
  };
  std::vector<Vec2> places(game.stages.size());
  for (auto& [column, stages] : columns) {
    std::ranges::stable_sort(stages, {}, wishOf);
    double row = (rows - static_cast<double>(stages.size())) / 2;
    for (const int index : stages) {
      places[index] = {column, row};
      const std::vector<std::string>& next = game.stages[index].next;
      for (std::size_t way = 0; way < next.size(); ++way)
        wishes[indices[next[way]]].push_back(next.size() == 1 ? row : way == 0 ? row - 0.4 : row + 0.4);
      ++row;
    }
  }
  for (int i = 0; i < std::ssize(loose); ++i) {
    const int looseRow = i / looseColumns;
    places[loose[i]] = {i % looseColumns, rows + looseRow};
  }
  return places;
}

}  // namespace chicane
