#include "editor/document/storage/moved_images.h"

#include <map>
#include <optional>
#include <set>

#include "core/base/overloaded.h"
#include "core/base/strings.h"
#include "core/course/image_sources.h"
#include "core/course/records/records.h"
#include "core/course/sharing.h"
#include "core/edit/game/stage_links.h"
#include "core/io/course_file.h"

namespace chicane {
namespace {

/// Nothing if the file is still there, or is not in the new folder either.
std::optional<std::string> newPlaceOf(const std::string& file, const std::vector<Path>& formerFiles,
                                      const Path& newFile) {
  std::optional<std::string> found;
  if (file.empty() || exists(file)) return found;
  for (const Path& former : formerFiles) {
    const Path relative = realPath(file).relativeTo(realPath(former).parent());
    const Path moved = (realPath(newFile).parent() / relative).normal();
    if (isFile(moved) && isUtf8(moved.string())) found = moved.string();
  }
  return found;
}

}  // namespace

int followMovedImages(Course& course, const std::vector<Path>& formerFiles, const Path& newFile) {
  std::set<std::string> files;
  forEachImage(course, [&](const ImageRef& image) {
    if (image.isFile()) files.insert(image.source);
  });
  for (const ExportTarget& target : course.exports)
    files.insert({target.options.script.source, target.options.tileset.source});
  NewSources sources;
  for (const std::string& file : files) {
    if (const std::optional<std::string> moved = newPlaceOf(file, formerFiles, newFile)) sources[file] = *moved;
  }
  if (!sources.empty()) replaceSources(course, sources);
  return static_cast<int>(sources.size());
}

void followMovedGame(Course& course, const std::vector<Path>& formerFiles, const Path& newFile) {
  GameLink& link = course.game;
  link.path = newPlaceOf(link.path, formerFiles, newFile).value_or(link.path);
  if (!link.isGameItself) return;
  passChangesToGame(course);
  editGame(course, [&](Game& game) {
    for (const StageEntry& stage : std::vector(game.stages))
      changeStagePath(game, stage.path, newPlaceOf(stage.path, formerFiles, newFile).value_or(stage.path));
    for (ExportTarget& target : game.shared.exports) target.gameFolder = realFolderOf(newFile).string();
  });
}

}  // namespace chicane
