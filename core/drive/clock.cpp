#include "core/drive/clock.h"

namespace chicane {
namespace {

double bonusIn(const Properties& properties) {
  const auto found = std::ranges::find(properties, timeBonusName, &Property::name);
  const double* const seconds = found == properties.end() ? nullptr : std::get_if<double>(&found->value);
  return seconds == nullptr ? 0 : *seconds;
}

/// The indices of the rows or points that have a checkpoint, in driving order.
std::vector<int> checkpointIndices(const Course& course, const Ruler& ruler) {
  std::vector<int> indices;
  for (const Anchor& anchor : ruler.anchors()) {
    if (course.route.tagAt(anchor.index) == Tag::checkpoint) indices.push_back(anchor.index);
  }
  return indices;
}

}  // namespace

std::vector<double> timeBonuses(const Track& track) {
  const Course& course = track.wholeCourse();
  std::vector<double> bonuses;
  for (const int index : checkpointIndices(course, track.main().line().ruler()))
    bonuses.push_back(bonusIn(course.route.propertiesAt(index)));
  bonuses.push_back(bonusIn(course.properties));
  return bonuses;
}

std::vector<double> arrivalTimes(const Track& way, const RacingLine& plan) {
  const Handling& handling = way.course().handling;
  const auto samples = way.line().samples();
  std::vector<double> gates;
  for (const Gate& gate : way.main().gates().subspan(1)) gates.push_back(gate.s);
  if (way.line().closed()) gates.push_back(way.main().line().length());

  std::vector<double> arrivals;
  double seconds = 0;
  double speed = 0;
  bool upToSpeed = false;
  double from = 0;
  for (std::size_t i = 1; i < samples.size(); ++i) {
    const bool isFree = handling.model == HandlingModel::free;
    const double gap =
        isFree ? glm::distance(plan.nodes[i - 1].position, plan.nodes[i].position) : samples[i].s - samples[i - 1].s;
    // A lap's plan is for a flying start, which a standing car has to catch up with.
    const double reached = std::sqrt(square(speed) + 2 * handling.acceleration * gap);
    upToSpeed = upToSpeed || reached >= plan.nodes[i].speed;
    const double next = upToSpeed ? plan.nodes[i].speed : reached;
    const double taken = 2 * gap / std::max(speed + next, 0.1);
    const double to = i + 1 < samples.size() ? way.mainDistance(samples[i].s) : way.main().line().length();
    while (arrivals.size() < gates.size() && gates[arrivals.size()] <= to)
      arrivals.push_back(seconds + taken * clamp01((gates[arrivals.size()] - from) / std::max(to - from, 1e-9)));
    seconds += taken;
    speed = next;
    from = to;
  }
  arrivals.resize(gates.size(), seconds);
  return arrivals;
}

std::vector<double> timesLeft(const Track& track, std::span<const double> arrivals, double slowness) {
  const std::vector<double> bonuses = timeBonuses(track);
  double allowed = track.wholeCourse().timeLimit.value_or(0);
  std::vector<double> left;
  for (const double arrival : arrivals) {
    left.push_back(allowed - arrival * slowness);
    allowed += bonuses[(left.size() - 1) % bonuses.size()];
  }
  return left;
}

void setTimeBonus(Course& course, int checkpoint, double seconds) {
  const std::vector<int> indices = checkpointIndices(course, Ruler(course));
  const bool isFinish = checkpoint >= std::ssize(indices);
  Properties properties = isFinish ? course.properties : course.route.propertiesAt(indices[checkpoint]);
  const auto old = std::ranges::find(properties, timeBonusName, &Property::name);
  if (isFinish && seconds == 0 && old == properties.end()) return;
  (old == properties.end() ? properties.emplace_back() : *old) = {std::string(timeBonusName), seconds};
  if (isFinish) {
    course.properties = std::move(properties);
  } else {
    course.route.setProperties(indices[checkpoint], std::move(properties));
  }
}

void setTimeBonuses(Course& course, std::span<const double> arrivals, double slowness, double margin) {
  const auto neededFor = [&](int gate) { return std::ceil(arrivals[gate] * slowness + margin); };
  course.timeLimit = neededFor(0);
  for (int i = 0; i + 1 < std::ssize(arrivals); ++i) setTimeBonus(course, i, neededFor(i + 1) - neededFor(i));
}

}  // namespace chicane
