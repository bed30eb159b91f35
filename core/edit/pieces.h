#pragma once

#include <cstdint>

#include "core/base/result.h"
#include "core/course/course.h"
#include "core/course/field.h"

namespace chicane {

enum class PieceKind : std::uint8_t { straight, corner, hairpin, sBend, chicane, hill, dip, rollingHills };
inline constexpr Option pieceOptions[] = {{"straight", "Straight"_tr}, {"corner", "Corner"_tr},
                                          {"hairpin", "Hairpin"_tr},   {"s-bend", "S-bend"_tr},
                                          {"chicane", "Chicane"_tr},   {"hill", "Hill"_tr},
                                          {"dip", "Dip"_tr},           {"rolling-hills", "Rolling hills"_tr}};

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

/// Inserts the piece's rows before the row at `index`. A corner turns by 90 degrees and a hairpin by 180; the others
/// leave the heading as they found it, and all leave the grade.
IdSet insertPiece(Course& course, int index, const ReadyPiece& piece);

/// Lays a hill, a dip or rolling hills over the stretch from the first of these rows to the last.
Result<> layHillsOver(Course& course, const IdSet& ids, const ReadyPiece& piece);

}  // namespace chicane
