#include "core/drive/autopilot/corridor.h"

#include "core/drive/autopilot/blockers.h"
#include "core/drive/autopilot/racing_line.h"

namespace chicane {
namespace {

constexpr double columnWidth = 0.5;
/// How far beyond the road's edges a way round is looked for.
constexpr double detourReach = 8;
/// From the last column that is clear.
constexpr double obstacleMargin = 1;
/// Rows before and after an obstacle in which the way keeps clear of it too.
constexpr int rowsOfMargin = 2;
/// Rows in which a car may leave the road for a way round, or come back.
constexpr int rowsToLeaveRoad = 15;

// Losses are in the time that one row of plain road takes.
constexpr double blockedLoss = 1e4;
constexpr double offRoadLoss = 10;
constexpr double spinLoss = 8;
constexpr double boostGain = 1;
constexpr double lossForEachColumnMoved = 0.1;
constexpr double lossForEachMetreAstray = 0.02;

struct Spot {
  float loss = -std::numeric_limits<float>::infinity();
  bool blocked = false;
  bool offRoad = false;
  bool jump = false;

  bool isOpenRoad() const { return !blocked && !offRoad; }
};

/// The ground on and beside the road, in rows about 2 m long and in columns across it.
class Survey {
 public:
  Survey(const Track& track, const Progress* progress)
      : track_(track),
        stride_(samplesInStride(track.line())),
        rows_((static_cast<int>(track.line().samples().size()) - 2) / stride_ + 1),
        middle_(ceilToInt((track.index().widest() / 2 + detourReach) / columnWidth)),
        spots_(static_cast<std::size_t>(rows_) * columns()) {
    for (int row = 0; row < rows_ && !isCancelled(progress); ++row) surveyRow(row);
    for (const Blocker& blocker : findBlockers(track, detourReach)) mark(blocker);
  }

  int rows() const { return rows_; }
  int columns() const { return 2 * middle_ + 1; }
  double offsetOf(int column) const { return (column - middle_) * columnWidth; }
  int sampleOf(int row) const { return std::min(row * stride_, static_cast<int>(track_.line().samples().size()) - 1); }
  int rowOf(int sample) const { return std::min(sample / stride_, rows_ - 1); }
  const Station& stationOf(int row) const { return track_.line().samples()[sampleOf(row)]; }
  /// Round the lap, or else kept within the road.
  int rowNear(int row) const { return track_.line().closed() ? wrapped(row, rows_) : std::clamp(row, 0, rows_ - 1); }

  std::span<Spot> at(int row) {
    return std::span(spots_).subspan(static_cast<std::size_t>(row) * columns(), columns());
  }
  std::span<const Spot> at(int row) const {
    return std::span(spots_).subspan(static_cast<std::size_t>(row) * columns(), columns());
  }

 private:
  void mark(const Blocker& blocker) {
    const double rowLength = stride_ * track_.line().sampleSpacing();
    const int first = std::max(0, middle_ + ceilToInt(blocker.left / columnWidth - 1e-9));
    const int last = std::min(columns() - 1, middle_ + floorToInt(blocker.right / columnWidth + 1e-9));
    for (int row = floorToInt(blocker.along.from / rowLength); row <= floorToInt(blocker.along.to / rowLength); ++row) {
      for (int column = first; column <= last; ++column) {
        Spot& spot = at(rowNear(row))[column];
        spot.blocked = spot.blocked || blocker.solid;
        spot.loss = std::max(spot.loss, static_cast<float>(blocker.solid ? blockedLoss : spinLoss));
      }
    }
  }

  /// A spot is as bad as the worst that lies in it, so nothing short or thin may fall between two probes.
  void surveyRow(int row) {
    const CentreLine& line = track_.line();
    const Station& first = stationOf(row);
    const double end = stationOf(row + 1).s;
    probeAcross(row, first);
    const auto changes = line.sectionChanges();
    for (auto change = std::ranges::upper_bound(changes, first.s); change != changes.end() && *change < end; ++change)
      probeAcross(row, line.at(*change));
    const Box near = Box::around(first.position, middle_ * columnWidth + end - first.s);
    if (std::ranges::any_of(track_.areas(), [&](const LaidArea& area) { return area.bounds.touches(near); })) {
      for (const double share : {0.25, 0.5, 0.75}) probeAcross(row, line.at(mix(first.s, end, share)));
    }
  }

