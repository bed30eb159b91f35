#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/course/game.h"
#include "core/drive/journey/joined_road.h"
#include "core/drive/race.h"

namespace chicane {

struct JourneySetup {
  std::shared_ptr<const Game> game;
  /// The stage to begin on, and where on it.
  std::string stage;
  RoadPlace start{};
  /// Gives a stage's road. It is asked when the car is one stage away.
  std::function<Result<std::shared_ptr<const Track>>(const std::string& path)> load;
  /// At a fork the autopilot bears left, unless only the stage on the right is one of these.
  std::set<std::string> via{};
  bool traffic = true;
  /// Otherwise the autopilot keeps near the centre line, which takes no time to plan.
  bool racingLines = false;
  /// The courses' names by their paths, where they are known without loading them.
  std::map<std::string, std::string> titles{};
};

/// A lap that its game shows in plan. Any road that was joined to it would lie on top of it.
inline bool isCircuit(const Track& track) { return track.line().closed() && track.course().games.usePlan(); }

/// One car's drive from stage to stage of a game, with one clock. Each stage is driven on its own road.
class Journey {
 public:
  /// `first` is the road of the setup's stage, and must not be empty.
  Journey(JourneySetup setup, std::shared_ptr<const Track> first);

  /// With no controls, the autopilot drives.
  void step(const std::optional<Controls>& controls);
  /// The stage that it began on has been edited.
  void changeFirstTrack(const std::shared_ptr<const Track>& track);

  /// On the stage or the fork that the car is on.
  Race& race() { return *race_; }
  const Race& race() const { return *race_; }
  bool isOnFirstStage() const { return current_ == 0; }
  /// Those entered so far.
  std::vector<std::string> stages() const;
  /// The two to choose from, while a fork lies just ahead or the car is on it and has not chosen.
  std::vector<std::string> choices() const;
  /// The course's name, or else its file's.
  std::string titleOf(const std::string& path) const;

  bool finished() const { return finished_; }
  /// Why the road ends before the game does. Empty if it does not.
  const Message& trouble() const { return trouble_; }
  double seconds() const { return static_cast<double>(steps_) * stepSeconds; }
  /// Of each stage that has been finished, without the forks.
  const std::vector<double>& stageSeconds() const { return stageSeconds_; }
  int offRoadSteps() const { return earlierOffRoadSteps_ + race_->offRoadSteps(); }
  /// There is a clock if the drive began at the start of a first stage that has a time limit.
  std::optional<double> timeLeft() const;
  bool timeIsUp() const { return timeIsUp_; }
  /// On arrival at each checkpoint and finish so far, before its bonus.
  const std::vector<double>& timesLeftOnArrival() const { return timesLeft_; }

  /// The road to draw. It changes when `roadRevision` does.
  const Track& shownTrack() const { return standsAlone(current_) ? race_->track() : joined().track(); }
  int roadRevision() const { return roadRevision_; }
  /// On that road, the player first, `t` of the way through the last step.
  std::vector<Figure> figures(double t) const;
  std::vector<ObjectName> missingPickups() const;
  /// The stages and forks that are behind the car, under it, or known to come.
  std::span<const JourneyLeg> legs() const { return legs_; }
  int currentLeg() const { return current_; }
  /// A figure on one of those, as it stands on the road to draw. Nothing if that leg is no part of it.
  std::optional<Figure> asShown(int leg, const Figure& figure) const;

 private:
  bool standsAlone(int leg) const { return !legs_[leg].isFork() && isCircuit(*legs_[leg].track); }
  /// The legs from `first` up to `end` are drawn: the current one, and its neighbours as far as the nearest circuits.
  struct ShownLegs {
    int first = 0;
    int end = 0;
  };
  ShownLegs shownLegs() const;
  const JoinedRoad& joined() const;
  void forgetJoinedRoad();
  bool addStage(const std::string& path);
  void lookAhead();
  std::unique_ptr<Race> raceOn(int leg, const RoadPlace& start) const;
  RacingLine planOf(const Track& way) const;
  void planRace();
  void chooseAtFork();
  void countCheckpoints();
  void arrive(double seconds, double bonus);
  bool isAboutToLeave() const;
  void rollOver();
  void endLeg();

  JourneySetup setup_;
  /// Those behind, the current one, and those that are known to come.
  std::vector<JourneyLeg> legs_;
  int current_ = 0;
  std::unique_ptr<Race> race_;
  /// Waits on the next leg, with its traffic.
  std::unique_ptr<Race> nextRace_;
  /// Between two roads the car rolls straight on. These are the metres that it has rolled, in all and in the last step.
  std::optional<double> rolled_;
  double lastRoll_ = 0;

  long long steps_ = 0;
  double legBegan_ = 0;
  int checkpointsCounted_ = 0;
  std::optional<double> timeAllowed_;
  bool timeIsUp_ = false;
  bool finished_ = false;
  Message trouble_;
  std::vector<double> timesLeft_;
  std::vector<double> stageSeconds_;
  int earlierOffRoadSteps_ = 0;

  int roadRevision_ = 0;
  mutable std::optional<JoinedRoad> joined_;
};

/// Lets the autopilot drive until it finishes or makes no headway.
void driveToEnd(Journey& journey);

}  // namespace chicane
