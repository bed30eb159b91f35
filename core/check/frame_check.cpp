#include "core/check/checks.h"
#include "core/track/framing.h"

namespace chicane::checks {

void outsideFrame(const Track& track, Problems& problems) {
  if (!track.course().frame.isSet()) return;
  const Box area = track.course().frame.area();
  double farthest = 0;
  Problem problem{"outside-frame", Severity::error};
  for (const Track* const route : track.routes()) {
    for (const Station& station : route->line().samples()) {
      const CrossSection section = route->crossSection(station);
      for (const Hand hand : bothHands) {
        const double distance = area.distanceTo(station.beside(signOf(hand) * section.shoulderEdge(hand)));
        if (distance <= farthest) continue;
        farthest = distance;
        problem.s = route->mainDistance(station.s);
        problem.onBranch = RoadPlace{station.s, 0, route->routeId()};
      }
    }
  }
  if (farthest == 0) return;
  if (problem.onBranch->route == 0) problem.onBranch.reset();
  problem.message = "The road leaves the frame by up to {:.1f} m, and the exports cut it off there."_tr(farthest);
  problem.fix =
      Fix("Fit the course to the frame"_tr, [](Course& course) { return fitToFrame(course, Fitting::onlyShrink); });
  problems.push_back(std::move(problem));
}

}  // namespace chicane::checks
