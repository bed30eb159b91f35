#include "core/geometry/ruler.h"

#include <algorithm>

#include "core/geometry/points_plan.h"

namespace chicane {
namespace {

/// Less than the rounding of a place's fraction can make of any row.
constexpr double hair = 1e-7;

std::vector<Anchor> anchorsOf(const Route& route, const Profile& profile) {
  if (!route.isTable()) return planOfPoints(route).anchors;
  std::vector<Anchor> anchors;
  anchors.reserve(route.rows().size());
  double segments = 0;
  for (const Row& row : route.rows()) {
    const double begin = segments * profile.segmentMetres;
    segments += row.count;
    anchors.push_back({row.id, static_cast<int>(anchors.size()), begin, segments * profile.segmentMetres});
  }
  return anchors;
}

Place placeOn(const Anchor& anchor, double s) {
  if (anchor.end <= anchor.begin) return {anchor.id, 0};
  return {anchor.id, rounded(clamp01((s - anchor.begin) / (anchor.end - anchor.begin)), 6)};
}

}  // namespace

Ruler::Ruler(const Route& route, const Profile& profile) : Ruler(route, anchorsOf(route, profile)) {}

Ruler::Ruler(const Route& route, std::vector<Anchor> anchors)
    : isTable_(route.isTable()), closed_(route.closed), anchors_(std::move(anchors)) {
  indicesById_.reserve(anchors_.size());
  for (int i = 0; i < std::ssize(anchors_); ++i) indicesById_.emplace_back(anchors_[i].id, i);
  if (!std::ranges::is_sorted(indicesById_)) std::ranges::sort(indicesById_);
}

bool Ruler::hasRoad() const { return length() >= samePlace; }

double Ruler::onRoad(double s) const {
  if (!hasRoad()) return 0;
  return closed_ ? wrapped(s, length()) : std::clamp(s, 0.0, length());
}

const Anchor* Ruler::anchorOf(Id id) const {
  const auto found = std::ranges::lower_bound(indicesById_, std::pair(id, 0));
  return found != indicesById_.end() && found->first == id ? &anchors_[found->second] : nullptr;
}

const Anchor& Ruler::anchorAt(double s) const {
  return *(std::ranges::upper_bound(anchors_.begin() + 1, anchors_.end(), s, {}, &Anchor::begin) - 1);
}

std::optional<double> Ruler::distanceOf(const Place& place) const {
  const Anchor* const anchor = place.isTied() ? anchorOf(place.id) : nullptr;
  if (anchor == nullptr) return std::nullopt;
  return mix(anchor->begin, anchor->end, place.fraction);
}

Place Ruler::placeAt(double s) const { return anchors_.empty() ? Place() : placeOn(anchorAt(s), s); }

Place Ruler::placeEndingAt(double s) const { return anchors_.empty() ? Place() : placeOn(anchorAt(s - hair), s); }

Span Ruler::spanOf(const Stretch& stretch) const {
  const double from = distanceOf(stretch.from).value_or(0);
  const double to = distanceOf(stretch.to).value_or(length());
  if (to >= from) return {from, to};
  return closed_ ? Span{from, to + length()} : Span{to, from};
}

Stretch Ruler::stretchOf(const Span& span) const {
  if (!hasRoad() || (closed_ && span.length() >= length() - hair)) return {};
  const double from = onRoad(span.from + hair) - hair;
  const Place first = placeOn(anchorAt(from + hair), from);
  if (span.length() < samePlace) return {first, first};
  const double to = from + span.length();
  return {first, placeEndingAt(closed_ && to > length() + hair ? to - length() : to)};
}

}  // namespace chicane
