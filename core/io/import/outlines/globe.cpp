#include "core/io/import/outlines/globe.h"

#include <algorithm>

namespace chicane {
namespace {

/// From the Earth's centre, on the WGS 84 ellipsoid.
Vec3 earthPlace(double longitude, double latitude) {
  constexpr double equatorRadius = 6378137;
  constexpr double eccentricitySquared = 6.69437999014e-3;
  const double radius = equatorRadius / std::sqrt(1 - eccentricitySquared * square(std::sin(latitude)));
  return radius * Vec3(std::cos(latitude) * std::cos(longitude), std::cos(latitude) * std::sin(longitude),
                       (1 - eccentricitySquared) * std::sin(latitude));
}

/// The longest run of wrong fixes that is found.
constexpr int longestStray = 10;

double medianStep(std::span<const Vec3> places) {
  std::vector<double> steps;
  for (std::size_t i = 1; i < places.size(); ++i) {
    if (places[i] != places[i - 1]) steps.push_back(glm::distance(places[i], places[i - 1]));
  }
  std::ranges::sort(steps);
  return steps.empty() ? 0 : steps[steps.size() / 2];
}

/// A leap far off and straight back. Each leap is much longer than the steps round it.
void markLeaps(std::span<const Vec3> places, std::vector<bool>& isWrong) {
  constexpr double shortestLeap = 25;
  const auto count = static_cast<int>(places.size());
  const auto apart = [&](int a, int b) { return glm::distance(places[a], places[b]); };
  for (int first = 1; first + 1 < count; ++first) {
    const double out = apart(first - 1, first);
    if (out < shortestLeap) continue;
    const int from = std::max(0, first - longestStray);
    const double usual = medianStep(places.subspan(from, std::min(count - from, 3 * longestStray)));
    for (int end = first + 1; out > 4 * usual && end < std::min(count, first + 1 + longestStray); ++end) {
      const double leap = std::min(out, apart(end - 1, end));
      const bool goesOn = apart(first - 1, end) < std::min(leap, 3 * usual * (end - first + 1));
      if (leap <= 4 * usual || !goesOn) continue;
      std::fill(isWrong.begin() + first, isWrong.begin() + end, true);
      first = end;
      break;
    }
  }
}

/// A receiver may begin with where it was last switched off.
void markStrayEnds(std::span<const Vec3> places, std::vector<bool>& isWrong) {
  const double farthest = std::max(300.0, 30 * medianStep(places));
  const auto count = static_cast<int>(places.size());
  for (int i = 1; i <= std::min(longestStray, count / 8); ++i) {
    if (glm::distance(places[i - 1], places[i]) > farthest) std::fill(isWrong.begin(), isWrong.begin() + i, true);
    if (glm::distance(places[count - i], places[count - i - 1]) > farthest)
      std::fill(isWrong.end() - i, isWrong.end(), true);
  }
}

template <class Value>
void eraseMarked(std::vector<Value>& values, const std::vector<bool>& marks) {
  std::vector<Value> kept;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!marks[i]) kept.push_back(values[i]);
  }
  values = std::move(kept);
}

}  // namespace

void dropImpossibleFixes(Stroke& stroke) {
  constexpr std::size_t fewestJudged = 20;
  const std::size_t before = stroke.points.size();
  const auto drop = [&](const std::vector<bool>& marks) {
    eraseMarked(stroke.points, marks);
    eraseMarked(stroke.widths, marks);
  };
  // A receiver without a fix writes zeros.
  const auto isNearZero = [](Vec3 place) { return Vec2(place) != Vec2(0) && glm::length(Vec2(place)) < 1; };
  std::vector<bool> isWrong;
  std::ranges::transform(stroke.points, std::back_inserter(isWrong), [](Vec3 place) { return Vec2(place) == Vec2(0); });
  if (std::ranges::none_of(stroke.points, isNearZero)) drop(isWrong);

  if (stroke.points.size() >= fewestJudged) {
    std::vector<Vec3> places;
    std::ranges::transform(stroke.points, std::back_inserter(places),
                           [](Vec3 place) { return earthPlace(radians(place.x), radians(place.y)); });
    isWrong.assign(places.size(), false);
    markLeaps(places, isWrong);
    if (stroke.recorded) markStrayEnds(places, isWrong);
    drop(isWrong);
  }
  if (stroke.points.size() < before)
    stroke.notes.push_back(
        "Points that lie impossibly far off the line were dropped: {}."_tr(before - stroke.points.size()));
}

std::optional<Message> faultOfDegrees(double longitude, double latitude) {
  // Some programs count longitude on to 360.
  if (std::abs(longitude) <= 360 && std::abs(latitude) <= 90) return std::nullopt;
  return "longitude {:g} and latitude {:g} are not degrees on the globe"_tr(longitude, latitude);
}

void projectStrokes(std::vector<Stroke>& strokes) {
  std::erase_if(strokes, [](const Stroke& stroke) { return stroke.points.empty(); });
  if (strokes.empty()) return;
  const double longitude = radians(strokes.front().points.front().x);
  const double latitude = radians(strokes.front().points.front().y);
  const Vec3 origin = earthPlace(longitude, latitude);
  const Vec3 east(-std::sin(longitude), std::cos(longitude), 0);
  const Vec3 north(-std::sin(latitude) * std::cos(longitude), -std::sin(latitude) * std::sin(longitude),
                   std::cos(latitude));
  for (Stroke& stroke : strokes) {
    for (Vec3& point : stroke.points) {
      // By bearing and distance, so that the far side of the globe does not fold back onto the near one.
      const Vec3 chord = earthPlace(radians(point.x), radians(point.y)) - origin;
      point = {directionOf(headingOf({glm::dot(chord, east), glm::dot(chord, north)})) * glm::length(chord), point.z};
    }
  }
}

}  // namespace chicane
