#include "core/edit/pieces.h"

#include "core/edit/rows.h"

namespace chicane {
namespace {

constexpr int hillsInARoll = 3;

double bySize(const ReadyPiece& piece, double small, double medium, double large) {
  return std::array{small, medium, large}[static_cast<int>(piece.size)];
}

/// A hill's height for its length: its steepest grade is four times this.
double hillRatio(const ReadyPiece& piece) {
  return bySize(piece, 0.015, 0.03, 0.045) * (piece.kind == PieceKind::dip ? -1 : 1);
}

struct Shape {
  std::vector<Row> rows;
  /// The sum of its curves.
  double turn = 0;
};

/// Eased arcs of one radius, and a row that eases back to straight.
Shape arcsOf(const ReadyPiece& piece, const Profile& profile, double radius, std::initializer_list<double> turns) {
  const auto segmentsFor = [&](double turn) {
    return std::max(2, roundToInt(radians(std::abs(turn)) * radius / profile.segmentMetres));
  };
  const int blend = std::min(segmentsFor(*turns.begin()) / 2, ceilToInt(24 / profile.segmentMetres));
  Shape shape;
  for (const double turn : turns) {
    const double total = radians(piece.right ? turn : -turn) / profile.bendPerUnit();
    shape.rows.push_back({.count = segmentsFor(turn),
                          .curve = rounded(total / segmentsFor(turn), 6),
                          .easing = Easing::easeInOut,
                          .blend = blend});
    shape.turn += total;
  }
  shape.rows.push_back({.count = blend + 1, .easing = Easing::easeInOut, .blend = blend});
  return shape;
}

Shape hillsOf(const ReadyPiece& piece, const Profile& profile) {
  const bool rolling = piece.kind == PieceKind::rollingHills;
  const int quarter = std::max(1, roundToInt(bySize(piece, 30, 40, 60) * (rolling ? 0.7 : 1) / profile.segmentMetres));
  const double pitch = rounded(4 * hillRatio(piece) / quarter / profile.bendPerUnit(), 3);
  Shape shape{{{.count = quarter, .pitch = pitch}}};
  for (int left = rolling ? hillsInARoll : 1; left > 0; --left) {
    shape.rows.push_back({.count = 2 * quarter, .pitch = -pitch});
    shape.rows.push_back({.count = left > 1 ? 2 * quarter : quarter, .pitch = pitch});
  }
  return shape;
}

Shape shapeOf(const ReadyPiece& piece, const Profile& profile) {
  switch (piece.kind) {
    case PieceKind::straight: return {{{.count = ceilToInt(bySize(piece, 50, 100, 200) / profile.segmentMetres)}}};
    case PieceKind::corner: return arcsOf(piece, profile, bySize(piece, 40, 80, 160), {90});
    case PieceKind::hairpin: return arcsOf(piece, profile, bySize(piece, 18, 28, 45), {180});
    case PieceKind::sBend: return arcsOf(piece, profile, bySize(piece, 50, 90, 150), {50, -50});
    case PieceKind::chicane: return arcsOf(piece, profile, bySize(piece, 35, 50, 70), {35, -70, 35});
    default: return hillsOf(piece, profile);
  }
}

}  // namespace

IdSet insertPiece(Course& course, int index, const ReadyPiece& piece) {
  const auto wholeBend = [&] {
    return course.rows.empty() ? Vec2(0) : totalBend(course, 0, static_cast<int>(course.rows.size()) - 1);
  };
  const Vec2 before = wholeBend();
  const Shape shape = shapeOf(piece, course.profile);
  IdSet ids = insertRows(course, index, shape.rows);
  // Easing reaches across the piece's ends, from the row before it and into the row after it.
  const Vec2 missing = before + Vec2(shape.turn, 0) - wholeBend();
  if (piece.isHill()) addBend(course, index, {0, missing.y});
  if (!piece.isHill() && piece.kind != PieceKind::straight) addBend(course, index, missing);
  return ids;
}

Result<> layHillsOver(Course& course, const IdSet& ids, const ReadyPiece& piece) {
  int first = -1;
  int end = 0;
  int segment = 0;
  for (const Row& row : course.rows) {
    if (ids.contains(row.id) && first < 0) first = segment;
    segment += row.count;
    if (ids.contains(row.id)) end = segment;
  }
  if (first < 0) return failure("Select the rows to lay it over."_tr);
  const int hills = piece.kind == PieceKind::rollingHills ? hillsInARoll : 1;
  const double height = hillRatio(piece) * (end - first) * course.profile.segmentMetres / hills;
  for (int hill = 0; hill < hills; ++hill) {
    if (Result<> laid = raiseSegments(course, first + (end - first) * hill / hills,
                                      first + (end - first) * (hill + 1) / hills, height);
        !laid)
      return laid;
  }
  return {};
}

}  // namespace chicane
