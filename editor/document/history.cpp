#include "editor/document/history.h"

#include <utility>

#include "core/course/game.h"
#include "core/course/item_kinds.h"

namespace chicane {
namespace {

template <class Item>
std::size_t bytesOfExtras(const Item& item) {
  std::size_t bytes = 0;
  for (const UnknownKey& key : item.unknown) bytes += sizeof(key) + key.key.size() + key.json.size();
  if constexpr (requires { item.name; }) bytes += item.name.size();
  if constexpr (requires { item.image; }) bytes += item.image.source.size();
  if constexpr (requires { item.topImage; }) bytes += item.topImage.source.size();
  if constexpr (requires { item.sideImage; }) bytes += item.sideImage.source.size();
  if constexpr (requires { item.kind.size(); }) bytes += item.kind.size();
  if constexpr (requires { item.skip; }) bytes += item.skip.size() * sizeof(SkippedObject);
  if constexpr (std::same_as<Item, Branch>) bytes += item.points.size() * sizeof(BranchPoint);
  if constexpr (std::same_as<Item, Area>) bytes += item.corners.size() * sizeof(Vec2);
  if constexpr (requires { item.properties; }) {
    for (const Property& property : item.properties) {
      const auto* const text = std::get_if<std::string>(&property.value);
      bytes += sizeof(property) + property.name.size() + (text != nullptr ? text->size() : 0);
    }
  }
  return bytes;
}

/// What a snapshot holds beyond the lists that it shares with its neighbour on the way to the present.
std::size_t bytesOf(const Snapshot& snapshot, const Course& neighbour) {
  constexpr std::size_t bytesOfSetNode = 48;
  const Course& course = *snapshot.course;
  std::size_t bytes = sizeof(Course) + snapshot.selection.size() * bytesOfSetNode;
  const auto add = [&](const auto& items) {
    for (const auto& item : items) bytes += sizeof(item) + bytesOfExtras(item);
  };
  forEachItemKind([&](auto kind) {
    if (!kind.of(course).sharesItemsWith(kind.of(neighbour))) add(kind.of(course));
  });
  const auto addLists = [&](const auto&... lists) { (add(lists), ...); };
  addLists(course.themes, course.themeChanges, course.sprites, course.quadColumns, course.dismissed, course.exports,
           course.surfaces, course.pieces, course.kinds, course.textures);
  for (const OwnPiece& piece : course.pieces)
    addLists(piece.rows, piece.zones, piece.scenery, piece.objects, piece.themeChanges, piece.traffic);
  if (course.game.value != neighbour.game.value && course.game.value) {
    // The game holds much the same lists again.
    bytes = 2 * bytes + course.game.value->stages.size() * sizeof(StageEntry);
  }
  const auto addParts = [&](const auto&... parts) { bytes += (bytesOfExtras(parts) + ...); };
  addParts(course, course.road, course.route.start, course.profile, course.handling, course.scene, course.reference);
  return bytes;
}

}  // namespace

void History::record(Text label, Snapshot before, const Course& after) {
  future_.clear();
  const std::size_t size = bytesOf(before, after);
  past_.push_back({label, std::move(before), size});
  for (std::size_t held = bytes(); held > budget_ && past_.size() > 1; past_.pop_front()) held -= past_.front().bytes;
}

void History::clear() {
  past_.clear();
  future_.clear();
}

std::size_t History::bytes() const {
  std::size_t total = 0;
  for (const Steps* const steps : {&past_, &future_}) {
    for (const Step& each : *steps) total += each.bytes;
  }
  return total;
}

void History::step(Steps& from, Steps& to, Snapshot& present) {
  if (from.empty()) return;
  const std::size_t size = bytesOf(present, *from.back().snapshot.course);
  to.push_back({from.back().label, std::exchange(present, std::move(from.back().snapshot)), size});
  from.pop_back();
}

std::optional<Text> History::lastLabel(const Steps& steps) {
  return steps.empty() ? std::nullopt : std::optional(steps.back().label);
}

}  // namespace chicane
