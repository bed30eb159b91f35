#include "core/edit/pieces.h"

#include "core/edit/rows.h"

namespace chicane {
namespace {

constexpr int hillsInARoll = 3;

double bySize(const ReadyPiece& piece, double small, double medium, double large) {
  return std::array{small, medium, large}[static_cast<int>(piece.size)];
}

/// Profiles differ a thousandfold in their units, so it is the significant digits that count.
double toDigits(double value, int digits) { return rounded(value, digits - ceilToInt(std::log10(std::abs(value)))); }

/// A hill's height for its length: its steepest grade is four times this.
double hillRatio(const ReadyPiece& piece) {
  return bySize(piece, 0.015, 0.03, 0.045) * (piece.kind == PieceKind::dip ? -1 : 1);
}

/// Eased arcs of one radius, and a row that eases back to straight.
std::vector<Row> arcsOf(const ReadyPiece& piece, const Profile& profile, double radius,
                        std::initializer_list<double> turns) {
  const auto segmentsFor = [&](double turn) {
    return std::max(2, roundToInt(radians(std::abs(turn)) * radius / profile.segmentMetres));
  };
  const int blend = std::min(segmentsFor(*turns.begin()) / 2, ceilToInt(24 / profile.segmentMetres));
  std::vector<Row> rows;
  for (const double turn : turns) {
    const double total = radians(piece.right ? turn : -turn) / profile.bendPerUnit();
    rows.push_back({.count = segmentsFor(turn),
                    .curve = toDigits(total / segmentsFor(turn), 7),
                    .easing = Easing::easeInOut,
                    .blend = blend});
  }
  rows.push_back({.count = blend + 1, .easing = Easing::easeInOut, .blend = blend});
  return rows;
}

std::vector<Row> hillsOf(const ReadyPiece& piece, const Profile& profile) {
  const bool rolling = piece.kind == PieceKind::rollingHills;
  const int quarter = std::max(1, roundToInt(bySize(piece, 30, 40, 60) * (rolling ? 0.7 : 1) / profile.segmentMetres));
  const double pitch = toDigits(4 * hillRatio(piece) / quarter / profile.bendPerUnit(), 3);
  std::vector<Row> rows{{.count = quarter, .pitch = pitch}};
  for (int left = rolling ? hillsInARoll : 1; left > 0; --left) {
    rows.push_back({.count = 2 * quarter, .pitch = -pitch});
    rows.push_back({.count = left > 1 ? 2 * quarter : quarter, .pitch = pitch});
  }
  return rows;
}

std::vector<Row> rowsOf(const ReadyPiece& piece, const Profile& profile) {
  switch (piece.kind) {
    case PieceKind::straight: return {{.count = ceilToInt(bySize(piece, 50, 100, 200) / profile.segmentMetres)}};
    case PieceKind::corner: return arcsOf(piece, profile, bySize(piece, 40, 80, 160), {90});
    case PieceKind::hairpin: return arcsOf(piece, profile, bySize(piece, 18, 28, 45), {180});
    case PieceKind::sBend: return arcsOf(piece, profile, bySize(piece, 50, 90, 150), {50, -50});
    case PieceKind::chicane: return arcsOf(piece, profile, bySize(piece, 35, 50, 70), {35, -70, 35});
    default: return hillsOf(piece, profile);
  }
}

}  // namespace

IdSet insertPiece(Course& course, int index, const ReadyPiece& piece) {
  std::vector<Row> rows = rowsOf(piece, course.profile);
  // Easing must not reach across the piece's ends, so where it would, a straight and level row comes between.
  const Segment before = valuesBefore(course, index);
  const int next = rowAfter(course, index - 1);
  const int nextEased = next < 0 ? 0 : easedCount(course.route.rows()[next]);
  if (nextEased > 0 && rows.back().pitch != 0) rows.emplace_back();
  if (before.curve != 0 || before.pitch != 0) {
    if (nextEased > 0) {
      rows.insert(rows.begin(), {.count = nextEased, .easing = course.route.rows()[next].easing});
    } else if (easedCount(rows.front()) > 0) {
      rows.emplace(rows.begin());
    }
  }
  for (Row& row : rows) row.width = before.width == course.road.width ? std::nullopt : std::optional(before.width);
  return insertRows(course, index, std::move(rows));
}

Result<> layHillsOver(Course& course, const IdSet& ids, const ReadyPiece& piece) {
  int first = -1;
  int end = 0;
  int segment = 0;
  for (const Row& row : course.route.rows()) {
    if (ids.contains(row.id) && first < 0) first = segment;
    segment += row.count;
    if (ids.contains(row.id)) end = segment;
  }
  if (first < 0) return failure("Select the rows to lay it over."_tr);
  const int hills = piece.kind == PieceKind::rollingHills ? hillsInARoll : 1;
  const double height = hillRatio(piece) * (end - first) * course.profile.segmentMetres / hills;
  const auto boundary = [&](int hill) { return first + (end - first) * hill / hills; };
  Result<> laid;
  for (int hill = 0; laid && hill < hills; ++hill)
    laid = raiseSegments(course, boundary(hill), boundary(hill + 1), height);
  return laid;
}

}  // namespace chicane
