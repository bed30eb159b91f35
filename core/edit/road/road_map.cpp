#include "core/edit/road/road_map.h"

#include <algorithm>
#include <numeric>

namespace chicane {
namespace {

/// Distances that differ by less are the same.
constexpr double sameDistance = 1e-6;

/// The part of a span that lies on one piece of kept road, still in the old distances.
struct KeptPart {
  int piece = 0;
  Span span;
};

}  // namespace

RoadMap::RoadMap(Ruler before, Ruler after, std::vector<KeptRoad> kept, Direction direction)
    : before_(std::move(before)), after_(std::move(after)), kept_(std::move(kept)), direction_(direction) {
  if (!after_.hasRoad()) kept_.clear();
  oldOrder_.resize(kept_.size());
  std::iota(oldOrder_.begin(), oldOrder_.end(), 0);
  std::ranges::sort(oldOrder_, {}, [&](int piece) { return kept_[piece].span.from; });
}

Place RoadMap::keptOr(const Place& old, Place found) const {
  const std::optional<double> s = after_.distanceOf(old);
  if (s && std::abs(*s - after_.distanceOf(found).value_or(infinity)) < sameDistance) return old;
  found.unknown = old.unknown;
  return found;
}

std::optional<Place> RoadMap::placeFor(const Place& place) const {
  const std::optional<double> s = before_.distanceOf(place);
  if (!s) return std::nullopt;
  // Where two pieces meet, it goes with the row or point that it is tied to.
  const double inward = place.fraction < 0.5 ? sameDistance : -sameDistance;
  const auto pieceAt = [&](double at) -> const KeptRoad* {
    const auto found = std::ranges::lower_bound(oldOrder_, at, {}, [&](int piece) { return kept_[piece].span.to; });
    return found != oldOrder_.end() && kept_[*found].span.from <= at ? &kept_[*found] : nullptr;
  };
  const KeptRoad* piece = pieceAt(std::clamp(*s + inward, 0.0, before_.length()));
  if (piece == nullptr && after_.anchorOf(place.id) != nullptr) piece = pieceAt(*s);
  if (piece == nullptr) return std::nullopt;
  const double moved = piece->moved(*s);
  if (std::abs(after_.distanceOf(place).value_or(infinity) - moved) < sameDistance) return place;
  // The end of a lap stays its end, and does not become the start.
  const bool atEnd = std::abs(moved - after_.length()) < sameDistance;
  return keptOr(place, after_.placeAt(atEnd ? after_.length() : after_.onRoad(moved)));
}

std::optional<Place> RoadMap::firstPlaceAfter(double s) const {
  const auto found =
      std::ranges::lower_bound(oldOrder_, s - sameDistance, {}, [&](int piece) { return kept_[piece].span.from; });
  if (found == oldOrder_.end()) return std::nullopt;
  const KeptRoad& piece = kept_[*found];
  return after_.placeAt(after_.onRoad(piece.moved(piece.span.from) + sameDistance));
}

std::vector<Span> RoadMap::spansFor(const Span& span) const {
  std::vector<KeptPart> parts;
  for (int piece = 0; piece < std::ssize(kept_); ++piece) {
    for (const double lap : {before_.length(), 0.0}) {
      const Span part{std::max(span.from - lap, kept_[piece].span.from), std::min(span.to - lap, kept_[piece].span.to)};
      if (part.length() > sameDistance) parts.push_back({piece, part});
    }
  }
  const auto runsOnInto = [&](const KeptPart& part, const KeptPart& next) {
    return part.span.to > kept_[part.piece].span.to - sameDistance &&
           next.span.from < kept_[next.piece].span.from + sameDistance &&
           next.piece == (part.piece + 1) % std::ssize(kept_);
  };
  std::vector<Span> spans;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const DistanceMap& moved = kept_[parts[i].piece].moved;
    if (i == 0 || parts[i].piece == 0 || !runsOnInto(parts[i - 1], parts[i]))
      spans.push_back({moved(parts[i].span.from)});
    spans.back().to = moved(parts[i].span.to);
  }
  if (spans.size() > 1 && after_.closed() && runsOnInto(parts.back(), parts.front())) {
    spans.back().to = spans.front().to + (direction_ == Direction::same ? after_.length() : -after_.length());
    spans.erase(spans.begin());
  }
  if (direction_ == Direction::reversed) {
    for (Span& each : spans) std::swap(each.from, each.to);
  }
  return spans;
}

