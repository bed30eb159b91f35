#include "core/edit/table/reversed_rows.h"

#include "core/edit/road/road_properties.h"
#include "core/edit/table/rows.h"

namespace chicane {
namespace {

/// A row's easing lies at its start, so backwards it begins the row that came before it.
struct HandedEasing {
  Easing easing = Easing::none;
  int count = 0;
};

Easing easingBackwards(Easing easing) {
  if (easing == Easing::easeIn) return Easing::easeOut;
  return easing == Easing::easeOut ? Easing::easeIn : easing;
}

void beginWith(Row& row, const HandedEasing& handed) {
  row.easing = handed.count > 0 ? handed.easing : Easing::none;
  row.blend = handed.count > 0 && handed.count < row.count ? std::optional(handed.count) : std::nullopt;
}

class RowReverser {
 public:
  explicit RowReverser(const Course& course) : course_(course) {}

  std::vector<Row> reverse() {
    for (int index = course_.route.size() - 1; index >= 0; --index) {
      const Row& row = course_.route.rows()[index];
      if (row.rise != 0 || row.leave) {
        addWithItsEnds(row, valuesBefore(course_, index));
      } else {
        addShifted(row);
      }
    }
    addHandedEasing(valuesBefore(course_, 0), course_.route.closed ? course_.route.rows().back().width : std::nullopt);
    letGoBeforeLeaves();
    return std::move(rows_);
  }

 private:
  /// A row of no segments passes on what the designer wrote on it.
  void add(Row row) {
    row.curve = 0 - row.curve;
    row.tag = Tag::none;
    adoptUnknownKeys(row.unknown, homeless_.unknown);
    if (row.name.empty()) row.name = homeless_.name;
    homeless_ = row.count > 0 ? Row() : row;
    if (row.count > 0) rows_.push_back(std::move(row));
  }

  /// As a row of its own, which eases to these values.
  void addHandedEasing(const Segment& values, std::optional<double> width) {
    Row row{.count = handed_.count, .curve = values.curve, .pitch = values.pitch, .width = width};
    beginWith(row, std::exchange(handed_, {}));
    add(std::move(row));
  }

  void addShifted(const Row& source) {
    Row row = source;
    row.count += handed_.count - easedCount(source);
    beginWith(row, handed_);
    add(std::move(row));
    handed_ = {easingBackwards(source.easing), easedCount(source)};
  }

  /// A rise and a leave reach to the row's ends, so those stay where they are if they can. The leave becomes the
  /// easing, and an easing out of a straight becomes the leave.
  void addWithItsEnds(const Row& source, const Segment& from) {
    addHandedEasing(valuesAfter(source, course_.road), source.width);
    const bool easesOnlyCurve = from.pitch == source.pitch && from.width == valuesOf(source, course_.road).width;
    const int eased = easesOnlyCurve && from.curve == source.curve ? 0 : easedCount(source);
    Row row = source;
    row.rise = 0 - source.rise;
    row.leave.reset();
    if (eased > 0 && easesOnlyCurve && from.curve == 0 && source.easing == Easing::easeInOut) {
      row.leave = eased;
    } else if (eased > 0) {
      row.count -= eased;
      row.rise = 0;
      handed_ = {easingBackwards(source.easing), eased};
    }
    beginWith(row, {Easing::easeInOut, source.leaveCount()});
    if (source.leaveCount() > 0) easingFromStraight_.push_back(static_cast<int>(rows_.size()));
    add(std::move(row));
  }

  void letGoBeforeLeaves() {
    for (const int index : easingFromStraight_) {
      if (index == 0 && !course_.route.closed) continue;
      Row& before = rows_[wrapped(index - 1, static_cast<int>(rows_.size()))];
      if (before.curve != 0 && !before.leave) before.leave = 0;
    }
  }

  const Course& course_;
  std::vector<Row> rows_;
  HandedEasing handed_;
  Row homeless_;
  /// The new rows whose easing was a leave.
  std::vector<int> easingFromStraight_;
};

}  // namespace

std::vector<Row> reversedRows(const Course& course) { return RowReverser(course).reverse(); }

}  // namespace chicane
