#include "core/edit/table/pieces.h"

#include "core/edit/table/rises.h"
#include "core/edit/table/rows.h"

namespace chicane {
namespace {

constexpr int hillsInARoll = 3;

double bySize(const ReadyPiece& piece, double small, double medium, double large) {
  return std::array{small, medium, large}[static_cast<int>(piece.size)];
}

/// Profiles differ a thousandfold in their units, so it is the significant digits that count.
double toDigits(double value, int digits) { return rounded(value, digits - ceilToInt(std::log10(std::abs(value)))); }

/// Of a medium corner in metres, in the classic profile and in a course for no pseudo-3D game.
constexpr double usualRadius = 80;

/// A medium corner takes the farthest road that is drawn equally far across the screen in every pseudo-3D game. That
/// makes its curve 2.5 in the classic profile, and 4 in javascript-racer's.
double mediumCurve(const Profile& profile) {
  constexpr double radiusForView = 4.0 / 3;
  const double zoom = profile.screenDistance / profile.screenWidth;
  const double radius = radiusForView * zoom * profile.drawSegments * profile.segmentMetres;
  return toDigits(profile.segmentMetres / profile.bendPerUnit() / radius, 2);
}

/// How many times larger than in the classic profile the course's pieces are.
double pieceScale(const Course& course) {
  constexpr double largest = 20;
  if (!course.games.pseudo3d) return 1;
  const Profile& profile = course.profile;
  const double radius = profile.segmentMetres / profile.bendPerUnit() / mediumCurve(profile);
  return std::clamp(radius / usualRadius, 1.0, largest);
}

int segmentsFor(double classicMetres, const Course& course) {
  return std::max(2, roundToInt(classicMetres * pieceScale(course) / course.profile.segmentMetres));
}

Row cornerRow(int count, int blend, double curve) {
  return {.count = count, .curve = curve, .easing = Easing::easeInOut, .blend = blend, .leave = blend};
}

/// A row for each turn, in degrees to the right.
std::vector<Row> arcsOf(const Course& course, double radius, std::initializer_list<double> turns) {
  constexpr double easingMetres = 24;
  const auto lengthOf = [&](double turn) { return segmentsFor(radians(std::abs(turn)) * radius, course); };
  const int blend = std::min(lengthOf(*turns.begin()) / 2, segmentsFor(easingMetres, course));
  std::vector<Row> rows;
  for (const double turn : turns) {
    // Easing in and leaving are each other's complement, so together they cost the turn one blend.
    const double curve = radians(turn) / course.profile.bendPerUnit() / lengthOf(turn);
    rows.push_back(cornerRow(lengthOf(turn) + blend, blend, toDigits(curve, 7)));
  }
  return rows;
}

/// For a course whose plan matters: exact angles.
std::vector<Row> cornersByAngle(const ReadyPiece& piece, const Course& course) {
  switch (piece.kind) {
    case PieceKind::corner: return arcsOf(course, bySize(piece, 40, usualRadius, 160), {90});
    case PieceKind::hairpin: return arcsOf(course, bySize(piece, 18, 28, 45), {180});
    case PieceKind::sBend: return arcsOf(course, bySize(piece, 50, 90, 150), {50, -50});
    default: return arcsOf(course, bySize(piece, 35, 50, 70), {35, -70, 35});
  }
}

/// For a pseudo-3D game alone: round curves, which ease in, hold and leave for a third of the row each.
std::vector<Row> cornersByCurve(const ReadyPiece& piece, const Profile& profile) {
  const double curve = toDigits(mediumCurve(profile) * bySize(piece, 1.5, 1, 0.5), 3);
  const int third = std::max(2, roundToInt(profile.drawSegments / bySize(piece, 12, 6, 3)));
  const int half = third / 2;
  switch (piece.kind) {
    case PieceKind::corner: return {cornerRow(3 * third, third, curve)};
    case PieceKind::hairpin: return {cornerRow(4 * third, third, 2 * curve)};
    case PieceKind::sBend: return {cornerRow(3 * third, third, curve), cornerRow(3 * third, third, -curve)};
    default:
      return {cornerRow(2 * half, half, 2 * curve), cornerRow(3 * half, half, -2 * curve),
              cornerRow(2 * half, half, 2 * curve)};
  }
}

/// Of a slope of this many segments. Its steepest grade is 6, 12 or 18 %.
double riseOver(double segments, const ReadyPiece& piece, const Profile& profile) {
  const double rise = bySize(piece, 0.06, 0.12, 0.18) * segments * profile.segmentMetres * 2 / pi;
  const bool falls = piece.kind == PieceKind::dip || piece.kind == PieceKind::descent;
  return toDigits(rise, 2) * (falls ? -1 : 1);
}

/// How often it goes up and down again.
int hillsIn(const ReadyPiece& piece) {
  if (piece.kind == PieceKind::climb || piece.kind == PieceKind::descent) return 0;
  return piece.kind == PieceKind::rollingHills ? hillsInARoll : 1;
}

std::vector<Row> slopesOf(const ReadyPiece& piece, const Course& course) {
  const int count = segmentsFor(bySize(piece, 60, 80, 120) * (hillsIn(piece) > 1 ? 0.7 : 1), course);
  const double rise = riseOver(count, piece, course.profile);
  std::vector<Row> rows{{.count = count, .rise = rise}};
  while (std::ssize(rows) < 2LL * hillsIn(piece)) rows.push_back({.count = count, .rise = -rows.back().rise});
  return rows;
}

std::vector<Row> rowsOf(const ReadyPiece& piece, const Course& course) {
  if (piece.kind == PieceKind::straight) return {{.count = segmentsFor(bySize(piece, 50, 100, 200), course)}};
  if (piece.isHill()) return slopesOf(piece, course);
  const bool byCurve = course.games.pseudo3d && !course.games.usePlan();
  std::vector<Row> rows = byCurve ? cornersByCurve(piece, course.profile) : cornersByAngle(piece, course);
  for (Row& row : rows) row.curve *= piece.right ? 1 : -1;
  return rows;
}

}  // namespace

EditOutcome insertPiece(Course& course, int index, const ReadyPiece& piece) {
  std::vector<Row> rows = rowsOf(piece, course);
  // Easing must not reach across the piece's ends, so where it would, a straight and level row comes between.
  const Segment before = valuesBefore(course, index);
  const int next = rowAfter(course, index - 1);
  const int nextEased = next < 0 ? 0 : easedCount(course.route.rows()[next]);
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
  const int hills = hillsIn(piece);
  if (hills == 0) {
    if (spreadRise(rowsWithin(course, first, end), riseOver(end - first, piece, course.profile))) return {};
    return failure("A climb or a descent needs a row of at least two segments."_tr);
  }
  // As steep as the piece where it has to be made of pitch, and a little less where it is made of rises.
  const double ratio = bySize(piece, 0.015, 0.03, 0.045) * (piece.kind == PieceKind::dip ? -1 : 1);
  const double height = ratio * (end - first) * course.profile.segmentMetres / hills;
  const auto boundary = [&](int hill) { return first + (end - first) * hill / hills; };
  for (int hill = 0; hill < hills; ++hill) {
    if (layHillAsRises(course, boundary(hill), boundary(hill + 1), rounded(height, 2))) continue;
    if (Result<> laid = raiseSegments(course, boundary(hill), boundary(hill + 1), height); !laid) return laid;
  }
  return {};
}

}  // namespace chicane
