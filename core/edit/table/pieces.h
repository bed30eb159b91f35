#pragma once

#include <cstdint>

#include "core/base/result.h"
#include "core/course/course.h"
#include "core/course/records/field.h"
#include "core/edit/edit.h"

namespace chicane {

enum class PieceKind : std::uint8_t {
  straight,
  corner,
  hairpin,
  sBend,
  chicane,
  hill,
  dip,
  rollingHills,
  climb,
  descent
};
inline constexpr Option pieceOptions[] = {{"straight", "Straight"_tr}, {"corner", "Corner"_tr},
                                          {"hairpin", "Hairpin"_tr},   {"s-bend", "S-bend"_tr},
                                          {"chicane", "Chicane"_tr},   {"hill", "Hill"_tr},
                                          {"dip", "Dip"_tr},           {"rolling-hills", "Rolling hills"_tr},
                                          {"climb", "Climb"_tr},       {"descent", "Descent"_tr}};

enum class PieceSize : std::uint8_t { small, medium, large };
inline constexpr Option pieceSizeOptions[] = {{"small", "Small"_tr}, {"medium", "Medium"_tr}, {"large", "Large"_tr}};

/// A ready-made stretch of table.
struct ReadyPiece {
  PieceKind kind = PieceKind::straight;
  PieceSize size = PieceSize::medium;
  /// Which way it turns first.
  bool right = true;

  bool isHill() const { return kind >= PieceKind::hill; }
};

/// Inserts the piece's rows, one for each corner and each slope, before the row at `index`. They are sized for the
/// course's profile. Where the course's plan matters, a corner turns by 90 degrees and a hairpin by 180. The other
/// pieces leave the heading as they found it, and all leave the grade.
EditOutcome insertPiece(Course& course, int index, const ReadyPiece& piece);

/// Lays a piece that `isHill` over the stretch from the first of these rows to the last.
Result<> layHillsOver(Course& course, const IdSet& ids, const ReadyPiece& piece);

}  // namespace chicane
