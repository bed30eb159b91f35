#include "editor/document/game/stage_board.h"

#include <algorithm>

#include "core/check/problems.h"
#include "core/io/game_file.h"
#include "core/render/views.h"

namespace chicane {
namespace {

Image pictureOfStage(const Track& track, Assets& assets) {
  constexpr double shareOfRoad = 0.12;
  Image image(256, 144);
  const Games& games = track.course().games;
  const Shot shot = shotAt(track, shareOfRoad * track.line().length());
  if (track.line().empty() || !(games.pseudo3d || games.topDown)) {
    renderScene(image, track, assets, shot);
  } else if (games.pseudo3d) {
    renderRoad(image, track, assets, shot);
  } else {
    renderMap(image, track, assets, shot);
  }
  return image;
}

StageCard cardFor(const Track& track, Assets& assets, bool isWhole, const Progress& progress) {
  StageCard card{.name = track.course().name, .length = track.line().length()};
  if (!track.line().empty()) {
    const RacingLine plan = planRacingLine(track, &progress);
    if (!progress.cancelled) card.times = timesOfStage(track, plan);
  }
  if (!isWhole || progress.cancelled) return card;
  assets.forgetChangedFiles();
  card.picture = std::make_shared<const Image>(pictureOfStage(track, assets));
  for (const Problem& problem : findProblems(track, assets, &progress)) {
    if (!problem.dismissed) ++(problem.severity == Severity::error ? card.errors : card.otherProblems);
  }
  return card;
}

}  // namespace

const StageCard* StageBoard::cardOf(const std::string& path) const {
  const auto found = entries_.find(path);
  return found == entries_.end() ? nullptr : &found->second.card;
}

StageBoard::Source StageBoard::sourceOf(const std::string& path, const OpenStage& openStage) {
  if (std::shared_ptr<const Course> course = openStage(path)) return {settingsRevision_, {}, std::move(course)};
  if (!stamps_.contains(path)) stamps_[path] = modifiedTime(path);
  return {settingsRevision_, stamps_[path]};
}

std::optional<std::string> StageBoard::nextToRead(const OpenStage& openStage) {
  const auto isDue = [&](const std::string& path, bool whole) {
    const auto found = entries_.find(path);
    return found == entries_.end() || found->second.source != sourceOf(path, openStage) ||
           (whole && !found->second.isWhole);
  };
  for (const StageEntry& stage : game_->stages) {
    if (inView.contains(stage.path) && isDue(stage.path, true)) return stage.path;
  }
  // Of the others, the ways through need those that can be reached.
  std::set<std::string> reached;
  for (const int index : stagesInDrivingOrder(*game_)) {
    const StageEntry& stage = game_->stages[index];
    if (index != 0 && !reached.contains(stage.path)) continue;
    if (isDue(stage.path, false)) return stage.path;
    reached.insert(stage.next.begin(), stage.next.end());
  }
  return std::nullopt;
}

void StageBoard::findWays() {
  std::map<std::string, StageTimes> times;
  for (const auto& [path, entry] : entries_) {
    if (entry.card.times) times[path] = *entry.card.times;
  }
  ways_ = findWaysThrough(*game_, times);
}

bool StageBoard::update(const std::shared_ptr<const Game>& game, const Path& gameFile, const OpenStage& openStage) {
  bool changed = game != game_;
  if (changed && game_ && game->shared != game_->shared) ++settingsRevision_;
  game_ = game;
  if (std::optional<Entry> read = reader_.take(); read && reading_) {
    Entry& entry = entries_[*reading_];
    // An old picture is better than none.
    if (!read->isWhole) read->card.picture = entry.card.picture;
    entry = std::move(*read);
    reading_.reset();
    changed = true;
  }
  if (changed) findWays();
  if (reading_ || inView.empty()) return changed;

  reading_ = nextToRead(openStage);
  if (!reading_) return changed;
  const Entry wanted{{}, sourceOf(*reading_, openStage), inView.contains(*reading_)};
  reader_.start([this, wanted, game, gameFile, path = *reading_](Progress& progress) {
    Entry entry = wanted;
    Result<LoadedCourse> loaded =
        wanted.source.course ? LoadedCourse{*wanted.source.course} : loadStage(path, game, gameFile);
    if (!loaded) {
      entry.card.trouble = loaded.error();
      return entry;
    }
    const Track track(std::move(loaded->course));
    entry.card = cardFor(track, readersAssets_, entry.isWhole, progress);
    entry.card.namesGame = track.course().game.path == placeOfFile(gameFile);
    return entry;
  });
  return changed;
}

}  // namespace chicane
