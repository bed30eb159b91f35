#include "core/course/game.h"

#include <algorithm>
#include <map>

#include "core/base/path.h"
#include "core/base/strings.h"
#include "core/course/limits.h"

namespace chicane {
namespace {

void checkFollowers(const Game& game, const StageEntry& stage) {
  const std::string name = stageName(stage.path);
  if (stage.next.size() > 2) refuse("{} leads to {} stages, and a fork has only two ways."_tr(name, stage.next.size()));
  if (stage.next.size() == 2 && stage.next[0] == stage.next[1])
    refuse("Both ways of the fork after {} lead to the same stage."_tr(name));
  for (const std::string& next : stage.next) {
    if (game.findStage(next) == nullptr) refuse("{} leads to {}, which the game does not list."_tr(name, next));
  }
}

}  // namespace

bool GameLink::operator==(const GameLink& other) const {
  const bool sameGame = value == other.value || (value && other.value && *value == *other.value);
  return path == other.path && ownKeys == other.ownKeys && isGameItself == other.isGameItself && sameGame;
}

const StageEntry* Game::findStage(std::string_view path) const {
  const auto found = std::ranges::find(stages, path, &StageEntry::path);
  return found == stages.end() ? nullptr : &*found;
}

std::string stageName(const std::string& path) {
  const Path file(path);
  const std::string name = file.name();
  return lowerCase(name).ends_with(courseEnding) ? name.substr(0, name.size() - courseEnding.size()) : file.stem();
}

std::vector<int> stagesInDrivingOrder(const Game& game) {
  std::map<std::string_view, int> indices;
  for (int i = 0; i < std::ssize(game.stages); ++i) indices[game.stages[i].path] = i;
  std::vector<int> waysIn(game.stages.size());
  for (const StageEntry& stage : game.stages) {
    for (const std::string& next : stage.next) ++waysIn[indices.at(next)];
  }

  std::vector<int> order;
  for (int i = 0; i < std::ssize(waysIn); ++i) {
    if (waysIn[i] == 0) order.push_back(i);
  }
  for (std::size_t done = 0; done < order.size(); ++done) {
    for (const std::string& next : game.stages[order[done]].next) {
      if (--waysIn[indices.at(next)] == 0) order.push_back(indices.at(next));
    }
  }
  return order;
}

Result<> validateStages(const Game& game) {
  return attempt([&] {
    if (std::ssize(game.stages) > limits::stages)
      refuse("there are {} items, and the limit is {}"_tr(game.stages.size(), limits::stages));
    std::set<std::string_view> paths;
    for (const StageEntry& stage : game.stages) {
      if (!paths.insert(stage.path).second) refuse("The game lists {} twice."_tr(stageName(stage.path)));
      checkFollowers(game, stage);
    }
    const std::vector<int> order = stagesInDrivingOrder(game);
    for (int i = 0; i < std::ssize(game.stages) && order.size() < game.stages.size(); ++i) {
      if (std::ranges::count(order, i) == 0)
        refuse("The stages lead round in a circle, at or before {}."_tr(stageName(game.stages[i].path)));
    }
  });
}

std::vector<std::string> wayToStage(const Game& game, const std::string& path) {
  const std::vector<int> order = stagesInDrivingOrder(game);
  std::set<std::string> leadingThere{path};
  const auto leadsThere = [&](const std::string& stage) { return leadingThere.contains(stage); };
  for (auto index = order.rbegin(); index != order.rend(); ++index) {
    if (std::ranges::any_of(game.stages[*index].next, leadsThere)) leadingThere.insert(game.stages[*index].path);
  }
  if (game.stages.empty() || !leadsThere(game.stages.front().path)) return {};

  std::vector<std::string> way{game.stages.front().path};
  while (way.back() != path) way.push_back(*std::ranges::find_if(game.findStage(way.back())->next, leadsThere));
  return way;
}

}  // namespace chicane