std::vector<Stretch> RoadMap::stretchesFor(const Stretch& stretch) const {
  if (stretch.isWholeRoad()) return {stretch};
  const Span span = before_.spanOf(stretch);
  if (span.length() <= sameDistance) {
    const std::optional<Place> place = placeFor(stretch.from.isTied() ? stretch.from : stretch.to);
    return place ? std::vector{Stretch{*place, *place}} : std::vector<Stretch>();
  }
  Stretch old = stretch;
  if (direction_ == Direction::reversed) std::swap(old.from, old.to);
  const std::vector<Span> spans = spansFor(span);
  // Road that is new at either end of the route lies beyond all that was kept.
  const auto isAtEndOfKept = [&](double s) {
    const double first = kept_.front().moved(kept_.front().span.from);
    const double last = kept_.back().moved(kept_.back().span.to);
    return std::pair(std::abs(s - std::min(first, last)) < sameDistance,
                     std::abs(s - std::max(first, last)) < sameDistance);
  };
  std::vector<Stretch> stretches;
  for (const Span& part : spans) {
    Stretch tied = after_.stretchOf(part);
    if (!tied.isWholeRoad()) {
      tied.from = !old.from.isTied() && isAtEndOfKept(part.from).first ? old.from : keptOr(old.from, tied.from);
      tied.to = !old.to.isTied() && isAtEndOfKept(part.to).second ? old.to : keptOr(old.to, tied.to);
    }
    stretches.push_back(std::move(tied));
  }
  return stretches;
}

RoadMap mapBySharedRows(Ruler before, Ruler after) {
  std::vector<KeptRoad> kept;
  const Anchor* previous = nullptr;
  for (const Anchor& anchor : after.anchors()) {
    const Anchor* const old = before.anchorOf(anchor.id);
    if (old != nullptr && previous != nullptr && old == previous + 1) {
      kept.back().span.to = old->end;
    } else if (old != nullptr) {
      kept.push_back({{old->begin, old->end}, [shift = anchor.begin - old->begin](double s) { return s + shift; }});
    }
    previous = old;
  }
  return {std::move(before), std::move(after), std::move(kept)};
}

RoadMap mapBySharedPoints(Ruler before, Ruler after) {
  Span span{infinity, -infinity};
  for (const Anchor& old : before.anchors()) {
    if (after.anchorOf(old.id) != nullptr) span = {std::min(span.from, old.begin), old.begin};
  }
  std::vector<KeptRoad> kept;
  if (span.from <= span.to) {
    kept.push_back(
        {before.closed() && after.closed() ? Span{0, before.length()} : span, distancesByIds(before, after)});
  }
  return {std::move(before), std::move(after), std::move(kept)};
}

DistanceMap distancesByIds(const Ruler& before, const Ruler& after) {
  // Pairs of old and new distance. A row keeps both of its ends; a point's stretch reaches to whichever comes next.
  std::vector<Vec2> landmarks;
  for (const Anchor& old : before.anchors()) {
    const Anchor* const kept = after.anchorOf(old.id);
    if (kept == nullptr) continue;
    landmarks.emplace_back(old.begin, kept->begin);
    if (after.isTable()) landmarks.emplace_back(old.end, kept->end);
  }
  if (landmarks.empty() || !before.closed() || !after.closed() || after.isTable()) {
    landmarks.insert(landmarks.begin(), Vec2(0));
    landmarks.emplace_back(before.length(), after.length());
  } else {
    // The start may have moved, so the new distances are counted on past it.
    for (Vec2& landmark : landmarks) landmark.y += landmark.y < landmarks.front().y ? after.length() : 0;
    const Vec2 lap(before.length(), after.length());
    landmarks.push_back(landmarks.front() + lap);
    landmarks.insert(landmarks.begin(), landmarks[landmarks.size() - 2] - lap);
  }
  return [landmarks = std::move(landmarks)](double s) {
    const auto next = std::upper_bound(landmarks.begin() + 1, landmarks.end() - 1, s,
                                       [](double at, Vec2 mark) { return at < mark.x; });
    const Vec2 from = *(next - 1);
    return next->x > from.x ? mix(from.y, next->y, (s - from.x) / (next->x - from.x)) : from.y;
  };
}

}  // namespace chicane
