#pragma once

#include <memory>

#include "core/assets/assets.h"
#include "core/course/game.h"
#include "core/drive/play.h"
#include "core/drive/run.h"
#include "core/render/scene/scene_view.h"

namespace chicane::player {

enum class View : std::uint8_t { road, top, tilted, scene };

struct Stage {
  /// Its file, less ".course.json".
  std::string name;
  std::shared_ptr<const Track> track;
};

/// What the title screen lets one choose.
struct RaceChoice {
  /// Nothing: from the first stage to an end.
  std::optional<int> stage;
  int rivals = 0;
  int laps = 1;
  bool autopilot = false;
};

struct RaceResult {
  /// False if the clock ran out.
  bool finished = false;
  double seconds = 0;
  int place = 1;
};

/// The game in an exported page, with no browser in it. It drives and draws with the editor's own code.
class Player {
 public:
  /// `data` is from `playerData`, and its pictures lie in `folder`. Refuses a stage that cannot be read.
  Player(std::string_view data, const Path& folder);

  const std::string& title() const { return title_; }
  const std::vector<Stage>& stages() const { return stages_; }
  /// Its stages are driven through in one go.
  bool isGame() const;
  /// In a cup, each stage is a circuit with a race of its own, and no stage forks. This gives the one that follows.
  std::optional<int> nextInCup(int stage) const;
  /// Those of the kinds of game that the stage is for.
  std::vector<View> viewsOf(int stage) const;

  /// A stage without a road is walked.
  void start(const RaceChoice& choice, std::optional<Run> ghost = {});
  void advance(double seconds, const Controls& controls);
  void putBackOnRoad();
  const Image& draw(View view, int width, int height);

  const Play& play() const { return play_; }
  const RaceChoice& choice() const { return choice_; }
  /// Nothing until the race is over.
  const std::optional<RaceResult>& result() const { return result_; }
  /// So far, by the lap timer.
  double seconds() const;
  Run run() const;
  /// Of a path that the journey gives.
  std::string titleOf(const std::string& path) const;

 private:
  const Stage& stageAt(const std::string& path) const { return stages_.at(std::stoi(path)); }
  const Stage& firstStage() const { return stages_.at(choice_.stage.value_or(0)); }
  std::string nameOfLeg(const JourneyLeg& leg) const { return leg.isFork() ? "" : stageAt(leg.path).name; }
  bool isCup() const;
  void afterStep();
  std::optional<Figure> ghost() const;

  std::string title_;
  std::vector<Stage> stages_;
  /// Each stage's path is its number.
  std::shared_ptr<Game> game_ = std::make_shared<Game>();
  RaceChoice choice_;
  Play play_;
  RunRecorder recorder_;
  std::optional<Run> ghost_;
  std::optional<RaceResult> result_;
  Assets assets_;
  DepthOrder order_;
  Image image_;
};

}  // namespace chicane::player
