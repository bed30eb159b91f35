#pragma once

#include "core/drive/figure.h"
#include "core/drive/motion/bumps.h"

namespace chicane {

struct TrafficCar {
  /// An oncoming one faces against its road.
  Car car;
  Car before;
  const Track* route = nullptr;
  const TrafficRule* rule = nullptr;
  std::string kind;
  /// Its lane, as a share of the road's width from the left edge.
  double lane = 0;
  /// It has left its stretch, or stood for too long, and waits for room to come back.
  bool away = false;
  int stepsStood = 0;

  /// Along its route, so below 0 if it is oncoming.
  double velocity() const { return rule->oncoming ? -car.speed : car.speed; }
};

/// The cars of a course's traffic rules. They keep their lanes, and brake for whatever is ahead.
class Traffic {
 public:
  /// The track must outlive it. None begins near one of `racers`.
  Traffic(const Track& track, std::span<const RoadPlace> racers);

  void step(std::span<const RoadPlace> racers);

  /// Those that are away too.
  std::span<const TrafficCar> cars() const { return cars_; }
  std::vector<Body> bodies();
  std::vector<Figure> figures(double t) const;

 private:
  void deal(const Track& route, const TrafficRule& rule, std::span<const RoadPlace> racers);
  /// Unless another car is near.
  void enter(TrafficCar& entering, double s, std::span<const RoadPlace> racers) const;
  double gapAhead(const TrafficCar& driven, std::span<const RoadPlace> racers) const;
  void drive(TrafficCar& driven, std::span<const RoadPlace> racers) const;

  std::vector<TrafficCar> cars_;
  int steps_ = 0;
};

}  // namespace chicane
