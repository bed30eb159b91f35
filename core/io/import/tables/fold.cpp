#include "core/io/import/tables/fold.h"

#include <array>

#include "core/base/result.h"

// Each row is the longest that fits. With its length and easing chosen, every error is linear in the value that the
// row settles on, so each tolerance narrows a range of values, and the row fits if some are left.

namespace chicane {
namespace {

constexpr std::array<double Segment::*, 3> foldChannels = {&Segment::curve, &Segment::pitch, &Segment::width};
constexpr std::array rampEasings = {Easing::linear, Easing::easeInOut, Easing::easeIn, Easing::easeOut};
constexpr int longestEasing = 1024;
/// In segments looked at. The search earns credit as it goes, which keeps the work in proportion on noisy data.
constexpr long long creditReserve = 2'000'000;
/// A row ends heading back to the source's line, to meet it in about this many segments.
constexpr double returnSegments = 16;

/// For curve or pitch: of the value, of its sum (heading, slope) and of that sum's sum (offset, height).
struct Drift {
  double value = 0;
  double slope = 0;
  double height = 0;

  Drift after(double next) const { return {next, slope + next, height + slope + next / 2}; }
  double aim() const { return slope + height / returnSegments; }
};
using Tolerances = std::array<Drift, 3>;

/// Text keeps 6 decimals, and a pitch that is the difference of two slopes has the rounding of both.
constexpr Drift exactly{1.5e-6, infinity, infinity};

bool sameValues(const Segment& a, const Segment& b) {
  return a.curve == b.curve && a.pitch == b.pitch && a.width == b.width;
}

struct ValueRange {
  double low = -infinity;
  double high = infinity;

  bool contains(double value) const { return low <= value && value <= high; }

  /// Keeps the values v with |offset + gain v| <= tolerance. If there are none, keeps the nearest and gives false.
  bool narrow(double offset, double gain, double tolerance) {
    const double from = (-tolerance - offset) / gain;
    const double to = (tolerance - offset) / gain;
    const bool overlaps = from <= high && to >= low;
    *this = {std::clamp(from, low, high), std::clamp(to, low, high)};
    return overlaps;
  }

  /// The number with the fewest decimals near the middle, where the next row has room on both sides.
  double roundest() const {
    const double middle = (low + high) / 2;
    constexpr int mostDecimals = 9;
    for (int decimals = 0; decimals < mostDecimals; ++decimals) {
      if (std::abs(rounded(middle, decimals) - middle) <= (high - low) / 3) return rounded(middle, decimals);
    }
    return rounded(middle, mostDecimals);
  }
};

class Folder {
 public:
  Folder(std::span<const Segment> source, const FoldMarks& marks, const Tolerances& tolerances, bool exact)
      : source_(source), marks_(marks), tolerances_(tolerances), exact_(exact) {}

  /// The first row eases only if `before` says from what. Gives up once there are more than `maxRows`.
  std::optional<std::vector<Row>> fold(std::optional<Segment> before, std::size_t maxRows, Progress* progress) {
    at_ = 0;
    errors_ = {};
    credit_ = 10 * creditReserve;
    previous_ = before.value_or(source_.front());
    std::vector<Row> rows;
    while (at_ < std::ssize(source_)) {
      if (progress != nullptr) {
        if (progress->cancelled) refuse("the import was cancelled"_tr);
        progress->done = static_cast<double>(at_) / static_cast<double>(source_.size());
      }
      append(rows, nextRow(at_ > 0 || before));
      if (rows.size() > maxRows) return std::nullopt;
    }
    return rows;
  }

  /// The values that the first segments ease from, if they look like an easing. Ask before `fold`.
  std::optional<Segment> guessBefore() {
    constexpr int shortestTelling = 3;
    if (!exact_) return std::nullopt;
    const int most = std::min<int>(source_.size(), longestEasing);
    const int least = std::max(steadyLength(most) + 1, shortestTelling);
    for (int count = most; count >= least; --count) {
      for (const Easing easing : rampEasings) {
        const double first = ease(easing, 0.5 / count);
        previous_ = mix(source_.front(), source_[count - 1], -first / (ease(easing, 1 - 0.5 / count) - first));
        if (fitted(count, easing)) return previous_;
      }
    }
    return std::nullopt;
  }

 private:
  double wanted(int index, int channel) const { return source_[at_ + index].*foldChannels[channel]; }
  double from(int channel) const { return previous_.*foldChannels[channel]; }

