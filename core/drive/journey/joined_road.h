#pragma once

#include <map>
#include <memory>
#include <span>
#include <vector>

#include "core/drive/figure.h"
#include "core/edit/items.h"
#include "core/track/track.h"

namespace chicane {

/// A stage, or the fork that follows one.
struct JourneyLeg {
  /// The stage's file. Empty for a fork.
  std::string path;
  std::shared_ptr<const Track> track;

  bool isFork() const { return path.empty(); }
};

/// Roads laid end to end as one, for the views: what comes next shows ahead of the car. No car drives on it.
class JoinedRoad {
 public:
  /// It has the camera of the road at `current`. Of those before the previous one, it has only the bare road.
  JoinedRoad(std::span<const JourneyLeg> roads, int current);

  const Track& track() const { return *track_; }
  /// A figure on one of the roads, as it stands on this one.
  Figure figureOf(int road, Figure figure) const;
  ObjectName nameOf(int road, ObjectName object) const { return {parts_[road].idOf(object.first), object.second}; }

  /// Where one of the roads lies.
  struct Part {
    std::shared_ptr<const Track> road;
    double begin = 0;
    /// Its length here, over its own.
    double scale = 1;
    Motion motion{};
    std::map<Id, Id> ids{};

    Id idOf(Id own) const { return ids.contains(own) ? ids.at(own) : 0; }
  };

 private:
  std::vector<Part> parts_;
  std::unique_ptr<const Track> track_;
};

}  // namespace chicane
