#pragma once

#include <map>
#include <set>

#include "core/assets/assets.h"
#include "core/drive/journey/ways_through.h"
#include "editor/document/jobs/job_runner.h"

namespace chicane {

/// What a game's page shows of one stage.
struct StageCard {
  /// Why the course cannot be read. Empty if it can.
  Message trouble;
  std::string name;
  bool namesGame = true;
  double length = 0;
  /// Empty without a road.
  std::optional<StageTimes> times;
  /// These are made only for a card that has been in view.
  std::shared_ptr<const Image> picture;
  int errors = 0;
  int otherProblems = 0;
};

/// Reads a game's stages one at a time in the background, those in view first, and keeps only their cards.
class StageBoard {
 public:
  /// A stage as it is in a tab. Null if it is not open.
  using OpenStage = std::function<std::shared_ptr<const Course>(const std::string& path)>;

  explicit StageBoard(JobRunner& jobs) : reader_(jobs) {}

  /// Starts what is due and collects what is done. True if there is a new card.
  bool update(const std::shared_ptr<const Game>& game, const Path& gameFile, const OpenStage& openStage);
  /// Files are not watched between calls of this.
  void lookAtFiles() { stamps_.clear(); }
  /// For when an image file has changed.
  void checkAgain() { ++settingsRevision_; }

  /// Null until it has been read. It may be out of date.
  const StageCard* cardOf(const std::string& path) const;
  /// Empty until every stage that can be reached has been read, and if one of them cannot be driven.
  const std::optional<WaysThrough>& ways() const { return ways_; }
  bool isReading() const { return reading_.has_value(); }
  void waitForCard() { reader_.wait(); }

  /// The page sets this as it draws.
  std::set<std::string> inView;

 private:
  /// What a card was made from.
  struct Source {
    int settingsRevision = 0;
    FileTime stamp{};
    std::shared_ptr<const Course> course{};
    bool operator==(const Source&) const = default;
  };

  struct Entry {
    StageCard card;
    Source source;
    bool isWhole = false;
  };

  Source sourceOf(const std::string& path, const OpenStage& openStage);
  std::optional<std::string> nextToRead(const OpenStage& openStage);
  void findWays();

  std::shared_ptr<const Game> game_;
  int settingsRevision_ = 0;
  std::map<std::string, FileTime> stamps_;
  std::map<std::string, Entry> entries_;
  std::optional<WaysThrough> ways_;
  std::optional<std::string> reading_;
  /// Only the reader's jobs touch it.
  Assets readersAssets_;
  JobSlot<Entry> reader_;
};

}  // namespace chicane
