#include "core/edit/game/stage_links.h"

#include <algorithm>

namespace chicane {
namespace {

/// Null for a stage that is not listed.
std::vector<std::string>* followersOf(Game& game, const std::string& stage) {
  const auto found = std::ranges::find(game.stages, stage, &StageEntry::path);
  return found == game.stages.end() ? nullptr : &found->next;
}

}  // namespace

Result<> linkStages(Game& game, const std::string& from, const std::string& to) {
  std::vector<std::string>* const next = followersOf(game, from);
  if (next == nullptr || std::ranges::count(*next, to) > 0) return {};
  if (next->size() == 2) return failure("A fork has only two ways. Remove one of its links first."_tr);
  next->push_back(to);
  if (stagesInDrivingOrder(game).size() == game.stages.size()) return {};
  next->pop_back();
  return failure("That link would lead round in a circle."_tr);
}

void unlinkStages(Game& game, const std::string& from, const std::string& to) {
  if (std::vector<std::string>* const next = followersOf(game, from)) std::erase(*next, to);
}

void swapForkAfter(Game& game, const std::string& stage) {
  if (std::vector<std::string>* const next = followersOf(game, stage)) std::ranges::reverse(*next);
}

void startGameOn(Game& game, const std::string& stage) {
  std::ranges::stable_partition(game.stages, [&](const StageEntry& each) { return each.path == stage; });
}

void removeStage(Game& game, const std::string& stage) {
  std::erase_if(game.stages, [&](const StageEntry& each) { return each.path == stage; });
  for (StageEntry& each : game.stages) std::erase(each.next, stage);
}

void changeStagePath(Game& game, const std::string& from, const std::string& to) {
  for (StageEntry& stage : game.stages) {
    if (stage.path == from) stage.path = to;
    std::ranges::replace(stage.next, from, to);
  }
}

}  // namespace chicane
