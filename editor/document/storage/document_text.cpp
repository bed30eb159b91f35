#include "editor/document/storage/document_text.h"

#include "core/course/sharing.h"
#include "core/io/game_file.h"

namespace chicane {

Result<LoadedCourse> parseDocument(std::string_view text, const Path& path, ProgressPart progress) {
  Result<LoadedCourse> course = parseCourse(text, path, progress);
  if (course || isCancelled(progress.progress)) return course;
  Result<LoadedGame> game = parseGame(text, path);
  if (game) return LoadedCourse{courseOfGame(std::move(game->game)), std::move(game->notes)};
  return failure(isGameFile(path) ? game.error() : course.error());
}

Result<std::string> checkedDocumentText(const Course& course, const Path& path, ProgressPart progress) {
  return course.game.isGameItself ? checkedGameText(*course.game.value, path)
                                  : checkedCourseText(course, path, progress);
}

}  // namespace chicane
