#pragma once

#include "core/course/sharing.h"
#include "editor/document/application.h"

namespace chicane {

/// An edit of what only a game has, for any of its tabs. `change` returns nothing or a `Result<>`.
template <class Change>
Edit gameEdit(Change change) {
  return [change](Course& course) {
    Result<> done;
    editGame(course, [&](Game& game) {
      if constexpr (std::is_void_v<decltype(change(game))>) {
        change(game);
      } else {
        done = change(game);
      }
    });
    return done;
  };
}

/// What another course must do to follow a change. It is given as it was, with the game as it will be.
using Follower = std::function<Result<Notes>(Course& course, const std::shared_ptr<const Game>& game)>;

/// Applies `here` to the current tab. If that changes its game, `elsewhere` is applied to each of the game's other
/// courses, and those that it changes get a tab. All of it is one undo step, and a failure changes nothing.
bool applyToWholeGame(Application& app, Text label, const Edit& here, const Follower& elsewhere);

/// For a change that goes with one to the courses' files. It is made to the game's file at once, and to the open game,
/// whose unsaved changes stay unsaved. A failure is shown.
bool changeGameOnDisk(Application& app, OpenCourse& game, const std::function<void(Game&)>& change);

/// A course whose game cannot be read has only its own values.
Result<LoadedCourse> loadCourseEvenWithoutGame(const Path& path);
/// Edits a course and saves it, unless it is open with unsaved changes. A failure is shown.
bool changeCourseFile(Application& app, const Path& path, Text label, const Edit& edit);

}  // namespace chicane
