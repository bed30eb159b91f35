#pragma once

#include <set>
#include <string>
#include <vector>

#include "core/base/result.h"
#include "core/course/course.h"

namespace chicane {

/// A course as its game lists it. Paths are absolute.
struct StageEntry {
  std::string path;
  /// The stages that follow. Two make a fork, left first.
  std::vector<std::string> next{};
  UnknownKeys unknown{};
  bool operator==(const StageEntry&) const = default;
};

/// What several courses share, and their order. The first stage is the start.
struct Game {
  std::string name;
  /// Only the records and lists that sharing.h visits mean anything.
  Course shared;
  /// The keys of the profile that the file leaves out. A course that names another preset takes those from there.
  std::set<std::string> leftToPreset;
  std::vector<StageEntry> stages;
  UnknownKeys unknown;

  /// Null if it is not listed.
  const StageEntry* findStage(std::string_view path) const;
  bool operator==(const Game&) const = default;
};

/// The name of a stage's file, less ".course.json".
std::string stageName(const std::string& path);

/// Indices of the stages, each after all that lead to it. Those on or after a cycle are left out.
std::vector<int> stagesInDrivingOrder(const Game& game);
/// Fails for a stage that is listed twice, and for a `next` that is not listed, is one too many or makes a cycle.
Result<> validateStages(const Game& game);

/// The stages from the start to this one, by the leftmost way that reaches it. Empty if none does.
std::vector<std::string> wayToStage(const Game& game, const std::string& path);

}  // namespace chicane