  void probeAcross(int row, const Station& station) {
    for (int column = 0; column < columns(); ++column) probe(at(row)[column], station, offsetOf(column));
    const CrossSection section = track_.crossSection(station);
    for (const Patch& patch : section.patches) {
      const double offset = (patch.left + patch.right) / 2;
      if (patch.right - patch.left < columnWidth && section.isRoad(offset))
        probe(at(row)[middle_ + roundToInt(offset / columnWidth)], station, offset);
    }
  }

  void probe(Spot& spot, const Station& station, double offset) const {
    const Footing footing = footingAt(track_, station, offset);
    const Traction traction = tractionOn(track_, footing.surface);
    const SurfaceEffect effect = track_.surfaces()[footing.surface].effect;
    // Grip matters only in the corners, which are taken to be a third of the road.
    double loss = track_.course().handling.topSpeed / traction.topSpeed - 1 + (1 / std::sqrt(traction.grip) - 1) / 3;
    if (effect == SurfaceEffect::boost) loss -= boostGain;
    if (!footing.onRoad) loss += offRoadLoss;
    if (footing.obstacle != Obstacle::none) loss = blockedLoss;
    spot.loss = std::max(spot.loss, static_cast<float>(loss));
    spot.blocked = spot.blocked || footing.obstacle != Obstacle::none;
    spot.offRoad = spot.offRoad || std::abs(offset) > station.width / 2 || !(footing.onRoad || spot.blocked);
    spot.jump = spot.jump || effect == SurfaceEffect::jump;
  }

