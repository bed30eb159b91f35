#include "editor/document/commands/export_scripts.h"

#include <set>

#include "core/base/strings.h"
#include "core/io/course_file.h"
#include "core/io/export/targets.h"
#include "editor/document/commands/file_commands.h"

namespace chicane {
namespace {

void addLuaFiles(const Path& folder, std::set<Path>& files) {
  for (const Path& entry : listFolder(folder).value_or(std::vector<Path>())) {
    if (lowerCase(entry.extension()) == ".lua" && isFile(entry)) files.insert(entry);
  }
}

Path folderForScripts(const Application& app) {
  const std::string& game = app.current().course().game.path;
  return game.empty() ? usualFolder(app) : folderOf(game);
}

}  // namespace

std::vector<Path> scriptsBeside(const Application& app) {
  std::set<Path> files;
  for (const Path& folder : {usualFolder(app), folderForScripts(app)}) {
    addLuaFiles(folder, files);
    addLuaFiles(folder / "scripts", files);
  }
  const OpenCourse& open = app.current();
  for (const ExportTarget& target : open.course().exports) {
    files.erase(targetPath(target, open.storage.path()));
    if (open.game() == nullptr) continue;
    for (const StageEntry& stage : open.game()->stages) files.erase(targetPath(target, stage.path));
  }
  return {files.begin(), files.end()};
}

std::vector<Path> exampleScripts(const Application& app) {
  std::set<Path> files;
  addLuaFiles(app.host.dataFolder / "samples" / "scripts", files);
  return {files.begin(), files.end()};
}

Result<Path> copyExampleScript(const Application& app, const Path& example) {
  const Path copy = folderForScripts(app) / example.name();
  if (exists(copy)) return copy;
  return readFile(example).and_then([&](const std::string& source) { return writeFile(copy, source); }).map([&] {
    return Path(copy);
  });
}

Path usualPathForScript(const Application& app, const Path& script) {
  const Path inner = script.stem();
  return usualFolder(app) /
         (usualStem(app.current()) + (inner.extension().empty() ? "-" + inner.string() : inner.extension()));
}

}  // namespace chicane