  /// The value that the row should settle on, if any fits. A row of one segment always does.
  std::optional<double> settle(const Row& row, int channel) {
    const Drift& tolerance = tolerances_[channel];
    ValueRange range;
    const auto offsetAt = [&](int i, double weight) { return from(channel) * (1 - weight) - wanted(i, channel); };
    // Most rows that are tried do not fit, and a few segments show that.
    for (const int i : {row.count - 1, row.count / 2, row.count / 4}) {
      const double weight = blendWeight(row, i, foldEaseAt);
      if (!range.narrow(offsetAt(i, weight), weight, tolerance.value)) return std::nullopt;
    }
    Drift offset = errors_[channel];
    Drift gain;
    for (int i = 0; i < row.count; ++i, --credit_) {
      const double weight = blendWeight(row, i, foldEaseAt);
      offset = offset.after(offsetAt(i, weight));
      gain = gain.after(weight);
      const bool fits = range.narrow(offset.value, gain.value, tolerance.value) &&
                        range.narrow(offset.slope, gain.slope, tolerance.slope) &&
                        range.narrow(offset.height, gain.height, tolerance.height);
      if (!fits && row.count > 1) return std::nullopt;
    }
    if (!range.narrow(offset.aim(), gain.aim(), tolerance.height / returnSegments / 2) && row.count > 1) {
      return std::nullopt;
    }
    for (const double usual : {0.0, from(channel), rounded(wanted(row.count - 1, channel), row.count == 1 ? 6 : 3)}) {
      if (range.contains(usual)) return usual;
    }
    return range.roundest();
  }

  std::optional<Row> fitted(int count, Easing easing) {
    Row row{.count = count, .easing = easing};
    Segment values;
    credit_ -= 3;
    for (int channel = 0; channel < 3; ++channel) {
      const std::optional<double> value = settle(row, channel);
      if (!value) return std::nullopt;
      values.*foldChannels[channel] = *value;
    }
    row.curve = values.curve;
    row.pitch = values.pitch;
    row.width = values.width;
    return row;
  }

  /// How many segments one value could serve, going by the values alone.
  int steadyLength(int most) {
    std::array<ValueRange, 3> ranges;
    for (int i = 0; i < most; ++i, --credit_) {
      for (int channel = 0; channel < 3; ++channel) {
        if (!ranges[channel].narrow(-wanted(i, channel), 1, tolerances_[channel].value)) return std::max(i, 1);
      }
    }
    return most;
  }

  /// Up to the next mark. A long stretch that never changes also ends its row, so that a level straight stays one.
  int roomAhead() const {
    constexpr int longStretch = 16;
    const auto mark = marks_.upper_bound(at_);
    const int room = (mark == marks_.end() ? static_cast<int>(source_.size()) : mark->first) - at_;
    int same = 1;
    while (!exact_ && same < std::min(room, longestEasing) && sameValues(source_[at_], source_[at_ + same])) ++same;
    return same >= longStretch ? same : room;
  }

  Row longestRow(bool mayEase, int room) {
    const int reach = std::min<long long>(room, std::max(credit_ / 64, 16LL));
    const auto shorter = [](int count) { return count - 1 - count / 24; };
    std::optional<Row> best;
    for (int count = steadyLength(exact_ ? room : reach); !best; count = shorter(count)) {
      best = fitted(count, Easing::none);
    }
    for (const Easing easing : rampEasings) {
      for (int count = std::min(reach, longestEasing); mayEase && count > best->count;
           count = exact_ ? count - 1 : shorter(count)) {
        if (std::optional<Row> row = fitted(count, easing)) best = std::move(row);
      }
    }
    return *best;
  }

  /// Where this row and the longest after it would end.
  int endAfter(const Row& row) {
    constexpr int lookAhead = 48;
    const int keptAt = at_;
    const Segment keptPrevious = previous_;
    const std::array keptErrors = errors_;
    advance(row);
    const int end = at_ == std::ssize(source_) ? at_ : at_ + longestRow(true, std::min(roomAhead(), lookAhead)).count;
    at_ = keptAt;
    previous_ = keptPrevious;
    errors_ = keptErrors;
    return end;
  }