  const Track& track_;
  int stride_;
  int rows_;
  int middle_;
  std::vector<Spot> spots_;
};

/// Where the road is closed but a jump lies close before, opens it, and makes the jump the only way there.
std::vector<Span> openLeaps(Survey& survey, const Track& track) {
  const auto isClosed = [&](int row) {
    return std::ranges::none_of(survey.at(survey.rowNear(row)), &Spot::isOpenRoad);
  };
  const auto isJump = [](const Spot& spot) { return spot.jump && !spot.blocked; };
  const double rowLength = track.line().length() / survey.rows();
  const double longest = track.course().handling.topSpeed * boostedSpeed * flightSeconds;
  const int reach = std::min(ceilToInt(longest / rowLength), survey.rows() - 1);
  std::vector<Span> leaps;
  for (int last = 0; last < survey.rows(); ++last) {
    if (!isClosed(last) || isClosed(last + 1)) continue;
    int takeOff = last;
    while (last - takeOff <= reach && std::ranges::none_of(survey.at(survey.rowNear(takeOff)), isJump)) --takeOff;
    if (last - takeOff > reach) continue;
    for (Spot& spot : survey.at(survey.rowNear(takeOff))) {
      if (!spot.jump) spot = {.loss = blockedLoss, .blocked = true, .offRoad = spot.offRoad};
    }
    for (int row = takeOff + 1; row <= last; ++row) {
      for (Spot& spot : survey.at(survey.rowNear(row))) {
        if (!spot.offRoad) spot = {.loss = 0};
      }
    }
    const double from = survey.stationOf(survey.rowNear(takeOff)).s;
    leaps.push_back({from, from + (last + 1 - takeOff) * rowLength});
  }
  return leaps;
}

/// A spot's own loss, and some of its neighbours', since a car needs room.
double lossWithRoom(std::span<const Spot> row, int column) {
  constexpr double mostFromNeighbour = 30;
  double loss = row[column].loss;
  for (const int step : {-2, -1, 1, 2}) {
    const Spot& neighbour = row[std::clamp(column + step, 0, static_cast<int>(row.size()) - 1)];
    loss += std::min<double>(neighbour.loss, mostFromNeighbour) / 4;
  }
  return loss;
}

/// The column in which the way of least loss enters each row. With `ends`, it begins and ends in that column.
std::vector<int> cheapestColumns(const Survey& survey, std::span<const double> wanted, std::optional<int> ends) {
  const int columns = survey.columns();
  std::vector<double> totals(columns, ends ? infinity : 0);
  if (ends) totals[*ends] = 0;
  // For each row and the column in which a way leaves it, the one in which it entered.
  std::vector<std::uint16_t> entries(static_cast<std::size_t>(survey.rows()) * columns);
  const auto entriesOf = [&](int row) { return std::span(entries).subspan(static_cast<std::size_t>(row) * columns); };
  for (int row = 0; row < survey.rows(); ++row) {
    const std::span<const Spot> spots = survey.at(row);
    const std::span<std::uint16_t> entered = entriesOf(row);
    for (int column = 0; column < columns; ++column) {
      const double astray = std::abs(survey.offsetOf(column) - wanted[survey.sampleOf(row)]);
      totals[column] += lossWithRoom(spots, column) + lossForEachMetreAstray * astray;
      entered[column] = static_cast<std::uint16_t>(column);
    }
    const auto tryMove = [&](int from, int to) {
      const double total = totals[from] + lossForEachColumnMoved + std::max(0.0, spots[to].loss / 4.0);
      if (total >= totals[to] || spots[to].blocked) return;
      totals[to] = total;
      entered[to] = entered[from];
    };
    for (int column = 1; column < columns; ++column) tryMove(column - 1, column);
    for (int column = columns - 1; column > 0; --column) tryMove(column, column - 1);
  }
  int column = ends.value_or(static_cast<int>(std::ranges::min_element(totals) - totals.begin()));
  std::vector<int> way(survey.rows());
  for (int row = survey.rows() - 1; row >= 0; --row) way[row] = column = entriesOf(row)[column];
  return way;
}

/// The run of spots around `column` that `fits`, less a margin. Beside the road's own edge it keeps `roomAt`.
template <class Fits>
Room roomAround(const Survey& survey, int row, int column, const Fits& fits) {
  const std::span<const Spot> spots = survey.at(row);
  const auto endToward = [&](int step) {
    int last = column;
    while (last + step >= 0 && last + step < survey.columns() && fits(spots[last + step])) last += step;
    const bool isEdge = !spots[last].offRoad && spots[last + step].offRoad &&
                        std::abs(survey.offsetOf(last + step)) > survey.stationOf(row).width / 2;
    const double offset = survey.offsetOf(last);
    return std::pair(offset, isEdge ? step * roomAt(survey.stationOf(row)) : offset - step * obstacleMargin);
  };
  const auto [leftmost, left] = endToward(-1);
  const auto [rightmost, right] = endToward(1);
  const double middle = (leftmost + rightmost) / 2;
  return left <= right ? Room{left, right} : Room{middle, middle};
}

/// For each sample, what the rooms of the rows around it have in common.
std::vector<Room> roomsOfSamples(const Survey& survey, std::span<const Room> rows, std::size_t samples) {
  std::vector<Room> rooms(samples);
  for (int i = 0; i < std::ssize(rooms); ++i) {
    const int row = survey.rowOf(i);
    Room room = rows[row];
    for (int step = -rowsOfMargin - 1; step <= rowsOfMargin; ++step) {
      const Room& near = rows[survey.rowNear(row + step)];
      room = {std::clamp(near.left, room.left, room.right), std::clamp(near.right, room.left, room.right)};
    }
    rooms[i] = room;
  }
  return rooms;
}

}  // namespace

bool needsCorridor(const Track& track) { return !hasPlainGround(track.course()) || !findBlockers(track, 0).empty(); }

Corridor findCorridor(const Track& track, std::span<const double> wanted, const Progress* progress) {
  Survey survey(track, progress);
  Corridor corridor;
  if (isCancelled(progress)) return corridor;
  corridor.leaps = openLeaps(survey, track);
  std::vector<int> way = cheapestColumns(survey, wanted, std::nullopt);
  // A lap must end where it began. The end of a free way is a good place for both.
  if (track.line().closed()) way = cheapestColumns(survey, wanted, way.back());

  const auto spotOn = [&](int row) { return survey.at(survey.rowNear(row))[way[survey.rowNear(row)]]; };
  std::vector<Room> clear;
  std::vector<Room> quick;
  for (int row = 0; row < survey.rows(); ++row) {
    const Spot own = spotOn(row);
    if (own.blocked) {
      if (row == 0 || !spotOn(row - 1).blocked) corridor.blocks.push_back(survey.stationOf(row).s);
      const double room = roomAt(survey.stationOf(row));
      clear.push_back({-room, room});
      quick.push_back(clear.back());
      continue;
    }
    bool leavesRoad = false;
    for (int step = -rowsToLeaveRoad; step <= rowsToLeaveRoad; ++step)
      leavesRoad = leavesRoad || (spotOn(row + step).offRoad && !spotOn(row + step).blocked);
    const auto isClear = [&](const Spot& spot) { return leavesRoad ? !spot.blocked : spot.isOpenRoad(); };
    const auto isQuick = [&](const Spot& spot) { return isClear(spot) && (leavesRoad || spot.loss <= own.loss); };
    clear.push_back(roomAround(survey, row, way[row], isClear));
    quick.push_back(roomAround(survey, row, way[row], isQuick));
  }
  corridor.clear = roomsOfSamples(survey, clear, wanted.size());
  corridor.quick = roomsOfSamples(survey, quick, wanted.size());
  return corridor;
}

}  // namespace chicane
