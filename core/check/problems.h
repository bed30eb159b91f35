#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "core/assets/assets.h"
#include "core/base/progress.h"
#include "core/drive/figure.h"
#include "core/edit/edit.h"
#include "core/track/track.h"

namespace chicane {

enum class Severity : std::uint8_t { error, warning, hint };

struct Fix {
  Text label;
  /// For the course that was checked, unchanged.
  Edit edit;
};

struct Problem {
  std::string_view code;
  Severity severity = Severity::hint;
  double s = 0;
  Message message;
  /// What to select to show it.
  Id id = 0;
  std::optional<Fix> fix;
  bool dismissed = false;
  /// It concerns the whole course, so a dismissal holds wherever it is shown.
  bool everywhere = false;
  /// Where a problem between two stretches lies on the second, which an edit may make the first.
  std::optional<double> otherS;
  /// Tells apart problems of one code that have no place, such as missing images.
  std::string subject;
  /// For one that lies on a branch. `s` is then the corresponding place on the main road.
  std::optional<RoadPlace> onBranch;
  /// For one of the scene: where a player sees it.
  std::optional<Figure> viewpoint{};

  RoadPlace place() const { return onBranch.value_or(RoadPlace{s}); }
};

std::string_view nameOf(Severity severity);

/// The problems that matter to the course's kinds of game: errors first, and then in driving order.
std::vector<Problem> findProblems(const Track& track, Assets& assets, const Progress* progress = nullptr);

/// The same, but for missing pictures, which no fix concerns.
std::vector<Problem> findRoadProblems(const Track& track, const Progress* progress = nullptr);

/// Marks a warning or a hint as accepted, or takes that back.
void setDismissed(Course& course, const Problem& problem, bool dismissed);

}  // namespace chicane