  /// An easing starts from the value that the row before settles on, which that row's segments need not reach. So
  /// where only a short row fits, a still shorter one may set up a long one.
  Row nextRow(bool mayEase) {
    constexpr int shortRow = 6;
    Row best = longestRow(mayEase, roomAhead());
    if (!mayEase || best.count > shortRow || credit_ < creditReserve) return best;
    int farthest = endAfter(best) + 1;
    for (int count = best.count; count > 0; --count) {
      for (const Easing easing : rampEasings) {
        const std::optional<Row> row = fitted(count, easing);
        if (!row) continue;
        const int end = endAfter(*row);
        if (end > farthest) {
          best = *row;
          farthest = end;
        }
      }
    }
    return best;
  }

  void advance(const Row& row) {
    const Segment to = valuesOf(row, {});
    for (int i = 0; i < row.count; ++i) {
      const Segment made = mix(previous_, to, blendWeight(row, i, foldEaseAt));
      for (int channel = 0; channel < 3; ++channel) {
        errors_[channel] = errors_[channel].after(made.*foldChannels[channel] - wanted(i, channel));
      }
    }
    at_ += row.count;
    previous_ = to;
  }

  void append(std::vector<Row>& rows, Row row) {
    const auto mark = marks_.find(at_);
    const bool holds = sameValues(valuesOf(row, {}), previous_);
    advance(row);
    credit_ += 200LL * row.count;
    if (holds && !rows.empty() && mark == marks_.end()) {
      Row& last = rows.back();
      if (last.easing != Easing::none) last.blend = last.blendCount();
      last.count += row.count;
      return;
    }
    if (mark != marks_.end()) {
      row.tag = mark->second.tag;
      row.properties = mark->second.properties;
      row.name = mark->second.name;
    } else if (!rows.empty()) {
      row.properties = rows.back().properties;
    }
    rows.push_back(std::move(row));
  }

  std::span<const Segment> source_;
  const FoldMarks& marks_;
  Tolerances tolerances_;
  /// An easing that is to fit exactly does so at one length only, so all must be tried.
  bool exact_;

  int at_ = 0;
  Segment previous_;
  std::array<Drift, 3> errors_;
  long long credit_ = 0;
};

Tolerances looseTolerances(const Profile& profile, std::span<const Segment> segments,
                           std::optional<double> heightRange) {
  double largest = 0;
  for (const Segment& segment : segments)
    largest = std::max({largest, std::abs(segment.curve), std::abs(segment.pitch)});
  const double value = std::clamp(largest * 0.002, exactly.value, 0.008);
  const Drift bend{value, 8 * value, 128 * value};
  Tolerances tolerances{bend, bend, Drift{0.01, infinity, infinity}};
  if (heightRange) {
    constexpr double mostMetres = 0.25;
    constexpr double mostGrade = 0.01;
    const double height = std::max(std::min(*heightRange * 0.0025, mostMetres / profile.unitMetres), exactly.value);
    tolerances[1] = {infinity, mostGrade / profile.bendPerUnit(), height};
  }
  return tolerances;
}

std::optional<std::vector<Row>> foldLap(Folder folder, const Course& course, std::size_t maxRows, Progress* progress) {
  if (!course.route.closed) return folder.fold(valuesOf({}, course.road), maxRows, progress);
  // The first row eases from the last, which is not known yet. A guess stands if the last row bears it out.
  if (const std::optional<Segment> before = folder.guessBefore()) {
    std::optional<std::vector<Row>> rows = folder.fold(before, maxRows, progress);
    const auto agrees = [&](double Segment::*channel) {
      return std::abs(valuesOf(rows->back(), course.road).*channel - (*before).*channel) <= 2 * exactly.value;
    };
    if (rows && std::ranges::all_of(foldChannels, agrees)) return rows;
  }
  return folder.fold(std::nullopt, maxRows, progress);
}

}  // namespace

std::vector<Row> foldSegments(const Course& course, std::span<const Segment> segments, const FoldMarks& marks,
                              std::optional<double> heightRange, Progress* progress) {
  const auto exactRows = [&](std::size_t maxRows) -> std::optional<std::vector<Row>> {
    if (heightRange.value_or(0) > 0) return std::nullopt;
    return foldLap({segments, marks, {exactly, exactly, exactly}, true}, course, maxRows, progress);
  };
  if (std::optional<std::vector<Row>> rows = exactRows(segments.size() / 8 + marks.size())) return std::move(*rows);
  const Folder folder(segments, marks, looseTolerances(course.profile, segments, heightRange), false);
  const std::vector<Row> loose = *foldLap(folder, course, segments.size(), progress);
  // Some error is the price of half the rows, but of no less.
  return exactRows(2 * loose.size()).value_or(loose);
}

}  // namespace chicane
