#include "core/edit/table/own_pieces.h"

#include "core/base/strings.h"
#include "core/course/item_kinds.h"
#include "core/edit/clip.h"
#include "core/edit/road/branches.h"

namespace chicane {

Result<Notes> keepAsPiece(Course& course, const IdSet& rows, const std::string& name) {
  OwnPiece piece{.name = std::string(trimmed(name))};
  if (piece.name.empty()) return failure("A piece needs a name."_tr);
  if (!anySelected(course.route.rows(), rows)) return failure("Select the rows to keep as a piece."_tr);
  Clip clip = copyRows(course, rows);
  const IdSet branches = itemsInTable({.branches = clip.branches}, ItemTable::race);
  std::ignore = deleteBranchItems(clip, branches);
  fillPiece(piece, clip);

  Notes notes;
  if (!branches.empty()) notes.emplace_back("The piece leaves out the rows' branches."_tr);
  if (std::ranges::count(piece.rows, Tag::checkpoint, &Row::tag) > 0)
    notes.emplace_back("The piece leaves out the rows' checkpoints."_tr);
  for (Row& row : piece.rows) row.tag = Tag::none;

  const auto old = std::ranges::find(course.pieces, piece.name, &OwnPiece::name);
  if (old == course.pieces.end()) {
    course.pieces.push_back(std::move(piece));
  } else {
    notes.push_back("This replaces the piece that was called \"{}\"."_tr(excerpt(piece.name)));
    *old = std::move(piece);
  }
  return notes;
}

Result<EditOutcome> insertOwnPiece(Course& course, int index, const OwnPiece& piece) {
  Clip clip = courseOfPiece(piece, course);
  assignIds(clip);
  for (ThemeChange& change : clip.themeChanges) {
    if (!change.at.isTied() && !piece.rows.empty()) change.at.id = clip.route.rows().front().id;
  }
  return pasteRows(course, clip, index);
}

Course courseOfPiece(const OwnPiece& piece, const Course& owner) {
  Course course{.route = Route::ofRows(piece.rows, false),
                .road = owner.road,
                .surfaces = owner.surfaces,
                .profile = owner.profile,
                .themeChanges = piece.themeChanges};
  course.zones.edit() = piece.zones;
  course.scenery.edit() = piece.scenery;
  course.objects.edit() = piece.objects;
  course.traffic.edit() = piece.traffic;
  return course;
}

void fillPiece(OwnPiece& piece, const Course& table) {
  const Course stored = withoutUnusedIds(table);
  piece.rows = stored.route.rows().items();
  piece.zones = stored.zones.items();
  piece.scenery = stored.scenery.items();
  piece.objects = stored.objects.items();
  piece.themeChanges = stored.themeChanges;
  piece.traffic = stored.traffic.items();
}

}  // namespace chicane
